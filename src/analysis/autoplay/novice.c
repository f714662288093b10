#include "analysis/autoplay/novice.h"

#include "analysis/autoplay/outlook.h"

enum {
    REACTION_STEPS = 15, /* a fifth of a second */
    FORESIGHT_STEPS = 40,
    PAUSE_STEPS_MIN = 10, /* from a pull to the next look */
    PAUSE_STEPS_MAX = 30,
    PULLS_PER_SLIP = 25,
};

/* In units a second, along each axis: so much, and that share of the ball's speed. */
static const double MISJUDGED_SPEED = 8;
static const double MISJUDGED_SHARE = 0.2;

static void play_on(Game *game, Wall pull, int steps)
{
    for (int step = 0; step < steps && game->state == GAME_PLAYING; step++)
        game_step(game, pull);
}

/* The game as the novice expects it to be by the time that a pull takes effect. */
static Game expectation(Novice *novice, const Game *game)
{
    Game expected = *game;
    const double error = MISJUDGED_SPEED + MISJUDGED_SHARE * vec3_length(game->ball.velocity);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        expected.ball.velocity.along[axis] += random_between(&novice->random, -error, error);
    play_on(&expected, WALL_NONE, REACTION_STEPS);
    return expected;
}

static Wall choose(Novice *novice, const Game *game)
{
    if (random_below(&novice->random, PULLS_PER_SLIP) == 0)
        return (Wall)random_below(&novice->random, WALL_COUNT);

    const Game expected = expectation(novice, game);
    Wall best = game->pull;
    double lowest = INFINITY;
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        Game imagined = expected;
        play_on(&imagined, wall, FORESIGHT_STEPS);
        const double cost = imagined.state == GAME_LOST ? INFINITY : game_outlook(&imagined);
        if (cost < lowest) {
            lowest = cost;
            best = wall;
        }
    }
    return best;
}

Wall novice_pull(Novice *novice, const Game *game)
{
    if (game->step >= novice->looks_at) {
        const int pause =
            PAUSE_STEPS_MIN + random_below(&novice->random, PAUSE_STEPS_MAX - PAUSE_STEPS_MIN + 1);
        novice->plan = choose(novice, game);
        novice->acts_at = game->step + REACTION_STEPS;
        novice->looks_at = novice->acts_at + (uint32_t)pause;
    }
    return game->step == novice->acts_at ? novice->plan : WALL_NONE;
}
