/* A room as twelve flat grids of 6×6: its slices from near to far, then its walls. */
#pragma once

#include "engine/gfx/surface.h"
#include "engine/room/room.h"

enum { GRID_COUNT = ROOM_SIDE + WALL_COUNT, SPOT_COUNT = GRID_COUNT * ROOM_SIDE * ROOM_SIDE };

typedef struct {
    Wall wall; /* WALL_NONE for a slice */
    int z;
} Grid;

/* A square of one of the grids: a cell, or the tile of `wall` that lies against that cell. */
typedef struct {
    Cell cell;
    Wall wall;
} Spot;

static inline bool spot_is_tile(Spot spot)
{
    return spot.wall != WALL_NONE;
}

static inline bool spot_equal(Spot a, Spot b)
{
    return a.wall == b.wall && cell_equal(a.cell, b.cell);
}

static inline Tile spot_tile(Spot spot)
{
    return tile_facing(spot.cell, spot.wall);
}

Grid grid_nth(int index);
Spot grid_spot(Grid grid, int row, int column);
Spot spot_nth(int index);

/* Which grid the spot is in, and its column and row there. */
int spot_grid_index(Spot spot);
Point spot_square(Spot spot);

/* As files spell it: "slice 0", "wall left". */
const char *grid_name(Grid grid);

/* "left" */
const char *wall_name(Wall wall);

/* Both bytes of a cell, or the byte of a tile. */
typedef union {
    Brick brick;
    uint8_t hole;
} Content;

Content room_content(const Room *room, Spot spot);
void room_set_content(Room *room, Spot spot, Content content);
bool room_differs_at(const Room *a, const Room *b, Spot spot);
