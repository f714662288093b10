/* Makes a sprite for another machine or another palette, and keeps its look as far as that can. */
#pragma once

#include "project/sprite/sprite_asset.h"

typedef struct {
    size_t pixels;  /* that are seen, in all frames */
    size_t changed; /* of those, the ones that are now another colour */
    size_t rounded; /* of those, the ones that have only lost bits that the machine lacks */
    int clashes;    /* Spectrum cells that were given more colours than they hold */
} ConversionLoss;

/* Indices stay if the machine has them all; otherwise the colours are reduced, with dithering if
 * that is asked for. A palette that nothing else uses changes with the sprite, or goes if it is no
 * longer needed; a shared one is left alone. Sizes are not changed: the checks report those. */
ConversionLoss project_convert_sprite(Project *project, AssetId id, Target target, bool dither);

/* The cells of that frame that would clash on the Spectrum: 1 for each, in a new plane. */
Plane *frame_find_clashes(const SpriteAsset *sprite, const Frame *frame, const Palette *colours);

/* Gives each pixel of a sprite that is not the Spectrum's the nearest colour of that palette. */
ConversionLoss project_match_palette(Project *project, AssetId id, AssetId palette);

/* Puts each layer of each frame through `table`. */
void sprite_map_indices(SpriteAsset *sprite, const uint8_t table[PALETTE_SIZE]);

/* Adds to `counts` the pixels of each index, in every layer. */
void sprite_count_indices(const SpriteAsset *sprite, size_t counts[PALETTE_SIZE]);
