/* A project's scenes as the engine's plain structs, with their pictures fitted to their ranges.
 * A scene is staged only when it is asked for. */
#pragma once

#include "engine/scene/visit.h"
#include "project/scene/budget.h"

typedef struct Staging Staging;

/* It keeps the snapshot. */
Staging *staging_new(const Project *project);
void staging_free(Staging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Staging, staging_free)

/* It grows as scenes and art are added. A SceneId is a position in the project, from 1. */
const Adventure *staging_adventure(const Staging *staging);

/* Stages the scene and its interface, unless that has been done. 0 if there is no such scene. */
SceneId staging_load(Staging *staging, AssetId asset_id);

/* Stages a sprite or an animation for a script to load, in its own colours or those of `palette`.
 * It is fitted to the room that a staged scene leaves in that range, or for RANGE_COUNT to none.
 * 0 if the scene cannot show it. */
ArtId staging_load_art(Staging *staging, SceneId scene, AssetId id, AssetId palette,
                       PaletteRange range);

const SceneAsset *staging_scene_asset(const Staging *staging, SceneId scene);
const PaletteBudget *staging_budget(const Staging *staging, SceneId scene);

/* The visit as the engine draws it. */
Rendering *staging_render(const Staging *staging, const Visit *visit);

/* The composed screen as it is on entering. A hero is left out of it, but not of its palette. */
Rendering *scene_render(const SceneAsset *scene, const Project *project);

/* Gives the sprites in the scene's overfull ranges the colours that they are shown in. */
void project_keep_fitted_colours(Project *project, AssetId scene);
