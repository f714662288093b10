/* Changes that move every pixel of a plane. */
#pragma once

#include "project/pixel/plane.h"

typedef enum {
    RESHAPE_FLIP_ACROSS,
    RESHAPE_FLIP_DOWN,
    RESHAPE_TURN_RIGHT,
    RESHAPE_TURN_LEFT,
    RESHAPE_SHIFT, /* by the area's x and y; what leaves at one edge comes in at the other */
    RESHAPE_CROP,  /* to the area, which may reach outside */
    RESHAPE_SCALE, /* to the area's size, without blending */
} ReshapeKind;

typedef struct {
    ReshapeKind kind;
    Rect area;
} Reshape;

/* `fill` is for pixels that were not there before. */
Plane *plane_reshape(const Plane *plane, Reshape reshape, uint8_t fill);

/* The least rectangle that holds all that is not `blank`. */
Rect plane_extent(const Plane *plane, uint8_t blank);
