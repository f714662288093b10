/* The list of a scene's layers, each with its lock, its dimmer and its eye. */
#pragma once

#include <adwaita.h>

#include "editor/scene/scene_session.h"

#define GRAVEDIT_TYPE_SCENE_LAYERS scene_layers_get_type()
G_DECLARE_FINAL_TYPE(SceneLayers, scene_layers, GRAVEDIT, SCENE_LAYERS, AdwBin)

void scene_layers_attach(SceneLayers *self, SceneSession *session);
