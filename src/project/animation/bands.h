/* Edits of a stage's bands, which stay in order and never overlap. */
#pragma once

#include "project/animation/animation_asset.h"

/* The position of the band that holds that row, or -1. */
int bands_find(const AnimationAsset *animation, int row);

/* Other bands give way to it: they shrink, split or go. False, with nothing changed, if there would
 * be more than ANIMATION_MAX_BANDS. */
bool bands_put(AnimationAsset *animation, Band band);

void bands_remove(AnimationAsset *animation, int position);
