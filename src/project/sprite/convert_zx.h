/* The two halves of convert.c that change what a pixel is: an index, or the Spectrum's one bit.
 * Both keep the layers, and leave the sprite's target and palette to the caller. */
#pragma once

#include "project/sprite/sprite_asset.h"

/* Returns how many cells clashed. */
int sprite_to_zx(SpriteAsset *sprite, const Palette *colours);

/* To indices of zx_palette(). */
void sprite_from_zx(SpriteAsset *sprite);
