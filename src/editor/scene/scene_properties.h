/* The properties of the present layer, or of what is chosen in it. */
#pragma once

#include <adwaita.h>

#include "editor/scene/scene_session.h"

#define GRAVEDIT_TYPE_SCENE_PROPERTIES scene_properties_get_type()
G_DECLARE_FINAL_TYPE(SceneProperties, scene_properties, GRAVEDIT, SCENE_PROPERTIES, AdwBin)

void scene_properties_attach(SceneProperties *self, SceneSession *session);
