/* An animation: a table of steps that reuse one sprite's frames, and the stage that it plays on.
 * engine/anim/animation.h says what the fields mean on the screen. */
#pragma once

#include "engine/anim/animation.h"
#include "project/sprite/sprite_asset.h"

enum {
    ANIMATION_MAX_STEPS = SPRITE_MAX_FRAMES,
    ANIMATION_MAX_BANDS = 16,
    ANIMATION_MAX_START = INT16_MAX + PLANE_MAX_SIDE, /* any anchor, anywhere on any screen */
    STEP_MAX_TICKS = 9999,
    STEP_MAX_MOVE = INT8_MAX, /* either way */
    STEP_USUAL_TICKS = 5,
    BAND_MAX_SPEED = 16 * BAND_SPEED_UNIT, /* either way */
};

typedef enum {
    REPEAT_ONCE,
    REPEAT_LOOP,
    REPEAT_PING_PONG, /* 1, 2, 3, 4, 3, 2 and again; on the way back a step keeps its own move */
} Repeat;

typedef enum { RATE_50, RATE_70, RATE_18, RATE_100, RATE_COUNT } TickRate;

/* As files and the command line spell them, in the enums' order, and then NULL. */
extern const char *const repeat_ids[];
extern const char *const tick_rate_ids[RATE_COUNT + 1];

typedef struct {
    Asset asset;
    AssetId sprite;
    Step *steps;    /* here `frame` is a FrameId, so the frames can be reordered */
    int step_count; /* at least 1 */
    Repeat repeat;
    TickRate rate; /* as chosen; ask tick_rate_on() for the one that holds */

    AssetId backdrop; /* a sprite, whose first frame is shown; or ASSET_NONE */
    Point start;
    Band bands[ANIMATION_MAX_BANDS]; /* from the top down, without overlaps */
    int band_count;
} AnimationAsset;

extern const AssetClass animation_asset_class;

/* It loops through all the frames, in the middle of the screen. */
AnimationAsset *animation_asset_new(const char *name, const SpriteAsset *sprite);

/* Copies them. There are from 1 to ANIMATION_MAX_STEPS. */
void animation_set_steps(AnimationAsset *animation, const Step *steps, int count);

/* Of the table as it stands, without ping-pong's way back. */
int animation_count_ticks(const AnimationAsset *animation);

bool step_equal(Step a, Step b);

/* The screen that a sprite is played on. Where the machine sets none, it is the backdrop's size;
 * with no backdrop, 320×200 or what the frames need. */
Rect animation_screen(const SpriteAsset *sprite, const SpriteAsset *backdrop);

/* NULL if there is none, or it is for a Spectrum and the sprite is not, or the reverse. */
const SpriteAsset *animation_backdrop(const AnimationAsset *animation, const Project *project);

bool tick_rate_exists_on(Target target, TickRate rate);

/* The wanted rate if the machine has it, and otherwise its usual one. */
TickRate tick_rate_on(Target target, TickRate wanted);
double tick_rate_hertz(TickRate rate);

/* Both give NULL if there is no such animation. */
const AnimationAsset *project_animation(const Project *project, int position);
const AnimationAsset *project_find_animation(const Project *project, AssetId id);

/* The first animation of that sprite, or NULL. */
const AnimationAsset *project_animation_of(const Project *project, AssetId sprite);
