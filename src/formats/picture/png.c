/* PNG. A sprite is written as a strip of its frames, with an atlas beside it on request. */
#include <glib/gi18n.h>

#include "formats/picture/picture_formats.h"
#include "formats/picture/png_codec.h"
#include "project/files.h"

static const Option option_atlas = {
    .name = "atlas",
    .label = N_("JSON Atlas"),
    .help = N_("Write where each frame is, in a .json file beside the picture"),
    .type = OPTION_FLAG,
};

static bool recognise(GBytes *bytes)
{
    return bytes_begin_with(bytes, "\x89PNG");
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    if (!recognise(import->bytes))
        return fail(error, _("this is not a PNG file: it does not begin like one"));
    return png_decode(import->bytes, picture, error);
}

static json_object *put_pair(json_object *parent, const char *key, const char *first,
                             const char *second, Point values)
{
    json_object *object = json_put_object(parent, key);
    json_put_int(object, first, values.x);
    json_put_int(object, second, values.y);
    return object;
}

/* With the keys of Aseprite's and TexturePacker's arrays, which game engines read. */
static GBytes *atlas_of(const SpriteAsset *sprite, const char *path, const PictureFrame *strip)
{
    g_autoptr(json_object) root = json_object_new_object();
    json_object *list = json_put_list(root, "frames");
    for (int position = 0, x = 0; position < sprite->frame_count; position++) {
        const Frame *frame = &sprite->frames[position];
        g_autofree char *name = g_strdup_printf("%s %d", sprite->asset.name, position);
        json_object *entry = json_object_new_object();
        json_put_text(entry, "filename", name);
        json_object *area = put_pair(entry, "frame", "x", "y", (Point){x, 0});
        json_put_int(area, "w", frame->width);
        json_put_int(area, "h", frame->height);
        put_pair(entry, "sourceSize", "w", "h", (Point){frame->width, frame->height});
        put_pair(entry, "anchorPixel", "x", "y", frame->anchor);
        json_object_array_add(list, entry);
        x += frame->width;
    }
    g_autofree char *image = g_filename_display_basename(path);
    json_object *meta = json_put_object(root, "meta");
    json_put_text(meta, "image", image);
    put_pair(meta, "size", "w", "h", (Point){strip->width, strip->height});
    return json_to_text(root, "");
}

static bool write_png(Export *export, GError **error)
{
    const bool has_atlas = option_flag(&option_atlas, export->settings);
    if (has_atlas && path_has_ending(export->path, ".json"))
        return fail_usage(error, _("the atlas needs this name; give the picture another"));
    if (has_atlas && export->subject->kind == ASSET_SCENE)
        return fail_usage(error, _("a scene has no frames for an atlas"));
    g_autoptr(Picture) picture = export_strip(export, error);
    if (!picture)
        return false;
    const PictureFrame *strip = picture_frame(picture, 0);
    const Rendering rendering = {
        {strip->indices, strip->width, strip->height}, picture->palette, picture->transparent};
    GBytes *png = png_encode(&rendering, picture->colour_count, error);
    if (!png)
        return false;
    export_put(export, png);
    if (has_atlas)
        export_put_beside(export, ".json", atlas_of(export_sprite(export), export->path, strip));
    return true;
}

const Format png_format = {
    .id = "png",
    .name = N_("PNG picture"),
    .endings = ENDINGS(".png"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
    .kinds = KIND_BIT(ASSET_SPRITE) | KIND_BIT(ASSET_SCENE),
    .write = write_png,
    .export_options = OPTIONS(&option_atlas),
};
