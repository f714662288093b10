/* The shapes of the font's characters. */
#pragma once

#include "engine/gfx/font.h"

/* Bit 7 is the leftmost pixel. */
typedef struct {
    uint8_t rows[FONT_HEIGHT];
} Glyph;

/* Takes a Unicode character. One that the font lacks is an empty box. */
Glyph glyph_find(uint32_t character);
