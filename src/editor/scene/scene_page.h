/* The editor for scenes. */
#pragma once

#include "editor/scene/scene_session.h"
#include "editor/shell/page.h"

#define GRAVEDIT_TYPE_SCENE_PAGE scene_page_get_type()
G_DECLARE_FINAL_TYPE(ScenePage, scene_page, GRAVEDIT, SCENE_PAGE, Page)

SceneSession *scene_page_session(ScenePage *self);
