/* GIMP's palettes, which Aseprite, Krita and Inkscape share. */
#include <glib/gi18n.h>

#include "formats/palette/palette_formats.h"

static const char signature[] = "GIMP Palette";

static bool recognise(GBytes *bytes)
{
    return palette_text_begins(bytes, signature);
}

static bool is_heading(const char *line)
{
    static const char *const keys[] = {"Name:", "Columns:", "Channels:"};
    for (size_t row = 0; row < G_N_ELEMENTS(keys); row++) {
        if (g_ascii_strncasecmp(line, keys[row], strlen(keys[row])) == 0)
            return true;
    }
    return false;
}

static bool read_line(const char *line, PaletteText *text, GError **error)
{
    if (text->place == 0)
        return g_ascii_strcasecmp(line, signature) == 0 ||
               fail(error, _("expected “%s”"), signature);
    return *line == '#' || is_heading(line) || palette_add_decimal(text->picture, line, error);
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    return palette_read_lines(import->bytes, read_line, picture, error);
}

static bool write_gpl(Export *export, GError **error)
{
    int count = 0;
    const Palette palette = export_colours(export, &count);
    g_autofree char *name = g_strdelimit(g_strdup(export->subject->name), "\r\n", ' ');
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s\nName: %s\nColumns: %d\n#\n", signature, name, MIN(count, 16));
    for (int index = 0; index < count; index++) {
        const Rgb colour = palette.colours[index];
        g_string_append_printf(text, "%3d %3d %3d\tIndex %d\n", colour.red, colour.green,
                               colour.blue, index);
    }
    export_put(export, g_string_free_to_bytes(text));
    return true;
}

const Format gpl_format = {
    .id = "gpl",
    .name = N_("GIMP palette"),
    .endings = ENDINGS(".gpl", ".pal"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = palette_options,
    .kinds = PALETTE_KINDS,
    .write = write_gpl,
};
