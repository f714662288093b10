#include "engine/gfx/surface.h"

#include <string.h>

void surface_clear(Surface *surface, uint8_t index)
{
    surface_fill(surface, (Rect){0, 0, surface->width, surface->height}, index);
}

static int within(int64_t value, int limit)
{
    if (value < 0)
        return 0;
    return value > limit ? limit : (int)value;
}

void surface_fill(Surface *surface, Rect area, uint8_t index)
{
    const int left = within(area.x, surface->width);
    const int right = within((int64_t)area.x + area.width, surface->width);
    const int bottom = within((int64_t)area.y + area.height, surface->height);
    if (left >= right)
        return;
    for (int y = within(area.y, surface->height); y < bottom; y++)
        memset(surface_row(surface, y) + left, index, (size_t)(right - left));
}

void surface_to_rgb(const Surface *surface, const Palette *palette, uint32_t *out, size_t stride)
{
    uint32_t words[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++)
        words[index] = rgb_word(palette->colours[index]);
    for (int y = 0; y < surface->height; y++, out += stride)
        for (int x = 0; x < surface->width; x++)
            out[x] = words[surface_row(surface, y)[x]];
}
