/* What the status bar says about a scene, and the cursor that goes with it. */
#pragma once

#include "editor/scene/scene_session.h"

char *scene_words_place(const SceneSession *session);
char *scene_words_hint(const SceneSession *session);
char *scene_words_facts(const SceneSession *session);

/* A cursor's name, or NULL for the canvas's own. */
const char *scene_words_cursor(const SceneSession *session);
