/* Finds ways over a walk map, in four directions, for a hero who covers several cells.
 *
 * A *place* is the top left cell of the hero's footprint. A way is the shortest on which the whole
 * footprint stays on the floor, and of those it has the fewest turns. */
#pragma once

#include "engine/scene/cell_map.h"

typedef enum { HEADING_LEFT, HEADING_RIGHT, HEADING_UP, HEADING_DOWN } Heading;
enum { HEADING_COUNT = 4 };

typedef struct {
    CellMap map;       /* 0 is an obstacle, and all else is floor */
    int width, height; /* of the footprint, in cells */
} Ground;

/* A straight part of a way. */
typedef struct {
    Heading heading;
    int steps;
} Leg;

static inline Point heading_move(Heading heading, Point from, int distance)
{
    const int signed_distance =
        heading == HEADING_LEFT || heading == HEADING_UP ? -distance : distance;
    return heading <= HEADING_RIGHT ? (Point){from.x + signed_distance, from.y}
                                    : (Point){from.x, from.y + signed_distance};
}

/* As a command string has it. */
static inline char heading_letter(Heading heading)
{
    return "LRUD"[heading];
}

bool ground_fits(const Ground *ground, Point place);

/* The pixel on which the hero stands: the middle of the footprint's bottom row. */
Point ground_feet(const Ground *ground, Point place);

/* The place whose footprint has the pixel in its middle. It need not fit, or be on the map. */
Point ground_place_at(const Ground *ground, Point pixel);

/* The best ways from everywhere to one goal. */
typedef struct Wave Wave;

/* What wave_steps() gives where there is no way. */
enum { WAVE_CUT_OFF = -1, WAVE_BLOCKED = -2 };

/* Any goal will do: if the footprint does not fit there, no way leads to it. NULL, if memory has
 * run out, is a wave in which every place is blocked. */
Wave *wave_spread(const Ground *ground, Point goal);
void wave_free(Wave *wave);

int wave_steps(const Wave *wave, Point from);

/* The first leg of the way. It has no steps at the goal, or if there is no way. */
Leg wave_leg(const Wave *wave, Point from);

/* Moves `place` to the nearest one from which there is a way or, if there is none, to the nearest
 * that fits. False if the footprint fits nowhere. */
bool wave_nearest(const Wave *wave, Point *place);
