/* A frame's mask, whether it is painted or derived. */
#pragma once

#include "project/sprite/sprite_asset.h"

/* A plane of MASK_SOLID and MASK_CLEAR, for the caller to unref. `indices` is frame_indices(). */
const Plane *frame_mask(const SpriteAsset *sprite, const Frame *frame, const Plane *indices);

/* A mask that becomes painted starts as it was derived; one that stops being painted is dropped. */
void sprite_set_mask_rule(SpriteAsset *sprite, MaskRule rule);

/* A plane with 1 for each pixel that lies outside the mask, where it would be ORed into the
 * background; or NULL if there is none. The Spectrum has a use for those, so there it finds none.
 */
Plane *frame_find_strays(const SpriteAsset *sprite, const Frame *frame);

/* Makes a painted mask solid under every pixel of every frame. */
void sprite_cover_strays(SpriteAsset *sprite);
