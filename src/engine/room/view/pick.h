/* What lies along a ray: the inverse of room_draw(). */
#pragma once

#include "engine/room/view/camera.h"

typedef enum { PICK_NOTHING, PICK_BRICK, PICK_WALL } PickKind;

typedef struct {
    PickKind kind;
    Cell cell; /* the brick or bonus that was hit, or the cell in front of the wall's tile */
    Wall face; /* the face of that cell that was hit; for a wall, the wall */
    double distance;
} Pick;

/* The first occupied cell within `visible`, or else the tile, hole or not, by which the ray leaves
 * the room. A free bonus fills its cell here. */
Pick room_pick(const Room *room, CellBox visible, Ray ray);

/* The tiles by which the ray enters and leaves the room. False if it misses. */
bool room_pick_walls(Ray ray, Tile *front, Tile *back);
