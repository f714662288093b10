/* What each bonus does. */
#include <glib.h>

#include "games.h"

/* The game at the step in which the falling ball takes the bonus. */
static Game having_taken(Bonus bonus, Room room)
{
    const Cell cell = cell_towards(START, WALL_BOTTOM);
    Game game = played(with(room, cell, brick_make_bonus(bonus_rules[bonus].colours[0])), 0);
    while (!holds(&game, cell, (Brick){0}))
        game_step(&game, WALL_NONE);
    g_assert_true(game_has_event(&game, bonus_is_good(bonus) ? EVENT_GOOD_BONUS : EVENT_BAD_BONUS));
    return game;
}

static double speed_gained_in_a_step(Game game, Wall pull)
{
    const double before = game.ball.velocity.y;
    game_step(&game, pull);
    return (game.ball.velocity.y - before) * STEPS_PER_SECOND;
}

static void test_every_colour_has_one(void)
{
    int uses[COLOUR_MAX + 1] = {0};
    for (Bonus bonus = BONUS_GEM; bonus <= BONUS_DARK; bonus++) {
        for (int choice = 0; choice < COLOURS_PER_BONUS; choice++) {
            uses[bonus_rules[bonus].colours[choice]]++;
            g_assert_cmpint(bonus_of_colour(bonus_rules[bonus].colours[choice]), ==, bonus);
        }
    }
    for (int colour = 0; colour <= COLOUR_MAX; colour++)
        g_assert_cmpint(uses[colour], ==, colour >= COLOUR_MIN);
}

static void test_timers_run_out(void)
{
    for (Bonus bonus = BONUS_FIRE; bonus <= BONUS_DARK; bonus++) {
        Game game = having_taken(bonus, room_empty());
        run(&game, WALL_NONE, (bonus_rules[bonus].ticks - 2) * STEPS_PER_TICK);
        g_assert_true(game_has_bonus(&game, bonus));
        run(&game, WALL_NONE, 2 * STEPS_PER_TICK);
        g_assert_false(game_has_bonus(&game, bonus));
        g_assert_cmpfloat(game.ball.radius, ==, room_empty().radius);
    }
}

static void test_points_and_lives(void)
{
    g_assert_cmpuint(having_taken(BONUS_GEM, room_empty()).score, ==, 250);
    g_assert_cmpint(having_taken(BONUS_LIFE, room_empty()).lives, ==, LIVES_AT_START + 1);

    Game game = having_taken(BONUS_DOUBLE, with(with(room_empty(), BELOW, PLAIN), ASIDE, PLAIN));
    run(&game, WALL_NONE, 50);
    g_assert_cmpuint(game.score, ==, 50 + 2 * 10);
}

static void test_blast_and_fire(void)
{
    const Room room = with(with(room_empty(), BELOW, brick_make(BRICK_ARMOURED, 7, false)), FLOOR,
                           brick_make(BRICK_ONE_SIDED, 7, false));
    g_assert_cmpint(having_taken(BONUS_BLAST, room).bricks_left, ==, 1);

    Game game = having_taken(BONUS_FIRE, room);
    while (game.ball.velocity.y > 0)
        game_step(&game, WALL_NONE);
    g_assert_cmpint(game.bricks_left, ==, 0);
}

static void test_shield(void)
{
    Game game = having_taken(BONUS_SHIELD, with_hole_below(room_empty()));
    while (game_has_bonus(&game, BONUS_SHIELD)) {
        game_step(&game, WALL_NONE);
        g_assert_cmpint(game.state, ==, GAME_PLAYING);
    }
    run(&game, WALL_NONE, 200);
    g_assert_cmpint(game.state, ==, GAME_LOST);

    game =
        having_taken(BONUS_SHIELD, with(room_empty(), BELOW, brick_make(BRICK_SPIKED, 7, false)));
    run(&game, WALL_NONE, 500);
    g_assert_cmpint(game.state, ==, GAME_PLAYING);
}

static void test_freeze(void)
{
    const Brick slider = brick_make(BRICK_SLIDING_Y, 7, false);
    Game game = having_taken(BONUS_FREEZE, with(room_empty(), ASIDE, slider));
    run(&game, WALL_NONE, bonus_rules[BONUS_FREEZE].ticks * STEPS_PER_TICK);
    g_assert_true(holds(&game, ASIDE, slider));
    run(&game, WALL_NONE, 72);
    g_assert_true(holds(&game, ASIDE, (Brick){0}));
}

static void test_size(void)
{
    g_assert_cmpfloat(having_taken(BONUS_GROW, room_empty()).ball.radius, ==, RADIUS_MAX);
    g_assert_cmpfloat(having_taken(BONUS_SHRINK, room_empty()).ball.radius, ==, 3);
}

static void test_gravity(void)
{
    static const struct {
        Bonus bonus;
        Wall pull;
        double gain;
    } cases[] = {
        {BONUS_DARK, WALL_TOP, -120}, {BONUS_HEAVY, WALL_TOP, -240},
        {BONUS_SLOW, WALL_TOP, -60},  {BONUS_REVERSE, WALL_BOTTOM, -120},
        {BONUS_JAM, WALL_TOP, 120},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(cases); row++) {
        const Game game = having_taken(cases[row].bonus, room_empty());
        g_assert_cmpfloat_with_epsilon(speed_gained_in_a_step(game, cases[row].pull),
                                       cases[row].gain, 1e-6);
    }

    /* A pull during a jam takes hold after it. */
    Game game = having_taken(BONUS_JAM, room_empty());
    game_step(&game, WALL_LEFT);
    run(&game, WALL_NONE, 300);
    g_assert_cmpint(game.down, ==, WALL_LEFT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bonuses/every-colour-has-one", test_every_colour_has_one);
    g_test_add_func("/bonuses/timers-run-out", test_timers_run_out);
    g_test_add_func("/bonuses/points-and-lives", test_points_and_lives);
    g_test_add_func("/bonuses/blast-and-fire", test_blast_and_fire);
    g_test_add_func("/bonuses/shield", test_shield);
    g_test_add_func("/bonuses/freeze", test_freeze);
    g_test_add_func("/bonuses/size", test_size);
    g_test_add_func("/bonuses/gravity", test_gravity);
    return g_test_run();
}
