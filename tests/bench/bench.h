/* The benchmark's harness. A group of cases is one file, declared here and listed in bench.c. */
#pragma once

#include <stddef.h>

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

void bench_room_frames(const Bench *bench);
