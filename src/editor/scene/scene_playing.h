/* Runs the scene in the engine, on the canvas where it is edited. */
#pragma once

#include "editor/scene/scene_session.h"

void scene_playing_set(SceneSession *session, bool playing);
void scene_playing_click(SceneSession *session, Point pixel);
