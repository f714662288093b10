#include <glib.h>

#include "engine/base/random.h"
#include "games.h"

static void edit(Game *game, Room *room, Room after)
{
    game_edit(game, room, &after);
    *room = after;
}

static void test_rolling_onto_a_brick_breaks_it(void)
{
    Game game = played(with(with(room_empty(), BELOW, UNBREAKABLE), cell_make(3, 4, 2), PLAIN), 0);
    game.ball.position.y = 80 - 6;
    game.ball.velocity.x = 8 * STEPS_PER_SECOND / 10;
    run(&game, WALL_NONE, 12);
    g_assert_cmpint(game.bricks_left, ==, 1);
    run(&game, WALL_NONE, 2);
    g_assert_cmpint(game.bricks_left, ==, 0);
}

static void test_bonuses(void)
{
    const Game through = played(with(room_empty(), BELOW, brick_make_bonus(9)), 80);
    g_assert_true(same_place(through.ball.position, played(room_empty(), 80).ball.position));
    g_assert_true(holds(&through, BELOW, (Brick){0}));

    Game game = played(with(room_empty(), BELOW, brick_make(BRICK_PLAIN, 9, true)), 70);
    g_assert_true(holds(&game, BELOW, brick_make_bonus(9)));
    g_assert_cmpint(game.state, ==, GAME_WON);
    run(&game, WALL_NONE, 200);
    g_assert_true(holds(&game, BELOW, (Brick){0}));
}

static void test_a_lost_ball_flies_straight(void)
{
    Game game = played(with_hole_below(room_empty()), 0);
    while (game.ball.position.y <= ROOM_UNITS) {
        g_assert_cmpint(game.state, ==, GAME_PLAYING);
        game_step(&game, WALL_NONE);
    }
    g_assert_cmpint(game.state, ==, GAME_LOST);

    const Ball lost = game.ball;
    run(&game, WALL_TOP, 364);
    g_assert_true(same_place(game.ball.velocity, lost.velocity));
    g_assert_cmpfloat_with_epsilon(game.ball.position.y, lost.position.y + 5 * lost.velocity.y,
                                   1e-6);
}

static void test_a_win_stands_when_the_ball_then_leaves(void)
{
    Room room = with_hole_below(with(room_empty(), BELOW, PLAIN));
    Game game = played(room, 400);
    g_assert_true(game.escaped);
    g_assert_cmpint(game.state, ==, GAME_WON);

    edit(&game, &room, with(room, ASIDE, PLAIN));
    g_assert_cmpint(game.state, ==, GAME_LOST);
}

static void test_start_inside_a_brick(void)
{
    Game game = played(with(room_empty(), START, PLAIN), 1);
    g_assert_true(holds(&game, START, (Brick){0}));
    g_assert_cmpint(game.bricks_left, ==, 1);
    run(&game, WALL_NONE, 45);
    g_assert_true(holds(&game, START, PLAIN));
    g_assert_cmpint(game.state, ==, GAME_PLAYING);
}

static void test_any_bytes_are_safe(void)
{
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Room rooms[2];
        for (size_t byte = 0; byte < sizeof rooms; byte++)
            ((uint8_t *)rooms)[byte] = (uint8_t)random_next(&random);
        if (round % 2)
            rooms[0].gravity = rooms[1].elasticity = NAN;

        Game game = played(rooms[0], 50);
        for (int turn = 0; turn < 6; turn++) {
            game_edit(&game, &rooms[turn % 2], &rooms[1 - turn % 2]);
            run(&game, (Wall)turn, 20);
        }
        g_assert_true(isfinite(vec3_length(game.ball.position)));
    }
}

static void test_edits_leave_broken_bricks_alone(void)
{
    Room room = with(room_empty(), BELOW, PLAIN);
    Game game = played(room, 70);
    g_assert_cmpint(game.state, ==, GAME_WON);

    edit(&game, &room, with(room, ASIDE, PLAIN));
    g_assert_true(holds(&game, ASIDE, PLAIN));
    g_assert_true(holds(&game, BELOW, (Brick){0}));
    g_assert_cmpint(game.state, ==, GAME_PLAYING);

    edit(&game, &room, room_empty());
    g_assert_true(holds(&game, ASIDE, (Brick){0}));
    g_assert_cmpint(game.state, ==, GAME_PLAYING);
}

