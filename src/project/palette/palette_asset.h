/* Colours that sprites share. They are kept at 8 bits a channel, whatever the target can show. */
#pragma once

#include "project/palette/target.h"
#include "project/project.h"

typedef struct {
    Asset asset;
    Target target;
    int count;       /* from 1 to PALETTE_SIZE */
    Palette palette; /* black from `count` on */
    bool gravitoid;  /* the rooms follow it, so its colours can change but not move */
} PaletteAsset;

extern const AssetClass palette_asset_class;

/* With the first `count` of those colours. */
PaletteAsset *palette_asset_new(const char *name, Target target, const Palette *palette, int count);

/* With the target's colours to start from. */
PaletteAsset *palette_asset_new_for(const char *name, Target target);

/* Gravitoid's, as the engine has it. */
PaletteAsset *palette_asset_new_gravitoid(void);

/* At its target's depth. */
Palette palette_shown(const PaletteAsset *palette);

/* All three give NULL if there is no such palette. */
const PaletteAsset *project_palette(const Project *project, int position);
const PaletteAsset *project_find_palette(const Project *project, AssetId id);
const PaletteAsset *project_gravitoid_palette(const Project *project);

/* Takes the palette, and gives the id of one with just its target, colours and lock: one that the
 * project has already, or else itself, added under an unused name. */
AssetId project_share_palette(Project *project, PaletteAsset *palette);
