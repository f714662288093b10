#include "project/palette/nearest.h"

#include <limits.h>

#include "project/palette/target.h"

uint8_t palette_nearest(const Palette *palette, int count, Rgb colour, int avoided)
{
    int nearest = 0;
    int least = INT_MAX;
    for (int index = 0; index < count; index++) {
        const int distance = rgb_distance(palette->colours[index], colour);
        if (distance < least && index != avoided) {
            nearest = index;
            least = distance;
        }
    }
    return (uint8_t)nearest;
}

void palette_match(const Palette *from, const Palette *to, int count, int avoided,
                   uint8_t table[PALETTE_SIZE])
{
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb colour = from->colours[index];
        const bool stays =
            index < count && index != avoided && rgb_equal(colour, to->colours[index]);
        table[index] = stays ? (uint8_t)index : palette_nearest(to, count, colour, avoided);
    }
}
