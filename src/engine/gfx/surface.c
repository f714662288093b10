#include "engine/gfx/surface.h"

#include <string.h>

void surface_clear(Surface *surface, uint8_t index)
{
    /* An empty surface need not have any. */
    if (surface->pixels)
        memset(surface->pixels, index, (size_t)surface->width * (size_t)surface->height);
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
