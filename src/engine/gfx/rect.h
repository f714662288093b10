/* Rectangles of pixels. One without width or height is empty, wherever it is. */
#pragma once

#include <stdbool.h>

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

static inline Rect rect_intersect(Rect a, Rect b)
{
    const int left = a.x > b.x ? a.x : b.x;
    const int top = a.y > b.y ? a.y : b.y;
    const int right = a.x + a.width < b.x + b.width ? a.x + a.width : b.x + b.width;
    const int bottom = a.y + a.height < b.y + b.height ? a.y + a.height : b.y + b.height;
    const Rect both = {left, top, right - left, bottom - top};
    return rect_is_empty(both) ? (Rect){0} : both;
}

static inline Rect rect_unite(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    const Point corner = {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
    const int right = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    const int bottom = a.y + a.height > b.y + b.height ? a.y + a.height : b.y + b.height;
    return (Rect){corner.x, corner.y, right - corner.x, bottom - corner.y};
}
