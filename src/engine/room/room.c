#include "engine/room/room.h"

#include <string.h>

/* The directions in which each wall's rows and columns are counted. */
static const struct {
    Wall down, across;
} wall_layouts[WALL_COUNT] = {
    [WALL_LEFT] = {WALL_BOTTOM, WALL_NEAR},  [WALL_RIGHT] = {WALL_BOTTOM, WALL_FAR},
    [WALL_TOP] = {WALL_NEAR, WALL_RIGHT},    [WALL_BOTTOM] = {WALL_FAR, WALL_RIGHT},
    [WALL_NEAR] = {WALL_BOTTOM, WALL_RIGHT}, [WALL_FAR] = {WALL_BOTTOM, WALL_LEFT},
};

/* Turns a count in that direction into a coordinate, and back. */
static int counted(Wall direction, int steps)
{
    return wall_sign(direction) > 0 ? steps : ROOM_SIDE - 1 - steps;
}

Cell tile_cell(Tile tile)
{
    const Wall down = wall_layouts[tile.wall].down;
    const Wall across = wall_layouts[tile.wall].across;
    Cell cell = cell_make(0, 0, 0);
    cell.along[wall_axis(tile.wall)] = counted(tile.wall, ROOM_SIDE - 1);
    cell.along[wall_axis(down)] = counted(down, tile.row);
    cell.along[wall_axis(across)] = counted(across, tile.column);
    return cell;
}

Tile tile_facing(Cell cell, Wall wall)
{
    const Wall down = wall_layouts[wall].down;
    const Wall across = wall_layouts[wall].across;
    return (Tile){
        .wall = wall,
        .row = counted(down, cell.along[wall_axis(down)]),
        .column = counted(across, cell.along[wall_axis(across)]),
    };
}

Room room_empty(void)
{
    Room room = {
        .title_colour = UINT8_MAX,
        .radius = 6,
        .start = cell_make(2, 1, 2),
        .elasticity = 0.9F,
        .gravity = 120,
    };
    memset(room.title, ' ', sizeof room.title);
    return room;
}

/* Unlike ==, tells the two zeros apart and holds a NaN equal to itself. */
static bool same_bits(float a, float b)
{
    const union {
        float value;
        uint32_t bits;
    } first = {a}, second = {b};
    return first.bits == second.bits;
}

bool room_equal(const Room *a, const Room *b)
{
    return memcmp(a->title, b->title, sizeof a->title) == 0 && a->title_colour == b->title_colour &&
           a->radius == b->radius && cell_equal(a->start, b->start) &&
           same_bits(a->elasticity, b->elasticity) && same_bits(a->gravity, b->gravity) &&
           memcmp(a->bricks, b->bricks, sizeof a->bricks) == 0 &&
           memcmp(a->holes, b->holes, sizeof a->holes) == 0;
}

/* A NaN becomes `low`. */
static double clamp(double value, double low, double high)
{
    if (value > high)
        return high;
    return value >= low ? value : low;
}

Room room_within_limits(const Room *room)
{
    Room safe = *room;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        safe.start.along[axis] = (int)clamp(room->start.along[axis], 0, ROOM_SIDE - 1);
    safe.radius = (uint8_t)clamp(room->radius, RADIUS_MIN, RADIUS_MAX);
    safe.elasticity = (float)clamp(room->elasticity, 0, 1);
    safe.gravity = (float)clamp(room->gravity, 0, GRAVITY_MAX);
    return safe;
}

int room_count_breakable(const Room *room)
{
    int count = 0;
    for (int index = 0; index < ROOM_CELLS; index++)
        count += brick_is_breakable(room->bricks[index]);
    return count;
}
