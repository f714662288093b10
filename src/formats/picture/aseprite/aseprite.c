/* Aseprite's own files, with the visible layers flattened. */
#include <glib/gi18n.h>

#include "formats/picture/aseprite/document.h"
#include "formats/picture/picture_formats.h"

static bool decode(const Import *import, Picture *picture, GError **error)
{
    if (!aseprite_recognise(import->bytes))
        return fail(error, _("this is not an Aseprite file: it does not begin like one"));
    g_auto(AseDocument) document = {0};
    return aseprite_parse(import->bytes, &document, picture, error) &&
           aseprite_flatten(&document, picture, error);
}

const Format aseprite_format = {
    .id = "aseprite",
    .name = N_("Aseprite sprite"),
    .endings = ENDINGS(".aseprite", ".ase"),
    .recognise = aseprite_recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
};
