/* What it costs a machine to draw a sprite with one routine. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *routine; /* its id */
    const char *label;   /* untranslated */
    size_t bytes;        /* of code and data, for all the frames */
    int cycles;          /* of the clock, for the slowest draw; memory contention is not counted */
    int frame_cycles;    /* of the clock in a 50 Hz frame */
} Cost;

/* The part of a frame that one draw takes, in percent. It may be over 100. */
double cost_frame_percent(const Cost *cost);
