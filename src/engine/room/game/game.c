#include "engine/room/game/game.h"

#include <string.h>

#include "engine/room/game/bonuses.h"
#include "engine/room/game/cells.h"
#include "engine/room/game/hits.h"
#include "engine/room/game/restless.h"

static const double SECONDS_PER_STEP = 1 / STEPS_PER_SECOND;

static int count_bricks_left(const Game *game)
{
    int count = 0;
    for (BrickType type = BRICK_PLAIN; type < BRICK_BOUNCY; type++)
        count += game->census[type];
    for (int index = 0; index < game->waiting_count; index++)
        count += brick_is_breakable(game->waiting[index].brick);
    return count;
}

/* Works out the count and the state, after anything that may change them. */
static void judge(Game *game)
{
    game->bricks_left = count_bricks_left(game);
    GameState state = game_has_ball(game) ? GAME_PLAYING : GAME_LOST;
    if (game->winnable && game->bricks_left == 0)
        state = GAME_WON;
    if (state == game->state)
        return;

    game->state = state;
    game->state_step = game->step;
    if (state == GAME_WON) {
        game->score += (uint32_t)rules_points_for_win(game_seconds(game));
        game_announce(game, EVENT_WON);
    } else if (state == GAME_LOST) {
        game->lives -= game->lives > 0;
        game_announce(game, EVENT_LOST);
    }
}

static bool is_in_room(Vec3 point)
{
    return point.x >= 0 && point.x <= ROOM_UNITS && point.y >= 0 && point.y <= ROOM_UNITS &&
           point.z >= 0 && point.z <= ROOM_UNITS;
}

static void fly_in_room(Game *game)
{
    const double weight = game_has_bonus(game, BONUS_HEAVY) ? 2 : 1;
    const double pace = game_has_bonus(game, BONUS_SLOW) ? 0.5 : 1;
    Vec3 gravity = vec3(0, 0, 0);
    gravity.along[wall_axis(game->down)] = wall_sign(game->down) * weight * game->room.gravity;

    Flight flight = flight_begin(&game->ball, gravity, pace * SECONDS_PER_STEP);
    Contact contact;
    while (!game->burst && flight_next_contact(&flight, &game->obstacles, &contact))
        game_hit(game, &flight, &contact);

    if (!is_in_room(game->ball.position)) {
        game->escaped = true;
        game->escape_step = game->step;
    }
}

static void play_with_ball(Game *game)
{
    game->down = game_down_after_pull(game, game->pull);
    fly_in_room(game);
    game_take_bonus(game);
    game_admit_waiting(game);
    if (game->step % STEPS_PER_TICK == 0) {
        game_tick_bonuses(game);
        game_tick_bricks(game);
    }
    if (game->events || !game_has_ball(game))
        judge(game);
}

void game_step(Game *game, Wall pull)
{
    Ball *ball = &game->ball;
    game->step++;
    game->events = 0;
    if (pull != WALL_NONE)
        game->pull = pull;
    if (game_has_ball(game))
        play_with_ball(game);
    else if (game->escaped)
        ball->position = vec3_add(ball->position, vec3_scale(ball->velocity, SECONDS_PER_STEP));
}

void game_next_ball(Game *game)
{
    game_end_bonuses(game);
    game->escaped = game->burst = false;
    game->ball = (Ball){.position = cell_centre(game->room.start), .radius = game->room.radius};
    game->pull = game->down = WALL_BOTTOM;

    /* Whatever has moved into the start cell steps back until the ball has left. */
    const Arrival squatter = placement_of_cell(&game->room, cell_index(game->room.start));
    game_put(game, (Arrival){.cell = squatter.cell});
    game_admit_waiting(game);
    if (!brick_is_empty(squatter.brick))
        game_place(game, squatter);
    judge(game);
}

/* All of the room but its cells and walls. */
static void take_settings(Game *game, const Room *room)
{
    Room taken = room_within_limits(room);
    memcpy(taken.bricks, game->room.bricks, sizeof taken.bricks);
    memcpy(taken.holes, game->room.holes, sizeof taken.holes);
    game->room = taken;
    game->winnable = room_count_breakable(room) > 0;
}

static void place_if_changed(Game *game, Arrival before, Arrival after)
{
    if (!brick_equal(before.brick, after.brick))
        game_place(game, after);
}

void game_edit(Game *game, const Room *before, const Room *after)
{
    take_settings(game, after);
    game_resize_ball(game, game_ball_radius(game));
    game_admit_waiting(game);

    for (int index = 0; index < ROOM_CELLS; index++)
        place_if_changed(game, placement_of_cell(before, index), placement_of_cell(after, index));
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        for (int square = 0; square < ROOM_SIDE * ROOM_SIDE; square++) {
            const Tile tile = {wall, square / ROOM_SIDE, square % ROOM_SIDE};
            place_if_changed(game, placement_of_tile(before, tile), placement_of_tile(after, tile));
        }
    }
    judge(game);
}

/* The ball is put down in the void, and the room is built around it. */
void game_start(Game *game, const Room *room)
{
    Room nothing = {0};
    memset(nothing.holes, true, sizeof nothing.holes);
    *game = (Game){
        .room = nothing,
        .ball.position = cell_centre(room_within_limits(room).start),
        .pull = WALL_BOTTOM,
        .down = WALL_BOTTOM,
        .lives = LIVES_AT_START,
    };
    game_edit(game, &nothing, room);
}
