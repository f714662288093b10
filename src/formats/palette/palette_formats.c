#include "formats/palette/palette_formats.h"

#include <glib/gi18n.h>

#include "formats/scene/scene_formats.h"
#include "project/text.h"

/* Far more than any palette's text, with a name and a comment for each colour. */
enum { TEXT_SIZE_MAX = 1 << 20 };

Palette export_colours(const Export *export, int *count)
{
    if (export->subject->kind == ASSET_PALETTE) {
        const PaletteAsset *palette = (const PaletteAsset *)export->subject;
        *count = palette->count;
        return palette_shown(palette);
    }
    if (export->subject->kind == ASSET_SCENE) {
        g_autoptr(Picture) screen = export_scene_screen(export);
        *count = screen->colour_count;
        return screen->palette;
    }
    const SpriteAsset *sprite = (const SpriteAsset *)export->subject;
    *count = sprite_colour_count(sprite, export->project);
    return sprite_colours(sprite, export->project);
}

bool palette_read_lines(GBytes *bytes, PaletteLineReader *read, Picture *picture, GError **error)
{
    if (g_bytes_get_size(bytes) > TEXT_SIZE_MAX)
        return fail(error, _("a palette’s text can be up to %d MB long"), TEXT_SIZE_MAX >> 20);
    g_auto(GStrv) lines = text_lines(bytes, error);
    if (!lines)
        return false;
    PaletteText text = {picture};
    for (int number = 0; lines[number]; number++) {
        if (*lines[number] && !read(lines[number], &text, error))
            return fail_in(error, _("line %d"), number + 1);
        text.place += *lines[number] != '\0';
    }
    if (text.promised && text.promised != picture->colour_count)
        return fail(error, _("the palette says that it has %d colours, and has %d"), text.promised,
                    picture->colour_count);
    return picture->colour_count > 0 || fail(error, _("the palette has no colours"));
}

bool palette_add(Picture *picture, Rgb colour, GError **error)
{
    return picture_add_colour(picture, colour) ||
           fail(error, _("there are more colours than the limit of %d"), PALETTE_SIZE);
}

bool palette_add_decimal(Picture *picture, const char *line, GError **error)
{
    g_auto(GStrv) words = text_words(line, " \t");
    if (g_strv_length(words) < 3)
        return fail(error, _("expected red, green and blue, as in “255 128 0”"));
    int values[3];
    for (size_t channel = 0; channel < G_N_ELEMENTS(values); channel++) {
        if (!text_to_int(words[channel], 0, UINT8_MAX, &values[channel], error))
            return false;
    }
    return palette_add(picture, (Rgb){(uint8_t)values[0], (uint8_t)values[1], (uint8_t)values[2]},
                       error);
}

bool palette_text_begins(GBytes *bytes, const char *word)
{
    Reader text = reader_of(bytes);
    reader_take(&text, "\xEF\xBB\xBF");
    while (reader_take(&text, " ") || reader_take(&text, "\t") || reader_take(&text, "\r") ||
           reader_take(&text, "\n"))
        continue;
    const char *start = (const char *)reader_bytes(&text, strlen(word));
    return start && g_ascii_strncasecmp(start, word, strlen(word)) == 0;
}
