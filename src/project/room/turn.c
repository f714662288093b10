#include "project/room/turn.h"

#include <glib.h>

static Wall turn_direction(Turn turn, Wall direction)
{
    if (direction == WALL_NONE)
        return WALL_NONE;
    const bool is_along_axis = wall_axis(direction) == turn.axis;
    if (turn.kind == TURN_FLIP)
        return is_along_axis ? wall_opposite(direction) : direction;
    if (is_along_axis)
        return direction;

    const Axis first = (turn.axis + 1) % AXIS_COUNT;
    const Axis second = (turn.axis + 2) % AXIS_COUNT;
    const bool is_first = wall_axis(direction) == first;
    const Wall turned = wall_on_axis(is_first ? second : first, wall_sign(direction) > 0);
    return is_first == (turn.kind == TURN_FORWARD) ? turned : wall_opposite(turned);
}

Spot turn_spot(Turn turn, CellBox box, Spot spot)
{
    Spot turned = {.wall = turn_direction(turn, spot.wall)};
    for (Axis from = AXIS_X; from <= AXIS_Z; from++) {
        const Wall direction = turn_direction(turn, wall_on_axis(from, true));
        const Axis to = wall_axis(direction);
        const int span = box.high.along[from] - box.low.along[from];
        const int old_span = box.high.along[to] - box.low.along[to];
        const int offset = spot.cell.along[from] - box.low.along[from];
        /* Rounding towards zero is what lets the next turn make up for this one's half cell. */
        const int low = box.low.along[to] + (old_span - span) / 2;
        turned.cell.along[to] = low + (wall_sign(direction) > 0 ? offset : span - offset);
    }
    return turned;
}

Room turn_room(Turn turn, const Room *room)
{
    const CellBox whole = cell_box_whole_room();
    Room turned = *room;
    for (int index = 0; index < SPOT_COUNT; index++) {
        const Spot spot = spot_nth(index);
        room_set_content(&turned, turn_spot(turn, whole, spot), room_content(room, spot));
    }
    /* A start far outside the room must still fit the file's 16 bits. */
    const Cell start = turn_spot(turn, whole, (Spot){room->start, WALL_NONE}).cell;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        turned.start.along[axis] = MIN(start.along[axis], INT16_MAX);
    return turned;
}
