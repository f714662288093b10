/* The autoplayer: a search of the real simulation for pulls that win a room with one ball. */
#pragma once

#include <gio/gio.h>

#include "analysis/autoplay/replay_play.h"

/* The least time between two pulls, which makes fewer than four a second. */
enum { STEPS_PER_MOVE = 19 };

/* The search ends at whichever comes first; zero is no limit. The same room always gives the same
 * replay, and a budget in steps alone always ends at the same place. */
typedef struct {
    uint64_t steps; /* of the simulation, in all the games that are tried */
    double seconds;
    GCancellable *cancellable;
} Budget;

/* NULL if the budget runs out first, which proves nothing. */
Replay *search_for_win(const Room *room, Budget budget);
