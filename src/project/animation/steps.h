/* Edits of a table, each for any number of chosen steps. The choice follows its steps. */
#pragma once

#include "project/animation/animation_asset.h"

typedef struct {
    bool has[ANIMATION_MAX_STEPS]; /* by position */
} StepSet;

typedef enum { STEP_FRAME, STEP_TICKS, STEP_X, STEP_Y, STEP_FLIP, STEP_FIELD_COUNT } StepField;

/* From one position to the other, both included. */
void step_set_choose(StepSet *set, int from, int to);
int step_set_count(const StepSet *set);

/* The frame is its number, from 1, and a flip is 0 or 1. */
int step_get(Step step, StepField field, const SpriteAsset *sprite);

/* Both keep the field within its limits. */
void steps_set(AnimationAsset *animation, const StepSet *chosen, StepField field, int value,
               const SpriteAsset *sprite);
void steps_add(AnimationAsset *animation, const StepSet *chosen, StepField field, int amount,
               const SpriteAsset *sprite);

/* Gathers them before the step that is now at `gap`, which may be the count. */
void steps_move(AnimationAsset *animation, StepSet *chosen, int gap);
void steps_reverse(AnimationAsset *animation, const StepSet *chosen);

/* Both put the new steps after the last chosen one, and choose them. */
bool steps_insert(AnimationAsset *animation, StepSet *chosen, const Step *steps, int count,
                  GError **error);
bool steps_duplicate(AnimationAsset *animation, StepSet *chosen, GError **error);

/* It chooses nothing afterwards, and will not take the last step of all. */
bool steps_delete(AnimationAsset *animation, StepSet *chosen, GError **error);

/* Deletes all the others. */
void steps_keep(AnimationAsset *animation, const StepSet *chosen);
