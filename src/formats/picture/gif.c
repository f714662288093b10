/* GIF, still or animated. */
#include <glib/gi18n.h>

#include "formats/animation/animation_formats.h"
#include "formats/picture/gif_codec.h"
#include "formats/picture/picture_formats.h"

static bool recognise(GBytes *bytes)
{
    return bytes_begin_with(bytes, "GIF87a") || bytes_begin_with(bytes, "GIF89a");
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    if (!recognise(import->bytes))
        return fail(error, _("this is not a GIF file: it does not begin like one"));
    return gif_decode(import->bytes, picture, error);
}

static bool write_gif(Export *export, GError **error)
{
    g_autoptr(Picture) picture = export->subject->kind == ASSET_ANIMATION
                                     ? export_film(export, error)
                                     : export_flipbook(export, error);
    if (picture)
        export_put(export, gif_encode(picture));
    return picture != NULL;
}

const Format gif_format = {
    .id = "gif",
    .name = N_("GIF picture or animation"),
    .endings = ENDINGS(".gif"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
    .kinds = KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_ANIMATION),
    .write = write_gif,
    .export_options = OPTIONS(&option_show, &option_length),
};
