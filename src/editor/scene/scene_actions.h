/* The "scene." actions, and the page's table of commands. */
#pragma once

#include "editor/scene/scene_session.h"
#include "editor/widgets/commands.h"

extern const Command scene_commands[];

void scene_actions_add(GActionMap *actions, SceneSession *session);
void scene_actions_update(GActionMap *actions, const SceneSession *session);

/* Asks for a picture, and imports it as the present layer: a map, or else the background. */
void scene_import_layer(SceneSession *session);
