/* A frame as exports and the engine see it: its visible layers as one. */
#pragma once

#include "engine/sprite/sprite.h"
#include "project/sprite/sprite_asset.h"

/* A new plane, in which the transparent index is still itself. */
Plane *frame_indices(const SpriteAsset *sprite, const Frame *frame);

/* Lays `upper` on `lower`, which has its size, wherever it is not `blank`. */
void plane_overlay(Plane *lower, const Plane *upper, uint8_t blank);

/* The engine's struct, in one block with all that it points to: release it with g_free(). */
Sprite *frame_flatten(const SpriteAsset *sprite, const Frame *frame);

/* The frame to look at: in its attributes' colours, and see-through where the background is left
 * as it was. For that it uses the transparent index if it can, and otherwise one that is free. */
Rendering *frame_render(const SpriteAsset *sprite, const Frame *frame, const Palette *colours);

/* The same, of a frame that has been flattened; `flashed` is as for attributes_apply(). */
Rendering *flat_render(const SpriteAsset *sprite, const Sprite *flat, const Palette *colours,
                       bool flashed);
