/* The physics, checked through whole games against geometry that shares no code with it. */
#include <glib.h>

#include "engine/base/random.h"
#include "games.h"

#define TOLERANCE 1e-7

static const double step_seconds = 1 / STEPS_PER_SECOND;

static double distance_to_box(Vec3 point, Vec3 low, Vec3 high)
{
    Vec3 nearest;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        nearest.along[axis] = CLAMP(point.along[axis], low.along[axis], high.along[axis]);
    return vec3_length(vec3_sub(point, nearest));
}

/* To the nearest brick, or wall tile taken as a square of no thickness. */
static double distance_to_room(const Room *room, Vec3 point)
{
    double nearest = INFINITY;
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Cell cell = cell_from_index(index);
        const Vec3 low = vec3(cell.x * 20, cell.y * 20, cell.z * 20);
        if (fabs(low.x + 10 - point.x) > 30 || fabs(low.y + 10 - point.y) > 30)
            continue;
        const Vec3 high = vec3_add(low, vec3(20, 20, 20));
        if (brick_is_solid(room->bricks[index]) && !brick_is_faded(room->bricks[index]))
            nearest = fmin(nearest, distance_to_box(point, low, high));

        for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
            if (cell_in_room(cell_towards(cell, wall)) ||
                room_has_hole(room, tile_facing(cell, wall)))
                continue;
            Vec3 from = low;
            Vec3 to = high;
            from.along[wall / 2] = to.along[wall / 2] = wall % 2 ? 120 : 0;
            nearest = fmin(nearest, distance_to_box(point, from, to));
        }
    }
    return nearest;
}

static double energy(const Game *game)
{
    const double depth = game->ball.position.along[wall_axis(game->pull)] * wall_sign(game->pull);
    return vec3_dot(game->ball.velocity, game->ball.velocity) / 2 - game->room.gravity * depth;
}

/* A third of the values are at a limit. */
static float random_setting(Random *random, double high)
{
    return (float)fmin(fmax(random_between(random, -0.25 * high, 1.25 * high), 0), high);
}

static Room random_room(Random *random, int percent_holes, int percent_breakable)
{
    Room room = room_empty();
    room.radius = (uint8_t)(1 + random_below(random, RADIUS_MAX));
    room.elasticity = random_setting(random, 1);
    room.gravity = random_setting(random, GRAVITY_MAX);
    room.start = cell_from_index(random_below(random, ROOM_CELLS));

    const int percent_bricks = random_below(random, 60);
    for (int index = 0; index < ROOM_CELLS; index++) {
        const bool breakable = random_below(random, 100) < percent_breakable;
        if (random_below(random, 100) < percent_bricks)
            room.bricks[index] = brick_make(breakable ? BRICK_PLAIN : BRICK_UNBREAKABLE, 4, false);
        room.holes[index / 36][index / 6 % 6][index % 6] =
            random_below(random, 100) < percent_holes;
    }
    return room;
}

static void steer_now_and_then(Game *game, Random *random, int steps)
{
    if (random_below(random, steps) == 0)
        game->pull = (Wall)random_below(random, WALL_COUNT);
}

static Room unbreakable_floor(void)
{
    Room room = room_empty();
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (cell_from_index(index).y == 4)
            room.bricks[index] = brick_make(BRICK_UNBREAKABLE, 4, false);
    }
    return room;
}

static void assert_left_by_a_hole(const Game *game)
{
    bool by_hole = false;
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        const double beyond = (game->ball.position.along[wall / 2] - 60) * wall_sign(wall) - 60;
        if (beyond <= 0)
            continue;
        const double seconds = beyond / fabs(game->ball.velocity.along[wall / 2]);
        const Vec3 crossing =
            vec3_sub(game->ball.position, vec3_scale(game->ball.velocity, seconds));
        by_hole |= room_has_hole(&game->room, tile_facing(cell_nearest(crossing), wall));
    }
    g_assert_true(by_hole);
}

static void test_never_tunnels_or_gains_energy(void)
{
    Random random = {1};
    int escapes = 0;
    for (int round = 0; round < 300; round++) {
        const Room room = random_room(&random, round % 3 * 15, round % 2 * 50);
        const int patience = 5 + random_below(&random, 150);
        Game game;
        game_start(&game, &room);

        while (game.step < 700 && !game.escaped) {
            steer_now_and_then(&game, &random, patience);
            const Game before = game;
            game_step(&game, WALL_NONE);

            const double moved = vec3_length(vec3_sub(game.ball.position, before.ball.position));
            g_assert_cmpfloat(moved, <, 9);
            g_assert_cmpfloat(energy(&game), <=, energy(&before) + TOLERANCE);
            if (game.escaped)
                assert_left_by_a_hole(&game);
            else
                g_assert_cmpfloat(distance_to_room(&game.room, game.ball.position), >,
                                  room.radius - TOLERANCE);
        }
        escapes += game.escaped;
    }
    g_assert_cmpint(escapes, >, 50);
}

