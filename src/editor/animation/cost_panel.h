/* What each routine would cost for a sprite, worked out on another thread. A click on one makes it
 * the routine of the sprite's remembered exports. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_COST_PANEL cost_panel_get_type()
G_DECLARE_FINAL_TYPE(CostPanel, cost_panel, GRAVEDIT, COST_PANEL, AdwBin)

/* After every change to the document, which it borrows. It is visible only if the sprite has
 * routines. */
void cost_panel_show(CostPanel *self, Document *document, AssetId sprite);
