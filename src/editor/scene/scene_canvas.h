/* Joins the scene to the pixel canvas: what it shows, and the sheet that its tools work on. */
#pragma once

#include "editor/scene/scene_session.h"

void scene_canvas_attach(SceneSession *session);

/* Has the engine draw the visit, without the layers that are hidden. */
void scene_canvas_refresh(SceneSession *session);