/* Only a kick, or a bonus that changes gravity or the ball's size, may add energy. */
static bool rules_leave_energy_alone(const Game *before, const Game *after)
{
    return !game_has_event(after, EVENT_KICK) && before->ball.radius == after->ball.radius &&
           !game_has_bonus(before, BONUS_HEAVY) && after->down == after->pull;
}

static void test_no_rule_lets_the_ball_tunnel(void)
{
    Random random = {5};
    unsigned events = 0;
    for (int round = 0; round < 150; round++) {
        Room room = room_of_everything(&random);
        room.radius = (uint8_t)(1 + round % RADIUS_MAX);
        room.elasticity = random_setting(&random, 1);
        room.gravity = random_setting(&random, GRAVITY_MAX);
        Game game;
        game_start(&game, &room);

        while (game.step < 2000) {
            steer_now_and_then(&game, &random, 40);
            const Game before = game;
            game_step(&game, WALL_NONE);
            events |= game.events;
            if (rules_leave_energy_alone(&before, &game))
                g_assert_cmpfloat(energy(&game), <=, energy(&before) + TOLERANCE);
            if (game.escaped)
                assert_left_by_a_hole(&game);
            if (!game_has_ball(&game))
                game_next_ball(&game);
            g_assert_cmpfloat(distance_to_room(&game.room, game.ball.position), >,
                              game.ball.radius - TOLERANCE);
            if (game.waiting_count == 0)
                g_assert_cmpint(game.bricks_left, ==, room_count_breakable(&game.room));
        }
    }
    g_assert_cmphex(events | 1U << EVENT_WON, ==, (1U << EVENT_COUNT) - 1);
}

static void test_elasticity_1_keeps_energy(void)
{
    Random random = {2};
    for (int round = 0; round < 100; round++) {
        Room room = random_room(&random, 0, 20);
        room.elasticity = 1;
        Game game;
        game_start(&game, &room);
        game.ball.velocity = vec3(random_between(&random, -99, 99), 0, round);

        const double at_first = energy(&game);
        while (game.step < 5000)
            game_step(&game, WALL_NONE);
        g_assert_cmpfloat_with_epsilon(energy(&game), at_first, 1e-3);
    }
}

/* A ball may stand still only where the room holds it up: a nudge downwards must overlap something
 * whichever way it leans. */
static void assert_held_up(const Game *game)
{
    const int down = (int)wall_axis(game->pull);
    for (int lean = 0; lean < 9; lean++) {
        const int row = lean / 3;
        Vec3 nudged = game->ball.position;
        nudged.along[down] += 0.01 * wall_sign(game->pull);
        nudged.along[(down + 1) % 3] += 0.01 * (lean % 3 - 1);
        nudged.along[(down + 2) % 3] += 0.01 * (row - 1);
        g_assert_cmpfloat(distance_to_room(&game->room, nudged), <, game->ball.radius);
    }
}

static void test_never_sticks(void)
{
    Random random = {3};
    int rests = 0;
    for (int round = 0; round < 600; round++) {
        Room room = random_room(&random, round % 2 * 10, 0);
        room.elasticity *= room.elasticity;
        room.gravity = fmaxf(room.gravity, 5);
        Game game;
        game_start(&game, &room);

        for (int still = 0; game.step < 2000 && !game.escaped;) {
            const Wall pull = game.pull;
            const Vec3 before = game.ball.position;
            steer_now_and_then(&game, &random, 40);
            game_step(&game, WALL_NONE);

            const bool moved = vec3_length(vec3_sub(game.ball.position, before)) > 1e-9;
            still = moved || pull != game.pull ? 0 : still + 1;
            if (still == 3) {
                assert_held_up(&game);
                rests++;
            }
        }
    }
    g_assert_cmpint(rests, >, 500);
}

static void test_falls_on_a_parabola(void)
{
    const Room room = room_empty();
    Game game;
    game_start(&game, &room);
    while (game.step < 60)
        game_step(&game, WALL_NONE);

    const double seconds = 60 * step_seconds;
    g_assert_cmpfloat_with_epsilon(game.ball.position.y, 30 + 120 * seconds * seconds / 2, 1e-9);
    g_assert_cmpfloat_with_epsilon(game.ball.velocity.y, 120 * seconds, 1e-9);
}

static void test_bounces_die_down(void)
{
    Room room = room_empty();
    room.elasticity = 0.5F;
    Game game;
    game_start(&game, &room);
    while (game.ball.velocity.y >= 0)
        game_step(&game, WALL_NONE);
    while (game.ball.velocity.y < 0)
        game_step(&game, WALL_NONE);
    g_assert_cmpfloat_with_epsilon(114 - game.ball.position.y, (114 - 30) / 4.0, 0.02);

    while (game.step < 1000)
        game_step(&game, WALL_NONE);
    g_assert_cmpfloat_with_epsilon(game.ball.position.y, 114, 1e-3);
    g_assert_cmpfloat(vec3_length(game.ball.velocity), ==, 0);
}

