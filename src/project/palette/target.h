/* The machines that art is made for, and what each can show. */
#pragma once

#include <stdbool.h>

#include "engine/gfx/surface.h"

typedef enum { TARGET_ZX, TARGET_ST, TARGET_STE, TARGET_VGA, TARGET_FREE, TARGET_COUNT } Target;

typedef struct {
    const char *name;  /* untranslated */
    int width, height; /* of its screen; 0 where there is no limit */
    int colours;       /* in its palette */
    int channel_bits;
} TargetLimits;

/* As files and the command line spell them, in the enum's order, and then NULL. */
extern const char *const target_ids[TARGET_COUNT + 1];

const TargetLimits *target_limits(Target target);

/* A channel as the machine holds it, from 0 to target_top_level(), and back as it is shown. */
int target_level(Target target, uint8_t channel);
uint8_t target_channel(Target target, int level);
int target_top_level(Target target);

/* The colour as the machine shows it. */
Rgb target_snap(Target target, Rgb colour);
Palette target_snap_palette(Target target, const Palette *palette);

/* Colours to start drawing with, target_limits()->colours of them. */
Palette target_palette(Target target);

static inline bool rgb_equal(Rgb a, Rgb b)
{
    return rgb_word(a) == rgb_word(b);
}
