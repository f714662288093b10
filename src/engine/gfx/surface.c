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

Rect surface_clip(const Surface *surface, Rect area)
{
    const int left = within(area.x, surface->width);
    const int top = within(area.y, surface->height);
    const int right = within((int64_t)area.x + area.width, surface->width);
    const int bottom = within((int64_t)area.y + area.height, surface->height);
    return left < right && top < bottom ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

void surface_fill(Surface *surface, Rect area, uint8_t index)
{
    const Rect part = surface_clip(surface, area);
    for (int y = part.y; y < part.y + part.height; y++)
        memset(surface_row(surface, y) + part.x, index, (size_t)part.width);
}
