/* The large capitals of titles and headings. What the art lacks is made from the small font. */
#pragma once

#include "engine/gfx/font.h"
#include "engine/room/art/art.h"

enum { BIG_FONT_WIDTH = 2 * FONT_WIDTH, BIG_FONT_HEIGHT = 2 * FONT_HEIGHT + 2 };

typedef struct {
    uint8_t pixels[BIG_FONT_HEIGHT][BIG_FONT_WIDTH];
} BigLetter;

/* Takes a Kamenický character. The bitmap borrows from the art, or from `space`. */
Bitmap big_font_letter(const Art *art, uint8_t character, BigLetter *space);

/* One line, centred on that place. */
void big_font_draw(Surface *surface, const Art *art, Point centre, const char *text, int scale);
