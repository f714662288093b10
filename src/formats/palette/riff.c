/* Microsoft's palettes: a RIFF file whose "data" chunk is a LOGPALETTE. */
#include <glib/gi18n.h>

#include "formats/palette/palette_formats.h"

static bool take_header(Reader *file)
{
    return reader_take(file, "RIFF") && reader_bytes(file, 4) && reader_take(file, "PAL ");
}

static bool recognise(GBytes *bytes)
{
    Reader file = reader_of(bytes);
    return take_header(&file);
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    Reader file = reader_of(import->bytes);
    if (!take_header(&file))
        return fail(error, _("this is not a RIFF palette: it does not begin like one"));
    while (!file.overrun && !reader_take(&file, "data")) {
        reader_bytes(&file, 4);
        const size_t size = reader_u32le(&file);
        reader_bytes(&file, size + size % 2);
    }
    reader_bytes(&file, 6); /* the chunk's size, which writers get wrong, and a version */
    for (int count = reader_u16le(&file); count > 0; count--) {
        const uint8_t *entry = reader_bytes(&file, 4);
        if (entry && !palette_add(picture, (Rgb){entry[0], entry[1], entry[2]}, error))
            return false;
    }
    if (file.overrun)
        return fail_cut_short(error, "RIFF");
    return picture->colour_count > 0 || fail(error, _("the palette has no colours"));
}

const Format riff_palette_format = {
    .id = "riff-palette",
    .name = N_("RIFF palette"),
    .endings = ENDINGS(".pal"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = palette_options,
};
