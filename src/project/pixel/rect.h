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
