#include "engine/room/game/game.h"

#include <string.h>

#include "engine/room/game/cells.h"

static const double SECONDS_PER_STEP = 1 / STEPS_PER_SECOND;

/* Works out the count and the state, after anything that may change them. */
static void judge(Game *game)
{
    game->bricks_left = room_count_breakable(&game->room);
    for (int index = 0; index < game->waiting_count; index++)
        game->bricks_left += brick_is_breakable(game->waiting[index].brick);

    GameState state = game->escaped ? GAME_LOST : GAME_PLAYING;
    if (game->winnable && game->bricks_left == 0)
        state = GAME_WON;
    if (state != game->state) {
        game->state = state;
        game->state_step = game->step;
    }
}

static void hit(Game *game, const Contact *contact)
{
    ball_bounce(&game->ball, contact->normal, game->room.elasticity);

    const Brick brick = room_brick(&game->room, contact->cell);
    if (!brick_is_breakable(brick))
        return;
    const Brick left = brick_leaves_bonus(brick) ? brick_make_bonus(brick.colour) : (Brick){0};
    game_place(game, (Placement){contact->cell, left});
    judge(game);
}

static void take_bonus(Game *game)
{
    const Cell cell = cell_nearest(game->ball.position);
    if (brick_is_bonus(room_brick(&game->room, cell)))
        game_place(game, (Placement){.cell = cell});
}

static bool is_in_room(Vec3 point)
{
    return point.x >= 0 && point.x <= ROOM_UNITS && point.y >= 0 && point.y <= ROOM_UNITS &&
           point.z >= 0 && point.z <= ROOM_UNITS;
}

static void fly_in_room(Game *game)
{
    Vec3 gravity = vec3(0, 0, 0);
    gravity.along[wall_axis(game->pull)] = wall_sign(game->pull) * (double)game->room.gravity;

    Flight flight = flight_begin(&game->ball, gravity, SECONDS_PER_STEP);
    Contact contact;
    while (flight_next_contact(&flight, &game->obstacles, &contact))
        hit(game, &contact);
    take_bonus(game);

    if (!is_in_room(game->ball.position)) {
        game->escaped = true;
        game->escape_step = game->step;
        judge(game);
    }
    game_admit_waiting(game);
}

void game_step(Game *game, Wall pull)
{
    Ball *ball = &game->ball;
    game->step++;
    if (pull != WALL_NONE)
        game->pull = pull;
    if (game->escaped)
        ball->position = vec3_add(ball->position, vec3_scale(ball->velocity, SECONDS_PER_STEP));
    else
        fly_in_room(game);
}

static bool ball_overlaps_obstacle(const Game *game)
{
    const Cell home = cell_nearest(game->ball.position);
    for (int around = 0; around < 3 * 3 * 3; around++) {
        const Cell cell = cell_make(home.x + around % 3 - 1, home.y + around / 3 % 3 - 1,
                                    home.z + around / 9 - 1);
        if (obstacles_has(&game->obstacles, cell) &&
            cell_overlaps_ball(cell, game->ball.position, game->ball.radius))
            return true;
    }
    return false;
}

/* Any ball fits within the cell that its centre is in, so that is where one without space goes. */
static void make_space_for_ball(Game *game)
{
    if (game->escaped || !ball_overlaps_obstacle(game))
        return;

    const Vec3 centre = cell_centre(cell_nearest(game->ball.position));
    const double slack = CELL_UNITS / 2.0 - game->ball.radius;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double offset = game->ball.position.along[axis] - centre.along[axis];
        if (fabs(offset) > slack)
            game->ball.position.along[axis] = centre.along[axis] + (offset > 0 ? slack : -slack);
    }
}

/* All of the room but its cells and walls. */
static void take_settings(Game *game, const Room *room)
{
    Room taken = room_within_limits(room);
    memcpy(taken.bricks, game->room.bricks, sizeof taken.bricks);
    memcpy(taken.holes, game->room.holes, sizeof taken.holes);
    game->room = taken;
    game->ball.radius = taken.radius;
    game->winnable = room_count_breakable(room) > 0;
}

static void place_if_changed(Game *game, Placement before, Placement after)
{
    if (!brick_equal(before.brick, after.brick))
        game_place(game, after);
}

void game_edit(Game *game, const Room *before, const Room *after)
{
    take_settings(game, after);
    make_space_for_ball(game);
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
    };
    game_edit(game, &nothing, room);
}

int game_trace(const Room *room, Vec3 *points, int most)
{
    Game game;
    game_start(&game, room);
    int count = 0;
    while (count < most) {
        points[count++] = game.ball.position;
        if (game.state != GAME_PLAYING)
            break;
        game_step(&game, WALL_NONE);
    }
    return count;
}
