/* Asks for a scene's name, machine, kind and sizes. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"
#include "project/scene/scene_asset.h"

#define GRAVEDIT_TYPE_SCENE_DIALOG scene_dialog_get_type()
G_DECLARE_FINAL_TYPE(SceneDialog, scene_dialog, GRAVEDIT, SCENE_DIALOG, AdwWindow)

void scene_dialog_add(Document *document, GtkWidget *near);
void scene_dialog_change(Document *document, GtkWidget *near, const SceneAsset *scene);
