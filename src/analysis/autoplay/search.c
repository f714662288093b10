/* A beam search. At each move, every game in the beam is played on with each of the six pulls, and
 * the most promising results make the next beam. When a beam dies out or gets nowhere, the search
 * starts again with a wider one. */
#include "analysis/autoplay/search.h"

#include <stdlib.h>

#include "analysis/autoplay/outlook.h"

enum {
    WIDTH_FIRST = 8,
    WIDTH_MAX = 512,
    PATIENCE_MOVES = 120, /* about half a minute without a hit */
    NO_TRACK = -1,
};

/* In the outlook's units. The first keeps replays calm; the second makes each attempt differ. */
static const double COST_OF_A_PULL = 6;
static const double WHIM = 12;

/* The pulls of all the games form a tree, and each game knows its last. */
typedef struct {
    Pull pull;
    int earlier;
} Track;

typedef struct {
    Game game;
    int track;
    int pulls;
} Line;

typedef struct {
    double cost;
    int line;
} Rank;

typedef struct {
    Budget budget;
    gint64 start_time;
    uint64_t steps;
    Random random;
    GArray *tracks;

    int count; /* in the beam */
    Line beam[WIDTH_MAX];
    Line tried[WIDTH_MAX * WALL_COUNT];
    Rank ranks[WIDTH_MAX * WALL_COUNT];
} Search;

static bool is_spent(const Search *search)
{
    const Budget *budget = &search->budget;
    const double seconds = (double)(g_get_monotonic_time() - search->start_time) / G_USEC_PER_SEC;
    return (budget->steps > 0 && search->steps >= budget->steps) ||
           (budget->seconds > 0 && seconds >= budget->seconds) ||
           g_cancellable_is_cancelled(budget->cancellable);
}

static void play_move(Search *search, Line *line, Wall wall)
{
    Game *game = &line->game;
    if (wall != game->pull) {
        const Track track = {{game->step, wall}, line->track};
        line->track = (int)search->tracks->len;
        line->pulls++;
        g_array_append_val(search->tracks, track);
    }
    for (int step = 0; step < STEPS_PER_MOVE && game->state == GAME_PLAYING; step++)
        game_step(game, wall);
    search->steps += STEPS_PER_MOVE;
}

static int compare_ranks(const void *a, const void *b)
{
    const Rank *first = a;
    const Rank *second = b;
    if (first->cost != second->cost)
        return first->cost < second->cost ? -1 : 1;
    return first->line - second->line;
}

/* Games in one niche share their fate too often for the beam to hold more than one of them. */
enum { NICHE_COUNT = ROOM_CELLS << AXIS_COUNT };

static int niche_of(const Game *game)
{
    int niche = cell_index(cell_nearest(game->ball.position));
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        niche = niche << 1 | (game->ball.velocity.along[axis] > 0);
    return niche;
}

static void choose_beam(Search *search, int ranked, int width)
{
    qsort(search->ranks, (size_t)ranked, sizeof(Rank), compare_ranks);
    bool is_taken[NICHE_COUNT] = {0};
    search->count = 0;
    for (int rank = 0; rank < ranked && search->count < width; rank++) {
        const Line *line = &search->tried[search->ranks[rank].line];
        const int niche = niche_of(&line->game);
        if (!is_taken[niche])
            search->beam[search->count++] = *line;
        is_taken[niche] = true;
    }
}

/* Returns a line that has won, if there is one. */
static const Line *advance_beam(Search *search, int width)
{
    int ranked = 0;
    for (int index = 0; index < search->count * WALL_COUNT; index++) {
        Line *line = &search->tried[index];
        *line = search->beam[index / WALL_COUNT];
        play_move(search, line, (Wall)(index % WALL_COUNT));
        if (line->game.state == GAME_WON)
            return line;
        if (line->game.state == GAME_PLAYING) {
            const double cost = game_outlook(&line->game) + COST_OF_A_PULL * line->pulls;
            search->ranks[ranked++] =
                (Rank){cost + random_between(&search->random, 0, WHIM), index};
        }
    }
    choose_beam(search, ranked, width);
    return NULL;
}

static const Line *attempt(Search *search, const Room *room, int width)
{
    g_array_set_size(search->tracks, 0);
    search->count = 1;
    search->beam[0] = (Line){.track = NO_TRACK};
    const Game *leader = &search->beam[0].game;
    game_start(&search->beam[0].game, room);

    int fewest_hits = game_hits_left(leader);
    for (int idle = 0; idle < PATIENCE_MOVES && search->count > 0 && !is_spent(search); idle++) {
        const Line *winner = advance_beam(search, width);
        if (winner)
            return winner;
        if (game_hits_left(leader) < fewest_hits) {
            fewest_hits = game_hits_left(leader);
            idle = 0;
        }
        if (leader->step > PULL_STEP_MAX)
            break;
    }
    return NULL;
}

static Replay *retrace(const Search *search, const Line *line, const Room *room)
{
    g_autoptr(GArray) pulls = g_array_new(false, false, sizeof(Pull));
    for (int index = line->track; index != NO_TRACK;) {
        const Track *track = &g_array_index(search->tracks, Track, index);
        g_array_prepend_val(pulls, track->pull);
        index = track->earlier;
    }
    return replay_new(RULES_VERSION, room_fingerprint(room), pulls);
}

Replay *search_for_win(const Room *room, Budget budget)
{
    g_autoptr(GArray) tracks = g_array_new(false, false, sizeof(Track));
    g_autofree Search *search = g_new0(Search, 1);
    search->budget = budget;
    search->start_time = g_get_monotonic_time();
    search->tracks = tracks;

    for (int width = WIDTH_FIRST; !is_spent(search); width = MIN(2 * width, WIDTH_MAX)) {
        const Line *winner = attempt(search, room, width);
        if (winner)
            return retrace(search, winner, room);
    }
    return NULL;
}
