/* The colours of a palette that look most like others. */
#pragma once

#include "engine/gfx/surface.h"

/* The first of `count` colours that is most like `colour`, other than `avoided`, which may be -1.
 */
uint8_t palette_nearest(const Palette *palette, int count, Rgb colour, int avoided);

/* For each index of `from`, the nearest of `to`: the same index, if that has the same colour. */
void palette_match(const Palette *from, const Palette *to, int count, int avoided,
                   uint8_t table[PALETTE_SIZE]);
