/* A frame's mask, whether it is painted or derived. */
#pragma once

#include "project/sprite/sprite_asset.h"

/* A plane of MASK_SOLID and MASK_CLEAR, for the caller to unref. `indices` is frame_indices(). */
const Plane *frame_mask(const SpriteAsset *sprite, const Frame *frame, const Plane *indices);

/* A mask that becomes painted starts as it was derived; one that stops being painted is dropped. */
void sprite_set_mask_rule(SpriteAsset *sprite, MaskRule rule);

/* How many pixels lie outside the mask, where they would be ORed into the background, and the
 * first of them. Only the Spectrum has a use for those, so there it finds none. */
size_t frame_count_strays(const SpriteAsset *sprite, const Frame *frame, Point *first);

/* Makes a painted mask solid under every pixel of every frame. */
void sprite_cover_strays(SpriteAsset *sprite);
