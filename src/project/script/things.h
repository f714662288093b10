/* To a script, a scene's hotspots and its actor of one name are one *thing*. */
#pragma once

#include "project/scene/scene_asset.h"

/* Each once. The scene owns them. */
GPtrArray *scene_thing_names(const SceneAsset *scene);

/* The first one's number, or 0. */
int scene_find_hotspot(const SceneAsset *scene, const char *name);

/* Its place, or -1. */
int scene_find_actor(const SceneAsset *scene, const char *name);
