/* A colour on each line, as RRGGBB: what Lospec offers for download. */
#include <glib/gi18n.h>

#include "formats/palette/palette_formats.h"

static bool read_line(const char *line, PaletteText *text, GError **error)
{
    if (*line == ';' || g_str_has_prefix(line, "//") || g_str_has_prefix(line, "# "))
        return true;
    const char *digits = line + (*line == '#' || *line == '$'              ? 1
                                 : g_ascii_strncasecmp(line, "0x", 2) == 0 ? 2
                                                                           : 0);
    guint64 word = 0;
    if (strlen(digits) != 6 || !g_ascii_string_to_unsigned(digits, 16, 0, 0xFFFFFF, &word, NULL))
        return fail(error, _("expected a colour as RRGGBB, not “%s”"), line);
    return palette_add(text->picture,
                       (Rgb){(uint8_t)(word >> 16), (uint8_t)(word >> 8), (uint8_t)word}, error);
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    return palette_read_lines(import->bytes, read_line, picture, error);
}

static bool write_hex(Export *export, GError **error)
{
    int count = 0;
    const Palette palette = export_colours(export, &count);
    GString *text = g_string_new(NULL);
    for (int index = 0; index < count; index++)
        g_string_append_printf(text, "%06X\n", rgb_word(palette.colours[index]) & 0xFFFFFF);
    export_put(export, g_string_free_to_bytes(text));
    return true;
}

const Format hex_format = {
    .id = "hex",
    .name = N_("Palette of hex lines"),
    .endings = ENDINGS(".hex"),
    .decode = decode,
    .read = import_picture,
    .import_options = palette_options,
    .kinds = PALETTE_KINDS,
    .write = write_hex,
};
