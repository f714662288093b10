/* The ZX Spectrum's colours: an ink and a paper for each cell of 8×8 pixels. */
#pragma once

#include <stdbool.h>

#include "engine/sprite/sprite.h"

enum { ZX_CELL = 8, ZX_COLOURS = 16, ZX_BRIGHT = 8 /* is added to an index */ };

/* The fields of an attribute byte. */
enum {
    ATTRIBUTE_INK = 0x07,
    ATTRIBUTE_PAPER = 0x38,
    ATTRIBUTE_BRIGHT = 0x40,
    ATTRIBUTE_FLASH = 0x80,
    ATTRIBUTE_PLAIN = 0x38, /* black on white, as the machine starts */
};

/* The cells that so many pixels reach into. */
static inline int zx_cells(int pixels)
{
    return (pixels + ZX_CELL - 1) / ZX_CELL;
}

/* Ink and paper are from 0 to 7. */
static inline uint8_t attribute_make(int ink, int paper, bool bright, bool flash)
{
    return (uint8_t)(ink | paper << 3 | (bright ? ATTRIBUTE_BRIGHT : 0) |
                     (flash ? ATTRIBUTE_FLASH : 0));
}

/* Both are indices of zx_palette(). */
static inline uint8_t attribute_ink(uint8_t attribute)
{
    return (attribute & ATTRIBUTE_INK) | (attribute & ATTRIBUTE_BRIGHT ? ZX_BRIGHT : 0);
}

static inline uint8_t attribute_paper(uint8_t attribute)
{
    return (attribute & ATTRIBUTE_PAPER) >> 3 | (attribute & ATTRIBUTE_BRIGHT ? ZX_BRIGHT : 0);
}

/* The cells that get the attributes of a frame with those bounds: from the one that holds its top
 * left pixel on. */
Rect attributes_reach(Rect bounds);

/* Puts a frame's attributes on the screen's, for sprite_draw() with the same place. */
void attributes_draw(Surface *cells, const Sprite *sprite, Point at, bool flipped);

/* Black, blue, red, magenta, green, cyan, yellow and white; then the same, bright. */
Palette zx_palette(void);

/* Turns pixels of paper (0) and ink into indices of zx_palette(). With no attributes, every cell is
 * plain. `flashed` is the phase in which flashing cells swap their colours. */
void attributes_apply(Surface *surface, const uint8_t *attributes, bool flashed);
