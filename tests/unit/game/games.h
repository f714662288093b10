/* Small rooms, and ways to play them. */
#pragma once

#include "engine/room/game/game.h"

/* The ball of room_empty() starts in START, and comes to rest in FLOOR. */
#define START cell_make(2, 1, 2)
#define BELOW cell_make(2, 4, 2)
#define FLOOR cell_make(2, 5, 2)
#define ASIDE cell_make(5, 0, 5)
#define PLAIN brick_make(BRICK_PLAIN, 7, false)
#define UNBREAKABLE brick_make(BRICK_UNBREAKABLE, 7, false)

static inline Room with(Room room, Cell cell, Brick brick)
{
    room.bricks[cell_index(cell)] = brick;
    return room;
}

static inline Room with_hole_below(Room room)
{
    room.holes[WALL_BOTTOM][2][2] = 1;
    return room;
}

static inline void run(Game *game, Wall pull, int steps)
{
    while (steps--)
        game_step(game, pull);
}

static inline Game played(Room room, int steps)
{
    Game game;
    game_start(&game, &room);
    run(&game, WALL_NONE, steps);
    return game;
}

static inline bool holds(const Game *game, Cell cell, Brick brick)
{
    return brick_equal(room_brick(&game->room, cell), brick);
}

static inline bool same_place(Vec3 a, Vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Every type and colour, free bonuses and a few holes. */
static inline Room room_of_everything(Random *random)
{
    Room room = room_empty();
    for (int count = 0; count < 80; count++) {
        const int colour = COLOUR_MIN + random_below(random, COLOUR_MAX - COLOUR_MIN + 1);
        const BrickType type = (BrickType)random_below(random, BRICK_TYPE_COUNT);
        room.bricks[random_below(random, ROOM_CELLS)] =
            count % 8 ? brick_make(type, colour, count % 3 == 0) : brick_make_bonus(colour);
    }
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++)
        room.holes[wall][wall][random_below(random, ROOM_SIDE)] = 1;
    return room;
}
