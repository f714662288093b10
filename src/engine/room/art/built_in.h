/* The built-in sprites, written as they look. For use within this folder. */
#pragma once

#include "engine/room/art/art.h"
#include "engine/room/view/room_palette.h"

#define SHADE(mark, colour, shade) [(mark) + (shade)] = ((colour)*RAMP_SHADES + (shade))
#define SHADES(mark, colour)                                                                       \
    SHADE(mark, colour, 0), SHADE(mark, colour, 1), SHADE(mark, colour, 2),                        \
        SHADE(mark, colour, 3), SHADE(mark, colour, 4), SHADE(mark, colour, 5),                    \
        SHADE(mark, colour, 6), SHADE(mark, colour, 7)

/* 0 to 7 are the shades of the first colour and a to h those of the second, from dark to light.
 * A full stop is black, # is white, and a space is nothing. */
#define LEGEND(first, second)                                                                      \
    (const uint8_t[])                                                                              \
    {                                                                                              \
        [' '] = INDEX_TRANSPARENT, ['.'] = INDEX_BLACK, ['#'] = INDEX_WHITE, SHADES('0', first),   \
        SHADES('a', second)                                                                        \
    }

extern const Bitmap bonus_art[BONUS_COUNT];
extern const Bitmap icon_art[ICON_COUNT];
extern const Bitmap sky_art[SKY_THING_COUNT];
