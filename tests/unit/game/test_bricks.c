/* What each brick type does. */
#include <glib.h>

#include "games.h"

#define OF_TYPE(type) brick_make(type, 7, false)

static void run_ticks(Game *game, int ticks)
{
    run(game, WALL_NONE, ticks * STEPS_PER_TICK);
}

static void run_until(Game *game, GameEvent event)
{
    const uint32_t limit = game->step + 1000;
    do {
        game_step(game, WALL_NONE);
        g_assert_cmpuint(game->step, <, limit);
    } while (!game_has_event(game, event));
}

static void test_plain_and_unbreakable(void)
{
    Game game = played(with(room_empty(), BELOW, PLAIN), 70);
    g_assert_cmpfloat(game.ball.velocity.y, <, 0);
    g_assert_cmpint(game.state, ==, GAME_WON);
    g_assert_cmpuint(game.score, ==, 10 + 500 + 1200);

    game = played(with(room_empty(), BELOW, UNBREAKABLE), 2000);
    g_assert_true(holds(&game, BELOW, UNBREAKABLE));
    g_assert_cmpint(game.state, ==, GAME_PLAYING);
}

static void test_several_hits(void)
{
    Room room = with(room_empty(), BELOW, brick_make(BRICK_ARMOURED, 7, true));
    room.elasticity = 0;
    Game game = played(room, 0);
    run_until(&game, EVENT_CRACK);

    /* A ball that lies on it wears it down, but not at once. */
    run_ticks(&game, 3);
    g_assert_true(holds(&game, BELOW, brick_make(BRICK_TOUGH, 7, true)));
    run_until(&game, EVENT_CRACK);
    g_assert_true(holds(&game, BELOW, brick_make(BRICK_PLAIN, 7, true)));
    run_until(&game, EVENT_BREAK);
    g_assert_true(holds(&game, BELOW, brick_make_bonus(7)));
}

static void test_glass(void)
{
    const Game game = played(with(room_empty(), BELOW, OF_TYPE(BRICK_GLASS)), 80);
    g_assert_cmpint(game.state, ==, GAME_WON);
    g_assert_cmpfloat_with_epsilon(game.ball.position.y, played(room_empty(), 80).ball.position.y,
                                   0.05);
}

static void test_explosive(void)
{
    Room room = with(room_empty(), BELOW, OF_TYPE(BRICK_EXPLOSIVE));
    room = with(room, cell_make(3, 5, 2), OF_TYPE(BRICK_ARMOURED));
    room = with(room, cell_make(2, 4, 4), OF_TYPE(BRICK_EXPLOSIVE));
    room = with(room, cell_make(4, 4, 4), OF_TYPE(BRICK_ONE_SIDED));
    room = with(room, cell_make(1, 4, 2), UNBREAKABLE);
    room = with(room, cell_make(0, 4, 2), PLAIN); /* sheltered */
    room = with(room, cell_make(5, 4, 2), PLAIN); /* too far */
    Game game = played(room, 0);
    run_until(&game, EVENT_BLAST);
    g_assert_true(holds(&game, cell_make(3, 5, 2), (Brick){0}));
    run_ticks(&game, 4);
    g_assert_cmpint(game.bricks_left, ==, 2);
    g_assert_true(holds(&game, cell_make(0, 4, 2), PLAIN));
    g_assert_true(holds(&game, cell_make(5, 4, 2), PLAIN));
}

static void test_blinking(void)
{
    const Room room = with(with(room_empty(), ASIDE, brick_make(BRICK_BLINKING, 8, false)), BELOW,
                           brick_make(BRICK_BLINKING, 9, false));
    Game game = played(room, 80);
    g_assert_cmpfloat(game.ball.position.y, >, 90);
    g_assert_cmpint(game.bricks_left, ==, 2);
    g_assert_true(brick_is_faded(room_brick(&game.room, BELOW)));
    g_assert_false(brick_is_faded(room_brick(&game.room, ASIDE)));
    run_ticks(&game, 30);
    g_assert_true(brick_is_faded(room_brick(&game.room, ASIDE)));
    run_ticks(&game, 25);
    g_assert_false(brick_is_faded(room_brick(&game.room, ASIDE)));
}

