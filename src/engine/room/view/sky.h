/* What there is to see among the stars. */
#pragma once

#include "engine/room/art/art.h"

enum { UFO_SECONDS = 110 }; /* it comes once in each such time, at any moment of it */

typedef struct {
    uint64_t seed; /* settles whether there is a galaxy, a comet or a planet, and where */
    double seconds;
    bool is_crowded; /* there is no space for those, and only the UFO comes */
} Sky;

/* Adds them to a surface that has its stars. */
void sky_draw(Surface *surface, const Art *art, Sky sky);
