/* What the parts of a room are set out on: the camera, the grid as it sees it, and the painter. */
#pragma once

#include "engine/room/view/facet.h"

enum { GRID_SIDE = ROOM_SIDE + 1 };

typedef struct {
    const Camera *camera;
    Painter painter;
    double cell_pixels; /* details are left out where they would be too small to read */
    Vec2 grid[GRID_SIDE][GRID_SIDE][GRID_SIDE];
} Stage;

void stage_init(Stage *stage, const Camera *camera, Painter painter);

/* True if the eye is beyond that face of the cell, and so sees it from outside the cell. */
static inline bool stage_sees_face(const Stage *stage, Cell cell, Wall face)
{
    const Axis axis = wall_axis(face);
    const int position = (cell.along[axis] + (wall_sign(face) > 0)) * CELL_UNITS;
    return (stage->camera->eye.along[axis] - position) * wall_sign(face) > 0;
}

/* A face of a cell, not yet coloured. Its first corner is the one towards the top, left and near
 * walls; on an upright face, the second is level with it. */
Facet stage_face(const Stage *stage, Cell cell, Wall face);

static inline void stage_paint(const Stage *stage, Facet *facet, uint8_t index)
{
    facet->index = index;
    stage->painter.paint(facet, stage->painter.context);
}

typedef struct {
    uint8_t index;
    double width; /* in the room's units, but never less than a pixel */
} LinePen;

/* Paints a line between two points of the room's space. */
void stage_line(const Stage *stage, Vec3 from, Vec3 to, LinePen pen);
