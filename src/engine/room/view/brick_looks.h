/* What tells the brick types apart: the paint of a face, and the shapes on it. */
#pragma once

#include "engine/gfx/quad.h"
#include "engine/room/room.h"

typedef enum {
    PAINT_NONE,
    PAINT_OWN,
    PAINT_STEEL,
    PAINT_WHITE,
    PAINT_BLACK,
    PAINT_GOLD,
    PAINT_RED,
} Paint;

/* A shape on a face, in fractions of the face. */
typedef struct {
    Paint paint;
    int lighter; /* in shades, than the face */
    Quad shape;
} Decal;

typedef struct {
    Paint body;          /* PAINT_NONE leaves only an outline */
    const Decal *decals; /* ends with PAINT_NONE */
} BrickLook;

BrickLook brick_look(Brick brick, Wall face);

/* The sign of the bonus that the brick leaves, if any: white for a good one and black for a bad. */
const Decal *brick_bonus_mark(Brick brick);

/* True if what lies behind it shows. */
static inline bool brick_is_clear(Brick brick)
{
    return brick_is_of_type(brick, BRICK_GLASS) || brick_is_faded(brick);
}
