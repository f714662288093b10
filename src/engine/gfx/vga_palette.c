#include "engine/gfx/vga_palette.h"

#include <string.h>

enum { LEVEL_MAX = 63 };

_Static_assert(sizeof(Palette) == VGA_PALETTE_SIZE, "a palette is its channels and nothing else");

bool vga_palette_read(const uint8_t *data, size_t size, Palette *palette)
{
    if (size != VGA_PALETTE_SIZE)
        return false;
    uint8_t channels[VGA_PALETTE_SIZE];
    for (size_t at = 0; at < size; at++) {
        if (data[at] > LEVEL_MAX)
            return false;
        channels[at] = (uint8_t)(data[at] << 2 | data[at] >> 4);
    }
    memcpy(palette, channels, sizeof channels);
    return true;
}

void vga_palette_write(const Palette *palette, uint8_t levels[static VGA_PALETTE_SIZE])
{
    memcpy(levels, palette, VGA_PALETTE_SIZE);
    for (size_t at = 0; at < VGA_PALETTE_SIZE; at++)
        levels[at] >>= 2;
}
