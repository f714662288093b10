/* The font's source: strips of characters, drawn side by side in dots and hashes. */
#pragma once

#include "engine/gfx/font.h"

enum { STRIP_GLYPHS = 10, STRIP_PITCH = FONT_WIDTH + 1 };

typedef struct {
    uint_least32_t characters[STRIP_GLYPHS + 1];
    char rows[FONT_HEIGHT][STRIP_GLYPHS * STRIP_PITCH];
} GlyphStrip;

extern const GlyphStrip glyph_sheet[];
extern const int glyph_sheet_strips;
