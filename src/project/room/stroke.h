/* What one press, drag and release does to a room: an ink laid along a shape. */
#pragma once

#include "project/room/grid.h"

typedef enum {
    INK_ADD,   /* a brick in an empty cell; a hole in a wall */
    INK_ERASE, /* empties a cell; closes a hole */
    INK_PAINT, /* replaces what a cell holds; leaves empty cells and walls alone */
} Ink;

typedef enum {
    SHAPE_FREE, /* every spot that the pointer passes */
    SHAPE_LINE,
    SHAPE_BOX,
    SHAPE_FILL, /* all that is like the first spot and joined to it */
} Shape;

typedef struct {
    Ink ink;
    Shape shape;
    Brick brick;
    bool mirror[AXIS_COUNT];
} Brush;

/* A stroke stays among the cells, or on the wall, where it began. */
typedef struct {
    Spot first;
    Cell last;
    CellBox bounds; /* a fill stays within it */
    CellSet passed;
} Stroke;

Stroke stroke_begin(Spot first, CellBox bounds);

/* Goes on to that cell. `joined` takes in the cells between, so that a fast drag leaves no gap. */
void stroke_extend(Stroke *stroke, Cell cell, bool joined);

/* The cells that the shape covers, before mirroring. */
CellSet stroke_cells(const Stroke *stroke, const Room *room, Shape shape);

/* `room` is as it was when the stroke began, so that a drag never builds on its own bricks. */
Room stroke_apply(const Stroke *stroke, const Room *room, const Brush *brush);
