#include "bench.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static void (*const groups[])(const Bench *bench) = {
    bench_room_frames,    bench_simulation, bench_conversions, bench_sprite_blits,
    bench_sprite_drawing, bench_autoplay,   bench_sounds,      bench_scenes,
};

/* Other work only ever adds time, so the best of many short turns is the fairest figure. */
enum { TURNS = 40, TURN_MICROSECONDS = 10000 };

struct Bench {
    bool tsv;
};

/* The mean time of a run, in microseconds. The first run only warms the caches. */
static double time_turn(const Contender *contender)
{
    contender->run(contender->context);
    const gint64 start = g_get_monotonic_time();
    gint64 elapsed = 0;
    int runs = 0;
    /* Doubling keeps the clock's own cost out of very short runs. */
    for (int batch = 1; elapsed < TURN_MICROSECONDS / 2; batch *= 2) {
        for (int i = 0; i < batch; i++)
            contender->run(contender->context);
        runs += batch;
        elapsed = g_get_monotonic_time() - start;
    }
    return (double)elapsed / runs;
}

void bench_print_row(const Bench *bench, const char *name, double goal, double ours, double theirs,
                     const char *peer)
{
    const double ratio = theirs / ours;
    if (bench->tsv)
        printf("%s\t%.2f\t%g\n", name, ratio, goal);
    else
        printf("%-32s %10.2f %10.2f %-10s %6.2f %5g%s\n", name, ours, theirs, peer, ratio, goal,
               ratio < goal ? "  missed" : "");
    fflush(stdout);
}

void bench_compare(const Bench *bench, const char *name, double goal, const Contender *contenders,
                   size_t count)
{
    double ours = INFINITY;
    double theirs = INFINITY;
    const char *peer = "";
    for (int turn = 0; turn < TURNS; turn++) {
        ours = fmin(ours, time_turn(&contenders[0]));
        for (size_t i = 1; i < count; i++) {
            const double time = time_turn(&contenders[i]);
            if (time < theirs) {
                theirs = time;
                peer = contenders[i].name;
            }
        }
    }
    bench_print_row(bench, name, goal, ours, theirs, peer);
}

void bench_against_clock(const Bench *bench, const char *name, double goal, const Contender *ours,
                         double microseconds)
{
    double best = INFINITY;
    for (int turn = 0; turn < TURNS; turn++)
        best = fmin(best, time_turn(ours));
    bench_report(bench, name, goal, best, microseconds);
}

void bench_report(const Bench *bench, const char *name, double goal, double ours, double allowed)
{
    bench_print_row(bench, name, goal, ours, allowed, "the clock");
}

int main(int argc, char **argv)
{
    const Bench bench = {.tsv = argc == 2 && g_str_equal(argv[1], "--tsv")};
    if (argc > 1 && !bench.tsv) {
        fputs("Usage: bench [--tsv]\n", stderr);
        return 2;
    }
    if (!bench.tsv)
        printf("%-32s %10s %10s %-10s %6s %5s\n", "case", "ours, us", "peer, us", "best peer",
               "ratio", "goal");
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
        groups[i](&bench);
    return EXIT_SUCCESS;
}