static void test_rolls_over_seams(void)
{
    Random random = {4};
    for (int round = 0; round < 500; round++) {
        Room room = round % 2 ? unbreakable_floor() : room_empty();
        room.radius = (uint8_t)(1 + round % RADIUS_MAX);
        room.elasticity = random_setting(&random, 1);
        room.gravity = random_setting(&random, GRAVITY_MAX);
        Game game;
        game_start(&game, &room);

        /* Some rounds roll along a seam, and some through the points where four bricks meet. */
        const Vec3 start = vec3(20, (round % 2 ? 80 : 120) - room.radius, 20);
        const double speed = random_between(&random, 20, 400);
        const double slant = CLAMP(round % 5 - 1.5, 0, 2) / 2;
        game.ball.position = start;
        game.ball.velocity = vec3(speed, 0, speed * slant);
        while (game.ball.position.x < 100) {
            game_step(&game, WALL_NONE);
            const Vec3 move = vec3_scale(vec3(speed, 0, speed * slant), game.step * step_seconds);
            const Vec3 error = vec3_sub(game.ball.position, vec3_add(start, move));
            g_assert_cmpfloat(vec3_length(error), <, TOLERANCE);
        }
    }
}

/* Without gravity, a ball of radius 5 thrown from there has that velocity after its first bounce.
 */
static void assert_bounce(Room room, Vec3 from, Vec3 velocity, Vec3 expected)
{
    room.radius = 5;
    room.gravity = 0;
    room.elasticity = 1;
    Game game;
    game_start(&game, &room);
    game.ball.position = from;
    game.ball.velocity = velocity;
    while (game.step < 100 && vec3_length(vec3_sub(game.ball.velocity, velocity)) < TOLERANCE)
        game_step(&game, WALL_NONE);
    g_assert_cmpfloat(vec3_length(vec3_sub(game.ball.velocity, expected)), <, TOLERANCE);
}

static void test_faces_edges_and_corners(void)
{
    Room room = room_empty();
    room.bricks[cell_index(cell_make(3, 3, 3))] = brick_make(BRICK_UNBREAKABLE, 4, false);
    const Vec3 down = vec3(0, 100, 0);
    assert_bounce(room, vec3(65, 30, 65), vec3(5, 100, 0), vec3(5, -100, 0));
    /* The normals are (-3, -4, 0) / 5 and (-2.4, -4, -1.8) / 5. */
    assert_bounce(room, vec3(57, 30, 65), down, vec3(-96, -28, 0));
    assert_bounce(room, vec3(57.6, 30, 58.2), down, vec3(-76.8, -28, -57.6));
}

static void test_rims_of_holes(void)
{
    const Vec3 down = vec3(0, 100, 0);
    Room room = room_empty();
    room.holes[WALL_BOTTOM][2][2] = 1;
    assert_bounce(room, vec3(57, 90, 50), down, vec3(-96, -28, 0));
    assert_bounce(room, vec3(54, 90, 50), down, down);

    /* No rim is left between two holes, and an L of three has a corner that points inwards. */
    room.holes[WALL_BOTTOM][2][3] = room.holes[WALL_BOTTOM][3][2] = 0xFF;
    assert_bounce(room, vec3(60, 90, 50), down, down);
    assert_bounce(room, vec3(57.6, 90, 58.2), down, vec3(-76.8, -28, -57.6));

    /* Nor is one left where the holes of two walls meet. */
    room.holes[WALL_BOTTOM][2][5] = room.holes[WALL_RIGHT][5][2] = 1;
    assert_bounce(room, vec3(100, 100, 50), vec3(70, 70, 0), vec3(70, 70, 0));
}

static void test_speed_is_limited(void)
{
    Room room = room_empty();
    room.radius = RADIUS_MIN;
    room.elasticity = 1;
    room.gravity = GRAVITY_MAX;
    Game game;
    game_start(&game, &room);
    while (game.step < 5000) {
        game_step(&game, game.ball.velocity.y < 0 ? WALL_TOP : WALL_BOTTOM);
        g_assert_cmpfloat(fabs(game.ball.velocity.y), <, BALL_SPEED_MAX + 15);
    }
    g_assert_cmpfloat(fabs(game.ball.velocity.y), >, BALL_SPEED_MAX);
    g_assert_false(game.escaped);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ball/falls-on-a-parabola", test_falls_on_a_parabola);
    g_test_add_func("/ball/bounces-die-down", test_bounces_die_down);
    g_test_add_func("/ball/rolls-over-seams", test_rolls_over_seams);
    g_test_add_func("/ball/faces-edges-and-corners", test_faces_edges_and_corners);
    g_test_add_func("/ball/rims-of-holes", test_rims_of_holes);
    g_test_add_func("/ball/speed-is-limited", test_speed_is_limited);
    g_test_add_func("/ball/never-tunnels-or-gains-energy", test_never_tunnels_or_gains_energy);
    g_test_add_func("/ball/no-rule-lets-it-tunnel", test_no_rule_lets_the_ball_tunnel);
    g_test_add_func("/ball/elasticity-1-keeps-energy", test_elasticity_1_keeps_energy);
    g_test_add_func("/ball/never-sticks", test_never_sticks);
    return g_test_run();
}
