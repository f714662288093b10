/* The benchmark's harness. A group of cases is one file, declared here and listed in bench.c.
 * It runs in an empty folder. */
#pragma once

#include <stddef.h>

enum { BENCH_SCREEN_WIDTH = 1920, BENCH_SCREEN_HEIGHT = 1080 };

typedef struct Bench Bench;

/* One way of doing a case's job. */
typedef struct {
    const char *name;
    void (*run)(void *context);
    void *context;
} Contender;

/* Times the contenders in turns, and prints a row: the first, which is ours, against the fastest of
 * the others. `goal` is how many times faster ours should be. */
void bench_compare(const Bench *bench, const char *name, double goal, const Contender *contenders,
                   size_t count);

/* The same for jobs that other processes do, by elapsed time alone. */
void bench_compare_programs(const Bench *bench, const char *name, double goal,
                            const Contender *contenders, size_t count);

/* The same for long jobs, in a few turns. It counts only the time that this thread is running. */
void bench_compare_work(const Bench *bench, const char *name, double goal,
                        const Contender *contenders, size_t count);

/* For a job that has no peer, but takes that long in real time. */
void bench_against_clock(const Bench *bench, const char *name, double goal, const Contender *ours,
                         double microseconds);

/* The same for a job that its group has timed. Both times are in microseconds. */
void bench_report(const Bench *bench, const char *name, double goal, double ours, double allowed);

/* For any figure where less is better. */
void bench_print_row(const Bench *bench, const char *name, double goal, double ours, double theirs,
                     const char *peer);

/* The microseconds for which this thread has been running. */
double bench_thread_time(void);

void bench_autoplay(const Bench *bench);
void bench_conversions(const Bench *bench);
void bench_idle(const Bench *bench);
void bench_large_window(const Bench *bench);
void bench_launch(const Bench *bench);
void bench_pointer(const Bench *bench);
void bench_project_files(const Bench *bench);
void bench_room_frames(const Bench *bench);
void bench_scenes(const Bench *bench);
void bench_simulation(const Bench *bench);
void bench_sounds(const Bench *bench);
void bench_sprite_blits(const Bench *bench);
void bench_sprite_drawing(const Bench *bench);
