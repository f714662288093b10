/* What the editor draws over the engine's screen: maps, labels, handles and the way. */
#pragma once

#include "editor/scene/scene_session.h"

void scene_overlay_paint(SceneSession *session, cairo_t *cr);
