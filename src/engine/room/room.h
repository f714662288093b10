/* A Gravitoid room: 6×6×6 cells inside six walls. x runs right, y down and z away. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/base/vec.h"

enum {
    ROOM_SIDE = 6,
    ROOM_CELLS = ROOM_SIDE * ROOM_SIDE * ROOM_SIDE,
    ROOM_TITLE_LENGTH = 40,
    CELL_UNITS = 20, /* the room's own space runs from 0 to ROOM_UNITS on each axis */
    ROOM_UNITS = ROOM_SIDE * CELL_UNITS,
    RADIUS_MIN = 1,
    RADIUS_MAX = 9,
    GRAVITY_MAX = 1000, /* units per second squared */
    COLOUR_MIN = 4,     /* a colour is a ramp of the palette; the first four are not for bricks */
    COLOUR_MAX = 31,
};

/* Also names a direction, and the face of a cell that looks that way. */
typedef enum {
    WALL_NONE = -1,
    WALL_LEFT,
    WALL_RIGHT,
    WALL_TOP,
    WALL_BOTTOM,
    WALL_NEAR,
    WALL_FAR,
} Wall;
enum { WALL_COUNT = 6 };

typedef union {
    struct {
        int x, y, z;
    };
    int along[AXIS_COUNT];
} Cell;

/* Both corners are inside. */
typedef struct {
    Cell low, high;
} CellBox;

/* Indexed by cell_index(). */
typedef struct {
    bool has[ROOM_CELLS];
} CellSet;

/* One of a wall's 6×6 squares, counted as seen from outside the room. */
typedef struct {
    Wall wall;
    int row, column;
} Tile;

/* rules.h says what each does. */
typedef enum {
    BRICK_PLAIN,
    BRICK_TOUGH,
    BRICK_ARMOURED,
    BRICK_GLASS,
    BRICK_EXPLOSIVE,
    BRICK_BLINKING,
    BRICK_SLIDING_X,
    BRICK_SLIDING_Y,
    BRICK_SLIDING_Z,
    BRICK_FALLING,
    BRICK_MULTIPLYING,
    BRICK_ONE_SIDED,
    BRICK_LOCKED,
    BRICK_BOUNCY, /* from here on, they never break */
    BRICK_SPIKED,
    BRICK_UNBREAKABLE,
} BrickType;
enum { BRICK_TYPE_COUNT = 16 };

/* What a cell holds: both bytes as stored, with the bits that mean nothing to us. */
typedef struct {
    uint8_t bits;
    uint8_t colour;
} Brick;

enum {
    BRICK_OCCUPIED = 0x80,
    BRICK_SOLID = 0x40, /* without it, the cell holds a free bonus */
    BRICK_LEAVES_BONUS = 0x20,
    BRICK_MARKED = 0x10, /* in a running game: a lit fuse, a faded blinker, a slider going back */
    BRICK_TYPE_BITS = 0x0F,
    BRICK_COLOUR_BITS = 0x1F,
};

/* Any field may be out of range, as a file had it; room_within_limits() gives one to play. */
typedef struct {
    uint8_t title[ROOM_TITLE_LENGTH]; /* Kamenický, padded with spaces */
    uint8_t title_colour;             /* a palette index */
    uint8_t radius;
    Cell start;
    float elasticity;
    float gravity;
    Brick bricks[ROOM_CELLS];                        /* indexed by cell_index() */
    uint8_t holes[WALL_COUNT][ROOM_SIDE][ROOM_SIDE]; /* zero is wall */
} Room;

static inline Axis wall_axis(Wall wall)
{
    return (Axis)(wall / 2);
}

/* +1 if the wall is at the high end of its axis, else -1. */
static inline int wall_sign(Wall wall)
{
    return wall % 2 ? 1 : -1;
}

static inline Wall wall_on_axis(Axis axis, bool high)
{
    return (Wall)(2 * (int)axis + high);
}

static inline Wall wall_opposite(Wall wall)
{
    return (Wall)(wall ^ 1);
}

