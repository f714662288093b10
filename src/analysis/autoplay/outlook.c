#include "analysis/autoplay/outlook.h"

#include <stdlib.h>

/* A hit is worth more than any walk, so that nobody lingers by a brick instead of breaking it. */
enum { UNITS_PER_HIT = 5 * ROOM_UNITS };

/* The ball is judged by where it will be this much later, which rewards heading the right way. */
static const double SECONDS_AHEAD = 0.1;

int game_hits_left(const Game *game)
{
    return game->bricks_left + game->census[BRICK_TOUGH] + 2 * game->census[BRICK_ARMOURED];
}

static bool gives_way(Brick brick, Wall heading)
{
    return brick_is_breakable(brick) && brick_type(brick) != BRICK_LOCKED &&
           (brick_type(brick) != BRICK_ONE_SIDED || heading == WALL_BOTTOM);
}

/* As the crow flies to the face between two cells, and a cell more for each move of a way round. */
static double way_to_face(const Ball *ball, Cell before, Cell brick, int moves)
{
    const Cell home = cell_nearest(ball->position);
    const int direct = abs(before.x - home.x) + abs(before.y - home.y) + abs(before.z - home.z);
    const Vec3 face = vec3_scale(vec3_add(cell_centre(before), cell_centre(brick)), 0.5);
    const Vec3 soon = vec3_add(ball->position, vec3_scale(ball->velocity, SECONDS_AHEAD));
    return vec3_length(vec3_sub(face, soon)) + CELL_UNITS * (moves - direct);
}

/* Spreads through the free cells. Where nothing can be broken yet, one place is as good as any. */
static double way_to_next_hit(const Game *game)
{
    struct {
        Cell cell;
        int moves;
    } queue[ROOM_CELLS];
    queue[0].cell = cell_nearest(game->ball.position);
    queue[0].moves = 0;
    CellSet seen = {0};
    seen.has[cell_index(queue[0].cell)] = true;

    for (int head = 0, tail = 1; head < tail; head++) {
        for (Wall heading = WALL_LEFT; heading <= WALL_FAR; heading++) {
            const Cell next = cell_towards(queue[head].cell, heading);
            if (!cell_in_room(next) || seen.has[cell_index(next)])
                continue;
            const Brick brick = game->room.bricks[cell_index(next)];
            if (gives_way(brick, heading))
                return way_to_face(&game->ball, queue[head].cell, next, queue[head].moves);
            if (!brick_is_solid(brick)) {
                seen.has[cell_index(next)] = true;
                queue[tail].cell = next;
                queue[tail++].moves = queue[head].moves + 1;
            }
        }
    }
    return 0;
}

double game_outlook(const Game *game)
{
    return UNITS_PER_HIT * game_hits_left(game) + way_to_next_hit(game);
}
