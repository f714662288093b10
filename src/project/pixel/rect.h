/* Rectangles of pixels. One without width or height is empty, wherever it is. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>

#include "engine/gfx/surface.h"

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* With those two pixels in opposite corners. */
static inline Rect rect_between(Point a, Point b)
{
    return (Rect){MIN(a.x, b.x), MIN(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

static inline Rect rect_intersect(Rect a, Rect b)
{
    const int x = MAX(a.x, b.x);
    const int y = MAX(a.y, b.y);
    const Rect both = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                       MIN(a.y + a.height, b.y + b.height) - y};
    return rect_is_empty(both) ? (Rect){0} : both;
}

static inline Rect rect_unite(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    const int x = MIN(a.x, b.x);
    const int y = MIN(a.y, b.y);
    return (Rect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}
