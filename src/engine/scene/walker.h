/* The hero's legs: a plain value that follows the best way, a tick at a time. */
#pragma once

#include "engine/scene/way.h"

enum { SCENE_TICKS_PER_SECOND = 70 };

typedef struct {
    Point place;
    Point goal;
    Leg leg;      /* what is left of it; standing still, it says which way the hero faces */
    int progress; /* into the next step: pixels times SCENE_TICKS_PER_SECOND */
    bool is_walking;
} Walker;

/* Stands on the place or, if the footprint does not fit there, on the nearest where it does. False
 * if it fits nowhere. */
bool walker_put(Walker *walker, const Ground *ground, Point place);

/* Sets out for the place, or for the nearest that can be reached. A step that has been begun is
 * finished first. */
void walker_send(Walker *walker, const Ground *ground, Point goal);

/* `speed` is in pixels a second. True on the tick at which the walk ends. The way is looked for
 * again at every turn and obstacle, so the ground may change meanwhile. */
bool walker_tick(Walker *walker, const Ground *ground, int speed);

Point walker_feet(const Walker *walker, const Ground *ground);
