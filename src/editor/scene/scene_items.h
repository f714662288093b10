/* What the present layer has to choose from: hotspots, walk-behinds, or actors. */
#pragma once

#include <adwaita.h>

#include "editor/scene/scene_session.h"

#define GRAVEDIT_TYPE_SCENE_ITEMS scene_items_get_type()
G_DECLARE_FINAL_TYPE(SceneItems, scene_items, GRAVEDIT, SCENE_ITEMS, AdwBin)

void scene_items_attach(SceneItems *self, SceneSession *session);
