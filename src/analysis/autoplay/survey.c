#include "analysis/autoplay/survey.h"

#include "analysis/autoplay/novice.h"

enum { GAME_STEPS_MAX = 21840 }; /* the player gives up after five minutes */

/* Difficulty goes by the effort of a win: the time played, and this much for each ball lost. */
static const double SECONDS_PER_LOST_BALL = 30;
static const double EASIEST_SECONDS = 20;
static const double HARDEST_SECONDS = 2000;

static void note_standing_bricks(Survey *survey, const Game *game, const Room *room, int broken)
{
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (brick_is_breakable(room->bricks[index]) && brick_is_breakable(game->room.bricks[index]))
            survey->heat[HEAT_LAST_BRICKS][index] += (float)broken;
    }
}

static void play_game(Survey *survey, const Room *room, uint64_t seed)
{
    Novice novice = {.random = {seed}};
    Game game;
    game_start(&game, room);
    for (int fewest = game.bricks_left; game.state == GAME_PLAYING && game.step < GAME_STEPS_MAX;) {
        game_step(&game, novice_pull(&novice, &game));
        const int here = cell_index(cell_nearest(game.ball.position));
        survey->heat[HEAT_VISITS][here]++;
        if (game.bricks_left < fewest) {
            note_standing_bricks(survey, &game, room, fewest - game.bricks_left);
            fewest = game.bricks_left;
        }
        if (game.state == GAME_LOST) {
            survey->heat[HEAT_LOSSES][here]++;
            survey->balls_lost++;
            if (game.lives > 0)
                game_next_ball(&game);
        }
    }
    survey->wins += game.state == GAME_WON;
    survey->seconds += game_seconds(&game);
}

static void scale_to_hottest(float *cells)
{
    float hottest = 1;
    for (int index = 0; index < ROOM_CELLS; index++)
        hottest = MAX(hottest, cells[index]);
    for (int index = 0; index < ROOM_CELLS; index++)
        cells[index] /= hottest;
}

Survey survey_room(const Room *room, GCancellable *cancellable)
{
    Survey survey = {0};
    Random seeds = {0};
    for (int game = 0; game < SURVEY_GAMES && !g_cancellable_is_cancelled(cancellable); game++)
        play_game(&survey, room, random_next(&seeds));
    for (int heat = 0; heat < HEAT_COUNT; heat++)
        scale_to_hottest(survey.heat[heat]);
    return survey;
}

double survey_difficulty(const Survey *survey)
{
    if (survey->wins == 0)
        return DIFFICULTY_MAX;
    const double effort =
        (survey->seconds + SECONDS_PER_LOST_BALL * survey->balls_lost) / survey->wins;
    const double share = log(effort / EASIEST_SECONDS) / log(HARDEST_SECONDS / EASIEST_SECONDS);
    return DIFFICULTY_MIN + (DIFFICULTY_MAX - DIFFICULTY_MIN) * CLAMP(share, 0, 1);
}
