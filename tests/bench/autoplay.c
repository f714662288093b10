/* The search, on random rooms of plain bricks, against the two seconds that each is allowed. */
#include <stdlib.h>

#include "analysis/autoplay/search.h"
#include "bench.h"

enum { ROOMS = 300, BRICKS_MIN = 10, BRICKS_MAX = 100, HOLES_MAX = 8, SECONDS = 2 };

static Room random_room(Random *random)
{
    Room room = room_empty();
    room.start = cell_from_index(random_below(random, ROOM_CELLS));
    const int bricks = BRICKS_MIN + random_below(random, BRICKS_MAX - BRICKS_MIN + 1);
    while (room_count_breakable(&room) < bricks) {
        const int index = random_below(random, ROOM_CELLS);
        if (index != cell_index(room.start))
            room.bricks[index] = brick_make(BRICK_PLAIN, COLOUR_MIN, false);
    }
    for (int holes = 1 + random_below(random, HOLES_MAX); holes > 0; holes--)
        ((uint8_t *)room.holes)[random_below(random, sizeof room.holes)] = true;
    return room;
}

/* A room that is not won takes for ever. */
static double microseconds_to_win(const Room *room)
{
    const gint64 start = g_get_monotonic_time();
    g_autoptr(Replay) replay = search_for_win(room, (Budget){.seconds = SECONDS});
    const gint64 elapsed = g_get_monotonic_time() - start;
    return replay && replay_play(replay, room).state == GAME_WON ? (double)elapsed : INFINITY;
}

static int compare_times(const void *a, const void *b)
{
    const double *first = a;
    const double *second = b;
    return (*first > *second) - (*first < *second);
}

void bench_autoplay(const Bench *bench)
{
    Random random = {1};
    double times[ROOMS];
    for (int index = 0; index < ROOMS; index++) {
        const Room room = random_room(&random);
        times[index] = microseconds_to_win(&room);
    }
    qsort(times, ROOMS, sizeof *times, compare_times);

    const double allowed = SECONDS * G_USEC_PER_SEC;
    bench_report(bench, "autoplayer wins 50% of rooms", 1, times[ROOMS / 2 - 1], allowed);
    bench_report(bench, "autoplayer wins 99% of rooms", 1, times[ROOMS * 99 / 100 - 1], allowed);
}
