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

void font_draw_text(Surface *surface, Point at, const void *text, size_t length, TextStyle style)
{
    const uint8_t *bytes = text;
    for (size_t i = 0; i < length && at.x < surface->width; i++) {
        const Glyph glyph = glyph_find(kamenicky_to_unicode(bytes[i]));
        if (style.shadow) {
            const Point below = {at.x + style.scale, at.y + style.scale};
            draw_glyph(surface, below, &glyph, style.scale, SHADOW_INDEX);
        }
        draw_glyph(surface, at, &glyph, style.scale, style.index);
        at.x += FONT_WIDTH * style.scale;
    }
}
