/* Gravitoid's palette. The layout is the game's; the colours are ours. */
#pragma once

#include "engine/gfx/surface.h"

enum {
    INDEX_BLACK = 0,
    INDEX_TRANSPARENT = 1,
    INDEX_GROUT = 2, /* the game leaves 2 to 7 unused, so the room itself has them */
    INDEX_SIDE_WALL = 3,
    INDEX_END_WALL = 4,
    INDEX_FLOOR = 5,
    INDEX_FRAME = 6,
    INDEX_RIM = 7,
    INDEX_FIRST_STAR = 8,
    STAR_SHADES = 24, /* three ramps that end in white */
    RAMP_SHADES = 8,  /* from dark to light */
    INDEX_FIRST_BALL = 240,
    BALL_SHADES = 16,
    INDEX_WHITE = 255,
};

/* The colours that the game's own pictures use. */
enum {
    RAMP_RED = 4,
    RAMP_ORANGE = 5,
    RAMP_YELLOW = 6,
    RAMP_GREEN = 7,
    RAMP_CYAN = 8,
    RAMP_BLUE = 9,
    RAMP_VIOLET = 10,
    RAMP_PEACH = 12,
    RAMP_MINT = 14,
    RAMP_PERIWINKLE = 16,
    RAMP_BROWN = 19,
    RAMP_NAVY = 23,
    RAMP_MAGENTA = 25,
    RAMP_LIME = 26,
    RAMP_JADE = 27,
    RAMP_SAND = 28,
    RAMP_SLATE = 29,
    RAMP_IRON = 30,
    RAMP_SILVER = 31,
};

/* The shade that stands for a whole ramp, as in a swatch. */
enum { SHADE_PURE = 4 };

static inline uint8_t ramp_index(int colour, int shade)
{
    return (uint8_t)(colour * RAMP_SHADES + shade);
}

/* A vga_palette.h file of this ending, beside a file of rooms, replaces the colours. */
#define ROOM_PALETTE_ENDING ".pal"

/* Every colour is one that VGA's six bits a channel can show. */
Palette room_palette(void);
