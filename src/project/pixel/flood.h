/* Finds the pixels that are joined to one another. */
#pragma once

#include "project/pixel/plane.h"

/* Sets to 1, in `reached`, every pixel that has the value at `start` and is joined to it by sides.
 * `reached` has the plane's size; what is set there already counts as done. */
void plane_flood(const Plane *plane, Point start, Plane *reached);
