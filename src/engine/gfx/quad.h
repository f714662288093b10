/* Convex quadrilaterals in a picture: the one shape that solid things are drawn with. */
#pragma once

#include <stdbool.h>

#include "engine/base/vec.h"

enum { QUAD_CORNERS = 4 };

/* The corners go round either way. A triangle repeats one. */
typedef struct {
    Vec2 corners[QUAD_CORNERS];
} Quad;

/* The part of `whole` that `part` is of the square (0, 0), (1, 0), (1, 1), (0, 1). */
Quad quad_part(const Quad *whole, const Quad *part);

/* Moves each side in by a fraction of the way across, but at least by `pixels`. Returns false if
 * nothing is left. A margin of one pixel is drawn as an unbroken line at any slope. */
bool quad_inset(const Quad *outer, double fraction, double pixels, Quad *inner);

/* A line with square ends. */
Quad quad_line(Vec2 from, Vec2 to, double pixels);
