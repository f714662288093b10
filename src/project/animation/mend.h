/* Keeps tables right when their sprite loses frames, or is exchanged. */
#pragma once

#include "project/animation/animation_asset.h"

/* The first step whose frame the sprite lacks, or -1. */
int animation_find_lost_step(const AnimationAsset *animation, const SpriteAsset *sprite);

/* Drops such steps. The step before holds for their ticks and the step after makes their move, so
 * the rest are shown when and where they were. If none is left, one shows the first frame. */
void animation_mend(AnimationAsset *animation, const SpriteAsset *sprite);

/* The same for every animation that needs it. */
void project_mend_animations(Project *project);

/* Each step gets the frame of the same number; those for which there is none are dropped. */
void animation_change_sprite(AnimationAsset *animation, const SpriteAsset *old,
                             const SpriteAsset *sprite);
