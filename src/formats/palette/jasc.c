/* Paint Shop Pro's palettes: a signature, a version, a count, and a line for each colour. */
#include <glib/gi18n.h>

#include "formats/palette/palette_formats.h"
#include "project/text.h"

enum { SIGNATURE_LINE, VERSION_LINE, COUNT_LINE };

static const char signature[] = "JASC-PAL";

static bool recognise(GBytes *bytes)
{
    return palette_text_begins(bytes, signature);
}

static bool read_line(const char *line, PaletteText *text, GError **error)
{
    switch (text->place) {
    case SIGNATURE_LINE:
        return g_ascii_strcasecmp(line, signature) == 0 ||
               fail(error, _("expected “%s”"), signature);
    case VERSION_LINE:
        return g_str_equal(line, "0100") || fail(error, _("expected “%s”"), "0100");
    case COUNT_LINE:
        return text_to_int(line, 1, PALETTE_SIZE, &text->promised, error);
    default:
        /* DOS programs end a text with Ctrl+Z. */
        return g_str_equal(line, "\x1A") || palette_add_decimal(text->picture, line, error);
    }
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    return palette_read_lines(import->bytes, read_line, picture, error);
}

const Format jasc_format = {
    .id = "jasc",
    .name = N_("JASC palette"),
    .endings = ENDINGS(".pal", ".psppalette"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = palette_options,
};
