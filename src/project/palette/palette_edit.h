/* Changes to a palette, and to the sprites that share it. */
#pragma once

#include "project/palette/palette_asset.h"

/* The colour is snapped to the palette's depth. */
void palette_set_colour(PaletteAsset *palette, int index, Rgb colour);

/* Fills the colours between those two with even steps from one to the other. */
void palette_make_ramp(PaletteAsset *palette, int first, int last);

/* How many pixels of all the sprites that share the palette have each index. */
void project_count_colours(const Project *project, AssetId palette, size_t counts[PALETTE_SIZE]);

/* New colours are black. It fails if the layout is locked, the machine has fewer, or a colour that
 * would go is in use. */
bool project_resize_palette(Project *project, AssetId palette, int count, GError **error);

/* Moves each colour to `places[index]`, a permutation of the palette's indices, and its pixels with
 * it, so that no picture changes. It fails, and changes nothing, if the layout is locked or some
 * picture would change all the same. */
bool project_reorder_palette(Project *project, AssetId palette, const uint8_t places[PALETTE_SIZE],
                             GError **error);

/* Places for project_reorder_palette(). The first moves `count` colours to start at `to`. */
void places_for_move(int from, int count, int to, uint8_t places[PALETTE_SIZE]);

/* From dark to light, but for colour 0, which masks and borders show. */
void places_for_sorting(const PaletteAsset *palette, uint8_t places[PALETTE_SIZE]);
