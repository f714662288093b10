#include "project/room/selection.h"

#include <glib.h>

#include "project/room/cells.h"

Selection selection_lift(const Room *room, const CellSet *cells)
{
    Selection selection = {.under = *room};
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (cells->has[index] && !brick_is_empty(room->bricks[index])) {
            selection.cells.has[index] = true;
            selection.bricks[index] = room->bricks[index];
            selection.under.bricks[index] = (Brick){0};
        }
    }
    return selection;
}

Selection selection_paste(const Room *room, const Room *source)
{
    const CellSet occupied = room_occupied_cells(source);
    Selection selection = selection_lift(source, &occupied);
    selection.under = *room;
    return selection;
}

bool selection_is_empty(const Selection *selection)
{
    return cell_set_count(&selection->cells) == 0;
}

/* Turns the bricks, unless `turn` is NULL, then shifts them by as much of `offset` as leaves them
 * all in the room. */
static void rearrange(Selection *selection, const Turn *turn, Cell offset)
{
    const Selection old = *selection;
    const CellBox box = cell_set_bounds(&old.cells);
    CellBox landing = box;
    if (turn) {
        landing = cell_box_between(turn_spot(*turn, box, (Spot){box.low, WALL_NONE}).cell,
                                   turn_spot(*turn, box, (Spot){box.high, WALL_NONE}).cell);
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        offset.along[axis] = CLAMP(offset.along[axis], -landing.low.along[axis],
                                   ROOM_SIDE - 1 - landing.high.along[axis]);
    }

    selection->cells = (CellSet){0};
    for (int from = 0; from < ROOM_CELLS; from++) {
        if (!old.cells.has[from])
            continue;
        Cell cell = cell_from_index(from);
        if (turn)
            cell = turn_spot(*turn, box, (Spot){cell, WALL_NONE}).cell;
        const int to =
            cell_index(cell_make(cell.x + offset.x, cell.y + offset.y, cell.z + offset.z));
        selection->cells.has[to] = true;
        selection->bricks[to] = old.bricks[from];
    }
}

void selection_move(Selection *selection, Cell offset)
{
    rearrange(selection, NULL, offset);
}

void selection_turn(Selection *selection, Turn turn)
{
    rearrange(selection, &turn, cell_make(0, 0, 0));
}

static Room lay_over(const Selection *selection, Room room)
{
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (selection->cells.has[index])
            room.bricks[index] = selection->bricks[index];
    }
    return room;
}

Room selection_merged(const Selection *selection)
{
    return lay_over(selection, selection->under);
}

Room selection_alone(const Selection *selection)
{
    return lay_over(selection, room_empty());
}
