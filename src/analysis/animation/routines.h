/* The routines that can draw a sprite on its machine: what each costs, and which is in use. */
#pragma once

#include "compile/cost.h"
#include "project/export_asset.h"
#include "project/sprite/sprite_asset.h"

/* False on machines that we write no code for, and for a plain picture of a whole screen. */
bool routines_exist_for(const SpriteAsset *sprite);

/* The first remembered export that has a routine for the sprite or an animation of it, or NULL. */
const ExportAsset *routines_find_export(const Project *project, const SpriteAsset *sprite);

/* A Cost for each routine, with that export's other options; it may be NULL. This can take long. */
GArray *routines_cost(const SpriteAsset *sprite, const ExportAsset *export, GError **error);

/* Whether those options have a Spectrum sprite drawn only at every eighth pixel. */
bool routines_keep_to_cells(const ExportAsset *export);

/* The id of the export's routine, and an edit that gives another to every such export. */
const char *routine_of_export(const ExportAsset *export);
void routines_choose(Project *project, const SpriteAsset *sprite, const char *routine);
