/* The window's list of assets, under a heading for each kind. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_ASSET_LIST asset_list_get_type()
G_DECLARE_FINAL_TYPE(AssetList, asset_list, GRAVEDIT, ASSET_LIST, AdwBin)

void asset_list_attach(AssetList *self, Document *document);

/* "rename" and "find", which need the list's widgets. */
void asset_list_add_actions(AssetList *self, GActionMap *window);
