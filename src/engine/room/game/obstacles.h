/* What the ball can hit, and where a ball that moves in a straight line first hits it.
 *
 * To a ball whose centre is in the room, a thin wall tile is the same as a brick in the cell behind
 * it. So there is only one kind of obstacle, a solid cell, in a grid one cell larger than the room
 * on every side; the rim of a hole is those cells' edges and corners. */
#pragma once

#include "engine/room/room.h"

typedef struct {
    bool solid[ROOM_SIDE + 2][ROOM_SIDE + 2][ROOM_SIDE + 2];
} Obstacles;

typedef struct {
    Cell cell;       /* outside the room for a wall */
    Vec3 normal;     /* from the point of contact towards the ball's centre, of length 1 */
    double fraction; /* of the move, before the contact */
} Contact;

static inline bool obstacles_has(const Obstacles *obstacles, Cell cell)
{
    return obstacles->solid[cell.z + 1][cell.y + 1][cell.x + 1];
}

static inline void obstacles_set(Obstacles *obstacles, Cell cell, bool solid)
{
    obstacles->solid[cell.z + 1][cell.y + 1][cell.x + 1] = solid;
}

/* The room's cell that is nearest to the point. */
Cell cell_nearest(Vec3 point);

/* A ball that only touches the cell does not overlap it. */
bool cell_overlaps_ball(Cell cell, Vec3 centre, double radius);

/* The first contact of a ball that starts in the room and overlaps no obstacle. Moving along or
 * away from a surface is no contact, and there is none once the centre has left the room. */
bool obstacles_sweep(const Obstacles *obstacles, Vec3 centre, double radius, Vec3 move,
                     Contact *contact);
