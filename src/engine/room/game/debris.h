/* The chips that fly from a broken brick. They are only for show, and no part of the game. */
#pragma once

#include "engine/room/view/camera.h"

enum { BURSTS_MAX = 32 };

typedef struct {
    Vec3 centre;
    uint32_t step;
    int colour; /* 0 for a burst that has never been */
} Burst;

/* It starts as zeros. */
typedef struct {
    Burst bursts[BURSTS_MAX];
    int oldest;
} Debris;

void debris_add(Debris *debris, Burst burst);

/* Over the room, as the chips lie at that step. */
void debris_draw(Surface *surface, const Camera *camera, const Debris *debris, uint32_t step);
