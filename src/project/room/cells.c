#include "project/room/cells.h"

#include <glib.h>

static CellBox cell_box_grow(CellBox box, Cell cell)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        box.low.along[axis] = MIN(box.low.along[axis], cell.along[axis]);
        box.high.along[axis] = MAX(box.high.along[axis], cell.along[axis]);
    }
    return box;
}

CellBox cell_box_between(Cell a, Cell b)
{
    return cell_box_grow((CellBox){a, a}, b);
}

CellBox cell_box_layer(CellBox box, Cell cell, Axis axis)
{
    box.low.along[axis] = cell.along[axis];
    box.high.along[axis] = cell.along[axis];
    return box;
}

Cell cell_box_clamp(CellBox box, Cell cell)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        cell.along[axis] = CLAMP(cell.along[axis], box.low.along[axis], box.high.along[axis]);
    return cell;
}

CellSet cell_set_from_box(CellBox box)
{
    CellSet cells = {0};
    for (int index = 0; index < ROOM_CELLS; index++)
        cells.has[index] = cell_box_has(box, cell_from_index(index));
    return cells;
}

int cell_set_count(const CellSet *cells)
{
    int count = 0;
    for (int index = 0; index < ROOM_CELLS; index++)
        count += cells->has[index];
    return count;
}

CellBox cell_set_bounds(const CellSet *cells)
{
    const CellBox room = cell_box_whole_room();
    CellBox bounds = {room.high, room.low};
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (cells->has[index])
            bounds = cell_box_grow(bounds, cell_from_index(index));
    }
    return bounds;
}

static void spread(const CellSet *open, Cell cell, CellSet *reached)
{
    reached->has[cell_index(cell)] = true;
    for (Wall direction = WALL_LEFT; direction <= WALL_FAR; direction++) {
        const Cell next = cell_towards(cell, direction);
        if (cell_in_room(next) && open->has[cell_index(next)] && !reached->has[cell_index(next)])
            spread(open, next, reached);
    }
}

CellSet cell_set_joined_to(const CellSet *open, Cell start)
{
    CellSet reached = {0};
    spread(open, start, &reached);
    return reached;
}

CellSet room_occupied_cells(const Room *room)
{
    CellSet cells = {0};
    for (int index = 0; index < ROOM_CELLS; index++)
        cells.has[index] = !brick_is_empty(room->bricks[index]);
    return cells;
}
