/* The rectangles that editing needs beside the engine's. */
#pragma once

#include <glib.h>
#include <stdlib.h>

#include "engine/gfx/rect.h"

/* With those two pixels in opposite corners. */
static inline Rect rect_between(Point a, Point b)
{
    return (Rect){MIN(a.x, b.x), MIN(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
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