static inline Cell cell_make(int x, int y, int z)
{
    return (Cell){.along = {x, y, z}};
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline bool cell_in_room(Cell cell)
{
    return (unsigned)cell.x < ROOM_SIDE && (unsigned)cell.y < ROOM_SIDE &&
           (unsigned)cell.z < ROOM_SIDE;
}

static inline int cell_index(Cell cell)
{
    return (cell.z * ROOM_SIDE + cell.y) * ROOM_SIDE + cell.x;
}

static inline Cell cell_from_index(int index)
{
    const int row = index / ROOM_SIDE;
    return cell_make(index % ROOM_SIDE, row % ROOM_SIDE, row / ROOM_SIDE);
}

/* The neighbour in that direction, which may be outside the room. */
static inline Cell cell_towards(Cell cell, Wall direction)
{
    cell.along[wall_axis(direction)] += wall_sign(direction);
    return cell;
}

static inline Vec3 cell_centre(Cell cell)
{
    return vec3_scale(vec3(cell.x + 0.5, cell.y + 0.5, cell.z + 0.5), CELL_UNITS);
}

static inline CellBox cell_box_whole_room(void)
{
    return (CellBox){cell_make(0, 0, 0), cell_make(ROOM_SIDE - 1, ROOM_SIDE - 1, ROOM_SIDE - 1)};
}

static inline bool cell_box_has(CellBox box, Cell cell)
{
    return cell.x >= box.low.x && cell.x <= box.high.x && cell.y >= box.low.y &&
           cell.y <= box.high.y && cell.z >= box.low.z && cell.z <= box.high.z;
}

static inline Brick brick_make(BrickType type, int colour, bool leaves_bonus)
{
    const int bonus = leaves_bonus ? BRICK_LEAVES_BONUS : 0;
    return (Brick){(uint8_t)(BRICK_OCCUPIED | BRICK_SOLID | bonus | (int)type), (uint8_t)colour};
}

static inline Brick brick_make_bonus(int colour)
{
    return (Brick){BRICK_OCCUPIED, (uint8_t)colour};
}

static inline bool brick_equal(Brick a, Brick b)
{
    return a.bits == b.bits && a.colour == b.colour;
}

static inline bool brick_is_empty(Brick brick)
{
    return !(brick.bits & BRICK_OCCUPIED);
}

/* A real brick, and no bonus. */
static inline bool brick_is_solid(Brick brick)
{
    return !brick_is_empty(brick) && brick.bits & BRICK_SOLID;
}

static inline bool brick_is_bonus(Brick brick)
{
    return !brick_is_empty(brick) && !brick_is_solid(brick);
}

static inline bool brick_leaves_bonus(Brick brick)
{
    return brick_is_solid(brick) && brick.bits & BRICK_LEAVES_BONUS;
}

static inline BrickType brick_type(Brick brick)
{
    return (BrickType)(brick.bits & BRICK_TYPE_BITS);
}

static inline int brick_colour(Brick brick)
{
    return brick.colour & BRICK_COLOUR_BITS;
}

static inline bool brick_is_breakable(Brick brick)
{
    return brick_is_solid(brick) && brick_type(brick) < BRICK_BOUNCY;
}

static inline bool brick_is_of_type(Brick brick, BrickType type)
{
    return brick_is_solid(brick) && brick_type(brick) == type;
}

static inline bool brick_is_marked(Brick brick)
{
    return brick.bits & BRICK_MARKED;
}

static inline bool brick_is_faded(Brick brick)
{
    return brick_is_of_type(brick, BRICK_BLINKING) && brick_is_marked(brick);
}

static inline Brick brick_with_mark(Brick brick, bool marked)
{
    brick.bits = (uint8_t)(marked ? brick.bits | BRICK_MARKED : brick.bits & ~BRICK_MARKED);
    return brick;
}

static inline Brick brick_with_type(Brick brick, BrickType type)
{
    return brick_make(type, brick.colour, brick_leaves_bonus(brick));
}

/* Outside the room, every cell is empty. */
static inline Brick room_brick(const Room *room, Cell cell)
{
    return cell_in_room(cell) ? room->bricks[cell_index(cell)] : (Brick){0};
}

static inline bool room_has_hole(const Room *room, Tile tile)
{
    return room->holes[tile.wall][tile.row][tile.column] != 0;
}

/* The cell that the tile is the outer face of. */
Cell tile_cell(Tile tile);

/* The tile of `wall` that is in line with the cell. */
Tile tile_facing(Cell cell, Wall wall);

/* No bricks, no holes, no title, and a ball that plays well. */
Room room_empty(void);

/* True if both would be stored as the same bytes. */
bool room_equal(const Room *a, const Room *b);

/* The room with its start, radius, elasticity and gravity brought to the nearest allowed value. */
Room room_within_limits(const Room *room);

int room_count_breakable(const Room *room);
