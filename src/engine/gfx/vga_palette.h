/* A palette as VGA's registers take it: red, green and blue for 256 colours, each from 0 to 63. */
#pragma once

#include <stdbool.h>

#include "engine/gfx/surface.h"

enum { VGA_PALETTE_SIZE = 3 * PALETTE_SIZE };

/* Returns false, and leaves `palette` alone, if the data is anything else. */
bool vga_palette_read(const uint8_t *data, size_t size, Palette *palette);
void vga_palette_write(const Palette *palette, uint8_t levels[static VGA_PALETTE_SIZE]);
