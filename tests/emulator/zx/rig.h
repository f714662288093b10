/* A sprite's zx-code in a machine, beside the engine. A difference between them fails the test. */
#pragma once

#include "compile/cost.h"
#include "compile/z80/screen.h"
#include "machine.h"
#include "sample.h"

enum { SCREEN_WIDTH = ZX_COLUMNS * ZX_CELL };

typedef struct {
    Machine *machine;
    Method method;
    Cost cost;
    Sprite *frames[FIGURE_MAX_FRAMES]; /* as the method means them */
    int frame_count;

    Plane *pixels, *attributes;
    uint8_t background[ZX_SCREEN_SIZE];
    Step step;
    Animation animation;
    uint8_t *animator_memory;
    Animator animator;
} Rig;

/* It takes the sprite, which is called "hero". pasmo's bytes must be the emitter's. */
Rig *rig_new(const SpriteAsset *sprite, const char *options);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

/* Whether the frame is wholly on the screen, once the method has moved it to a cell. */
bool rig_fits(const Rig *rig, int frame, Point place);

/* Returns the T-states. */
int rig_draw(Rig *rig, int frame, Point place);

/* Saves, draws and restores. */
void rig_draw_clipped(Rig *rig, int frame, Point place);
