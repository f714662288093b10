#include "project/room/stroke.h"

#include <stdlib.h>

#include "project/room/cells.h"
#include "project/room/turn.h"

static void add_line(CellSet *cells, Cell from, Cell to)
{
    int steps = 1;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (abs(to.along[axis] - from.along[axis]) > steps)
            steps = abs(to.along[axis] - from.along[axis]);
    }
    for (int step = 0; step <= steps; step++) {
        Cell cell = from;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            const int distance = to.along[axis] - from.along[axis];
            cell.along[axis] += (int)lround((double)distance * step / steps);
        }
        cells->has[cell_index(cell)] = true;
    }
}

Stroke stroke_begin(Spot first, CellBox bounds)
{
    Stroke stroke = {.first = first, .last = first.cell, .bounds = bounds};
    if (spot_is_tile(first))
        stroke.bounds = cell_box_layer(cell_box_whole_room(), first.cell, wall_axis(first.wall));
    stroke.passed.has[cell_index(first.cell)] = true;
    return stroke;
}

void stroke_extend(Stroke *stroke, Cell cell, bool joined)
{
    if (spot_is_tile(stroke->first))
        cell = cell_box_clamp(stroke->bounds, cell);
    add_line(&stroke->passed, joined ? stroke->last : cell, cell);
    stroke->last = cell;
}

static bool alike(const Room *room, Spot a, Spot b)
{
    if (spot_is_tile(a))
        return room_has_hole(room, spot_tile(a)) == room_has_hole(room, spot_tile(b));
    const Brick first = room_brick(room, a.cell);
    const Brick second = room_brick(room, b.cell);
    return brick_equal(first, second) || (brick_is_empty(first) && brick_is_empty(second));
}

static CellSet fill(const Stroke *stroke, const Room *room)
{
    CellSet open = cell_set_from_box(stroke->bounds);
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Spot spot = {cell_from_index(index), stroke->first.wall};
        open.has[index] = open.has[index] && alike(room, spot, stroke->first);
    }
    return cell_set_joined_to(&open, stroke->first.cell);
}

CellSet stroke_cells(const Stroke *stroke, const Room *room, Shape shape)
{
    CellSet cells = {0};
    switch (shape) {
    case SHAPE_FREE:
        return stroke->passed;
    case SHAPE_LINE:
        add_line(&cells, stroke->first.cell, stroke->last);
        break;
    case SHAPE_BOX:
        return cell_set_from_box(cell_box_between(stroke->first.cell, stroke->last));
    case SHAPE_FILL:
        return fill(stroke, room);
    }
    return cells;
}

static void lay_ink(Room *room, Spot spot, const Brush *brush)
{
    const bool is_empty = spot_is_tile(spot) ? !room_has_hole(room, spot_tile(spot))
                                             : brick_is_empty(room_brick(room, spot.cell));
    const Content content =
        spot_is_tile(spot) ? (Content){.hole = 1} : (Content){.brick = brush->brick};
    const bool paints = brush->ink == INK_PAINT && !spot_is_tile(spot);
    if (is_empty ? brush->ink == INK_ADD : paints)
        room_set_content(room, spot, content);
    else if (brush->ink == INK_ERASE && !is_empty)
        room_set_content(room, spot, (Content){0});
}

/* Each mirror from `axis` on doubles the spots. */
static void lay_mirrored(Room *room, Spot spot, const Brush *brush, int axis)
{
    if (axis == AXIS_COUNT) {
        lay_ink(room, spot, brush);
        return;
    }
    lay_mirrored(room, spot, brush, axis + 1);
    if (brush->mirror[axis]) {
        const Turn flip = {TURN_FLIP, (Axis)axis};
        lay_mirrored(room, turn_spot(flip, cell_box_whole_room(), spot), brush, axis + 1);
    }
}

Room stroke_apply(const Stroke *stroke, const Room *room, const Brush *brush)
{
    const CellSet cells = stroke_cells(stroke, room, brush->shape);
    Room result = *room;
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (cells.has[index])
            lay_mirrored(&result, (Spot){cell_from_index(index), stroke->first.wall}, brush, 0);
    }
    return result;
}