static void test_sliding(void)
{
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        const BrickType type = (BrickType)(BRICK_SLIDING_X + axis);
        Cell cell = cell_make(0, 0, 0);
        cell.along[axis] = 3;
        Room room = with(room_empty(), cell, OF_TYPE(type));
        cell.along[axis] = 2;
        Game game = played(with(room, cell, OF_TYPE(type)), 0);

        static const int rear[] = {3, 4, 4, 3, 2, 1, 0, 0, 1};
        for (size_t second = 0; second < G_N_ELEMENTS(rear); second++) {
            run_ticks(&game, 18);
            cell.along[axis] = rear[second];
            g_assert_true(brick_is_of_type(room_brick(&game.room, cell), type));
            cell.along[axis]++;
            g_assert_true(brick_is_of_type(room_brick(&game.room, cell), type));
        }
    }
}

static void test_falling(void)
{
    Room room = with(room_empty(), ASIDE, OF_TYPE(BRICK_FALLING));
    room.holes[WALL_BOTTOM][5][5] = 1;
    Game game = played(room, 300);
    g_assert_true(holds(&game, cell_make(5, 5, 5), OF_TYPE(BRICK_FALLING)));
    run(&game, WALL_LEFT, 300);
    g_assert_true(holds(&game, cell_make(0, 5, 5), OF_TYPE(BRICK_FALLING)));
}

static void test_multiplying(void)
{
    Game game = played(with(room_empty(), ASIDE, brick_make(BRICK_MULTIPLYING, 7, true)), 0);
    for (int count = 1; count < 5; count++) {
        g_assert_cmpint(game.bricks_left, ==, count);
        run_ticks(&game, 55);
    }
    int bonuses = 0;
    for (int index = 0; index < ROOM_CELLS; index++)
        bonuses += brick_leaves_bonus(game.room.bricks[index]);
    g_assert_cmpint(bonuses, ==, 1);
}

static void test_one_sided(void)
{
    Game game = played(with(room_empty(), BELOW, OF_TYPE(BRICK_ONE_SIDED)), 70);
    g_assert_cmpint(game.state, ==, GAME_WON);

    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        game = played(with(room_empty(), cell_towards(START, wall), OF_TYPE(BRICK_ONE_SIDED)), 0);
        run(&game, wall, 100);
        g_assert_cmpint(game.bricks_left, ==, wall != WALL_BOTTOM);
    }
}

static void test_locked(void)
{
    Room room = with(room_empty(), BELOW, OF_TYPE(BRICK_LOCKED));
    room = with(with(room, cell_make(2, 0, 2), PLAIN), ASIDE, brick_make(BRICK_PLAIN, 8, false));
    Game game = played(room, 500);
    g_assert_true(holds(&game, BELOW, OF_TYPE(BRICK_LOCKED)));
    game_step(&game, WALL_TOP);
    run_until(&game, EVENT_UNLOCK);
    g_assert_true(holds(&game, BELOW, PLAIN));
}

static void test_bouncy(void)
{
    Room room = with(room_empty(), BELOW, OF_TYPE(BRICK_BOUNCY));
    room.elasticity = 0;
    Game game = played(room, 0);
    run_until(&game, EVENT_KICK);
    g_assert_cmpfloat_with_epsilon(game.ball.velocity.y, -KICK_SPEED, 2);
    g_assert_true(holds(&game, BELOW, OF_TYPE(BRICK_BOUNCY)));
}

static void test_spiked(void)
{
    Room room = with(with(room_empty(), BELOW, OF_TYPE(BRICK_SPIKED)), ASIDE, PLAIN);
    Game game = played(with(room, cell_make(2, 3, 2), OF_TYPE(BRICK_GLASS)), 200);
    g_assert_cmpint(game.state, ==, GAME_LOST);
    g_assert_cmpint(game.lives, ==, LIVES_AT_START - 1);

    game_next_ball(&game);
    g_assert_cmpint(game.state, ==, GAME_PLAYING);
    g_assert_cmpint(game.bricks_left, ==, 1);
    g_assert_true(same_place(game.ball.position, cell_centre(START)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bricks/plain-and-unbreakable", test_plain_and_unbreakable);
    g_test_add_func("/bricks/several-hits", test_several_hits);
    g_test_add_func("/bricks/glass", test_glass);
    g_test_add_func("/bricks/explosive", test_explosive);
    g_test_add_func("/bricks/blinking", test_blinking);
    g_test_add_func("/bricks/sliding", test_sliding);
    g_test_add_func("/bricks/falling", test_falling);
    g_test_add_func("/bricks/multiplying", test_multiplying);
    g_test_add_func("/bricks/one-sided", test_one_sided);
    g_test_add_func("/bricks/locked", test_locked);
    g_test_add_func("/bricks/bouncy", test_bouncy);
    g_test_add_func("/bricks/spiked", test_spiked);
    return g_test_run();
}
