/* A table of steps as it is typed: 2,3,4,1+8,5-7,1+8
 *
 * An item is a frame, counted from 1, or a run of frames up or down. Marks may follow, and hold for
 * each frame of a run: +8 right, <8 left, ^8 up, v8 down, :8 ticks, and f to flip. */
#pragma once

#include "project/animation/animation_asset.h"

/* Replaces the steps. Those without a mark for their length get `usual_ticks`. After a failure,
 * which names the item, the animation is as it was. */
bool sequence_read(AnimationAsset *animation, const SpriteAsset *sprite, const char *text,
                   int usual_ticks, GError **error);

/* The text that reads back as the same steps. */
char *sequence_write(const AnimationAsset *animation, const SpriteAsset *sprite, int usual_ticks);

/* The length that most steps have; of several, the shortest. */
int sequence_usual_ticks(const AnimationAsset *animation);
