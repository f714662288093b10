/* How alike two colours look. */
#pragma once

#include "engine/gfx/surface.h"

/* 0 only for the same colour. The eye minds green most, and blue least. */
static inline int rgb_distance(Rgb a, Rgb b)
{
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* The first of `count` colours that is most like `colour`, other than `avoided`, which may be -1.
 */
uint8_t palette_nearest(const Palette *palette, int count, Rgb colour, int avoided);

/* For each index of `from`, the nearest of `to`: the same index, if that has the same colour. */
void palette_match(const Palette *from, const Palette *to, int count, int avoided,
                   uint8_t table[PALETTE_SIZE]);
