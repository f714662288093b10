/* Gravitoid's palette. The layout is the game's; the colours are ours. */
#pragma once

#include "engine/gfx/surface.h"

enum {
    INDEX_BLACK = 0,
    INDEX_TRANSPARENT = 1,
    INDEX_FIRST_STAR = 8,
    STAR_SHADES = 24,
    RAMP_SHADES = 8, /* from dark to light */
    INDEX_FIRST_BALL = 240,
    BALL_SHADES = 16,
};

static inline uint8_t ramp_index(int colour, int shade)
{
    return (uint8_t)(colour * RAMP_SHADES + shade);
}

/* Every colour is one that VGA's six bits a channel can show. */
Palette room_palette(void);
