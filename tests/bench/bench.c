#include "bench.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "gui.h"
#include "scratch.h"

static const struct {
    const char *name;
    void (*run)(const Bench *bench);
    bool needs_screen;
} groups[] = {
    {"room", bench_room_frames},       {"simulation", bench_simulation},
    {"convert", bench_conversions},    {"blits", bench_sprite_blits},
    {"drawing", bench_sprite_drawing}, {"autoplay", bench_autoplay},
    {"sounds", bench_sounds},          {"scenes", bench_scenes},
    {"files", bench_project_files},    {"launch", bench_launch, true},
    {"pointer", bench_pointer, true},  {"large", bench_large_window, true},
    {"idle", bench_idle, true},
};

/* Other work only ever adds time, so the best of many short turns is the fairest figure. */
enum { TURNS = 40, PROGRAM_TURNS = 15, LONG_TURNS = 5, TURN_MICROSECONDS = 10000 };

struct Bench {
    bool tsv;
};

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

double bench_thread_time(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

/* The means for a run, in microseconds. */
typedef struct {
    double elapsed, processor;
} Times;

/* The first run only warms the caches. */
static Times take_turn(const Contender *contender)
{
    contender->run(contender->context);
    const Times start = {read_clock(CLOCK_MONOTONIC), read_clock(CLOCK_PROCESS_CPUTIME_ID)};
    double elapsed = 0;
    int runs = 0;
    /* Doubling keeps the clock's own cost out of very short runs. */
    for (int batch = 1; elapsed < TURN_MICROSECONDS / 2.0; batch *= 2) {
        for (int i = 0; i < batch; i++)
            contender->run(contender->context);
        runs += batch;
        elapsed = read_clock(CLOCK_MONOTONIC) - start.elapsed;
    }
    return (Times){elapsed / runs, (read_clock(CLOCK_PROCESS_CPUTIME_ID) - start.processor) / runs};
}

/* Processor time is the less on a busy machine, and elapsed time for a peer with several threads.
 */
static double time_turn(const Contender *contender)
{
    const Times times = take_turn(contender);
    return fmin(times.elapsed, times.processor);
}

static double time_program(const Contender *contender)
{
    return take_turn(contender).elapsed;
}

void bench_print_row(const Bench *bench, const char *name, double goal, double ours, double theirs,
                     const char *peer)
{
    const double ratio = theirs / ours;
    if (bench->tsv)
        printf("%s\t%.2f\t%g\n", name, ratio, goal);
    else
        printf("%-40s %11.2f %11.2f %-12s %6.2f %5g%s\n", name, ours, theirs, peer, ratio, goal,
               ratio < goal ? "  missed" : "");
    fflush(stdout);
}

static double time_work(const Contender *contender)
{
    const double start = bench_thread_time();
    contender->run(contender->context);
    return bench_thread_time() - start;
}

typedef struct {
    int turns;
    double (*time)(const Contender *contender);
} Method;

static void compare(const Bench *bench, const char *name, double goal, const Contender *contenders,
                    size_t count, Method method)
{
    double ours = INFINITY;
    double theirs = INFINITY;
    const char *peer = "";
    for (int turn = 0; turn < method.turns; turn++) {
        ours = fmin(ours, method.time(&contenders[0]));
        for (size_t i = 1; i < count; i++) {
            const double time = method.time(&contenders[i]);
            if (time < theirs) {
                theirs = time;
                peer = contenders[i].name;
            }
        }
    }
    bench_print_row(bench, name, goal, ours, theirs, peer);
}

void bench_compare(const Bench *bench, const char *name, double goal, const Contender *contenders,
                   size_t count)
{
    compare(bench, name, goal, contenders, count, (Method){TURNS, time_turn});
}

void bench_compare_programs(const Bench *bench, const char *name, double goal,
                            const Contender *contenders, size_t count)
{
    compare(bench, name, goal, contenders, count, (Method){PROGRAM_TURNS, time_program});
}

void bench_compare_work(const Bench *bench, const char *name, double goal,
                        const Contender *contenders, size_t count)
{
    compare(bench, name, goal, contenders, count, (Method){LONG_TURNS, time_work});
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

static bool is_group(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (g_str_equal(name, groups[i].name))
            return true;
    }
    return false;
}

static int usage(void)
{
    fputs("Usage: bench [--tsv] [GROUP...]\nGroups:", stderr);
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
        fprintf(stderr, " %s", groups[i].name);
    fputs("\n", stderr);
    return 2;
}

int main(int argc, char **argv)
{
    const Bench bench = {.tsv = argc > 1 && g_str_equal(argv[1], "--tsv")};
    const char *const *chosen = (const char *const *)argv + 1 + bench.tsv;
    for (const char *const *name = chosen; *name; name++) {
        if (!is_group(*name))
            return usage();
    }
    if (!bench.tsv)
        printf("%-40s %11s %11s %-12s %6s %5s\n", "case", "ours, us", "peer, us", "best peer",
               "ratio", "goal");
    scratch_make_home();
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (*chosen && !g_strv_contains(chosen, groups[i].name))
            continue;
        if (groups[i].needs_screen && !gtk_is_initialized())
            gui_start(BENCH_SCREEN_WIDTH, BENCH_SCREEN_HEIGHT);
        scratch_enter();
        groups[i].run(&bench);
    }
    scratch_remove_home();
    return EXIT_SUCCESS;
}