static void test_a_brick_waits_for_the_ball(void)
{
    Room room = room_empty();
    Game game = played(room, 3000);
    edit(&game, &room, with(room, FLOOR, PLAIN));
    edit(&game, &room, with(room, FLOOR, UNBREAKABLE));
    run(&game, WALL_NONE, 100);
    g_assert_true(holds(&game, FLOOR, (Brick){0}));
    g_assert_cmpint(game.bricks_left, ==, 0);

    Game undone = game;
    const Room empty = room_empty();
    game_edit(&undone, &room, &empty);
    run(&undone, WALL_TOP, 100);
    g_assert_true(holds(&undone, FLOOR, (Brick){0}));

    while (game.ball.position.y > 100 - 6) {
        g_assert_true(holds(&game, FLOOR, (Brick){0}));
        game_step(&game, WALL_TOP);
    }
    g_assert_true(holds(&game, FLOOR, UNBREAKABLE));
}

static void test_holes_open_and_close(void)
{
    const Tile tile = {WALL_BOTTOM, 2, 2};
    Room room = room_empty();
    Game game = played(room, 3000);
    edit(&game, &room, with_hole_below(room));
    run(&game, WALL_NONE, 10);
    g_assert_cmpfloat(game.ball.position.y, >, 115);

    edit(&game, &room, room_empty());
    g_assert_true(room_has_hole(&game.room, tile));
    run(&game, WALL_TOP, 40);
    g_assert_false(room_has_hole(&game.room, tile));
    run(&game, WALL_BOTTOM, 300);
    g_assert_cmpint(game.state, ==, GAME_PLAYING);
}

static void test_settings_change_at_once(void)
{
    Room room = room_empty();
    Game game = played(room, 3000);
    Room after = room;
    after.radius = 200;
    after.gravity = 728;
    after.elasticity = 0;
    edit(&game, &room, after);
    g_assert_true(same_place(game.ball.position, vec3(50, 120 - RADIUS_MAX, 50)));

    game_step(&game, WALL_TOP);
    g_assert_cmpfloat_with_epsilon(game.ball.velocity.y, -10, 1e-9);
    run(&game, WALL_TOP, 45);
    g_assert_cmpfloat_with_epsilon(game.ball.position.y, RADIUS_MAX, 1e-9);
}

/* Thousands of bounces off edges magnify a difference in any last bit. The numbers are this code's
 * own: they catch a compiler that rounds otherwise, and a change that would spoil old replays. */
static void test_same_bits_everywhere(void)
{
    Random random = {5};
    Room room = room_empty();
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (random_below(&random, 4) == 0)
            room.bricks[index] = index % 3 ? UNBREAKABLE : PLAIN;
    }
    Game game = played(room, 0);
    for (int turn = 0; turn < 2000; turn++)
        run(&game, (Wall)random_below(&random, WALL_COUNT), 37);
    g_test_message("%a, %a, %a", game.ball.position.x, game.ball.position.y, game.ball.position.z);
    const Vec3 recorded = vec3(0x1.dba3c1a07ec0cp+4, 0x1.e3378a4fdc432p+5, 0x1.0bff10ba9dcb8p+6);
    g_assert_true(same_place(game.ball.position, recorded));
}

/* The same for every type and bonus. If this fails, RULES_VERSION must go up. */
static void test_same_rules_everywhere(void)
{
    Random random = {6};
    uint32_t scores = 0;
    double places = 0;
    for (int round = 0; round < 50; round++) {
        Game game = played(room_of_everything(&random), 0);
        for (int turn = 0; turn < 200; turn++) {
            run(&game, (Wall)random_below(&random, WALL_COUNT), 37);
            if (game.state == GAME_LOST)
                game_next_ball(&game);
        }
        scores += game.score;
        places += vec3_length(game.ball.position);
    }
    g_test_message("%u, %a", scores, places);
    g_assert_cmpint(RULES_VERSION, ==, 1);
    g_assert_cmpuint(scores, ==, 101100);
    g_assert_true(places == 0x1.3e0de8cc402fp+12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/rolling-onto-a-brick-breaks-it", test_rolling_onto_a_brick_breaks_it);
    g_test_add_func("/game/bonuses", test_bonuses);
    g_test_add_func("/game/a-lost-ball-flies-straight", test_a_lost_ball_flies_straight);
    g_test_add_func("/game/a-win-stands", test_a_win_stands_when_the_ball_then_leaves);
    g_test_add_func("/game/start-inside-a-brick", test_start_inside_a_brick);
    g_test_add_func("/game/any-bytes-are-safe", test_any_bytes_are_safe);
    g_test_add_func("/game/edits-leave-broken-bricks-alone", test_edits_leave_broken_bricks_alone);
    g_test_add_func("/game/a-brick-waits-for-the-ball", test_a_brick_waits_for_the_ball);
    g_test_add_func("/game/holes-open-and-close", test_holes_open_and_close);
    g_test_add_func("/game/settings-change-at-once", test_settings_change_at_once);
    g_test_add_func("/game/same-bits-everywhere", test_same_bits_everywhere);
    g_test_add_func("/game/same-rules-everywhere", test_same_rules_everywhere);
    return g_test_run();
}
