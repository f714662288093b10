/* Minutes of play without a picture, as the autoplayer runs them, against the time they stand for.
 */
#include <glib.h>

#include "bench.h"
#include "engine/room/game/game.h"

enum { GOAL = 20000, BRICKS = 100, STEPS_PER_PULL = 36, PULLS = 240 };

static Room random_room(int type_count)
{
    Random random = {1};
    Room room = room_empty();
    for (int count = 0; count < BRICKS; count++) {
        const int colour = COLOUR_MIN + random_below(&random, COLOUR_MAX - COLOUR_MIN + 1);
        const BrickType type = (BrickType)random_below(&random, type_count);
        room.bricks[random_below(&random, ROOM_CELLS)] =
            brick_make(type, colour, type_count > 1 && count % 4 == 0);
    }
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++)
        room.holes[wall][wall][2] = 1;
    return room;
}

/* A game that ends starts again, so that the room stays full and the ball inside. */
static void play(void *room)
{
    Random random = {2};
    Game fresh;
    game_start(&fresh, room);
    Game game = fresh;
    for (int pull = 0; pull < PULLS; pull++) {
        const Wall wall = (Wall)random_below(&random, WALL_COUNT);
        for (int step = 0; step < STEPS_PER_PULL; step++) {
            game_step(&game, wall);
            if (game.state != GAME_PLAYING)
                game = fresh;
        }
    }
}

static void time_play(const Bench *bench, const char *name, Room room)
{
    const double microseconds = PULLS * STEPS_PER_PULL / STEPS_PER_SECOND * G_USEC_PER_SEC;
    bench_against_clock(bench, name, GOAL, &(Contender){"Gravedit", play, &room}, microseconds);
}

void bench_simulation(const Bench *bench)
{
    time_play(bench, "simulation, plain bricks", random_room(1));
    time_play(bench, "simulation, all types", random_room(BRICK_TYPE_COUNT));
}
