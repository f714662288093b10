/* New rooms from a seed, a symmetry and a density. */
#pragma once

#include "analysis/autoplay/verdict.h"

typedef enum {
    SYMMETRY_NONE,
    SYMMETRY_MIRROR,   /* left and right */
    SYMMETRY_QUARTERS, /* left and right, near and far */
    SYMMETRY_PINWHEEL, /* quarter turns about the upright */
    SYMMETRY_ALL,      /* left and right, near and far, top and bottom */
} Symmetry;
enum { SYMMETRY_COUNT = SYMMETRY_ALL + 1, DENSITY_MIN = 5, DENSITY_MAX = 80 };

typedef struct {
    uint32_t seed;
    Symmetry symmetry;
    int density; /* the per cent of the cells that hold bricks, as nearly as the symmetry allows */
} Recipe;

/* A recipe's rooms have no end, and count from 0. Each is the same on every machine, and keeps the
 * replay with which the autoplayer won it. NULL only if cancelled. */
RoomAsset *generate_room(Recipe recipe, int number, GCancellable *cancellable);
