/* The sprite's layers from the top down, under its mask. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_LAYER_LIST layer_list_get_type()
G_DECLARE_FINAL_TYPE(LayerList, layer_list, GRAVEDIT, LAYER_LIST, AdwBin)

/* Adds "rename-layer" to the actions. */
void layer_list_attach(LayerList *self, SpriteSession *session, GActionMap *actions);
