#include "engine/gfx/font.h"

#include "engine/gfx/glyphs.h"
#include "engine/gfx/kamenicky.h"

enum { SHADOW_INDEX = 0, LEFTMOST_BIT = 0x80 };

static void draw_glyph(Surface *surface, Point at, const Glyph *glyph, int scale, uint8_t index)
{
    for (int row = 0; row < FONT_HEIGHT; row++) {
        for (int column = 0; column < FONT_WIDTH; column++) {
            const int first = column;
            while (glyph->rows[row] & LEFTMOST_BIT >> column)
                column++;
            const Rect run = {at.x + first * scale, at.y + row * scale, (column - first) * scale,
                              scale};
            if (run.width > 0)
                surface_fill(surface, run, index);
        }
    }
}

/* Moves `at` on to the next character's place. */
static void draw_character(Surface *surface, Point *at, uint32_t character, TextStyle style)
{
    const Glyph glyph = glyph_find(character);
    if (style.shadow) {
        const Point below = {at->x + style.scale, at->y + style.scale};
        draw_glyph(surface, below, &glyph, style.scale, SHADOW_INDEX);
    }
    draw_glyph(surface, *at, &glyph, style.scale, style.index);
    at->x += FONT_WIDTH * style.scale;
}

void font_draw_text(Surface *surface, Point at, const void *text, size_t length, TextStyle style)
{
    const uint8_t *bytes = text;
    for (size_t i = 0; i < length && at.x < surface->width; i++)
        draw_character(surface, &at, kamenicky_to_unicode(bytes[i]), style);
}

/* Bytes that are no UTF-8 give some wrong character, and never lead past the text's end. */
static uint32_t take_character(const char **text)
{
    uint32_t character = (uint8_t) * (*text)++;
    if (character >= 0xC0)
        character &= character >= 0xE0 ? 0x0F : 0x1F;
    while ((**text & 0xC0) == 0x80)
        character = character << 6 | (*(*text)++ & 0x3F);
    return character;
}

int font_utf8_width(const char *text, int scale)
{
    size_t length = 0;
    for (; *text; length++)
        take_character(&text);
    return font_text_width(length, scale);
}

void font_draw_utf8(Surface *surface, Point at, const char *text, TextStyle style)
{
    while (*text && at.x < surface->width)
        draw_character(surface, &at, take_character(&text), style);
}
