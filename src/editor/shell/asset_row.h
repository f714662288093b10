/* One asset in the window's list: its thumbnail, name and summary, and a room's badge. It can be
 * dragged among those of its kind. */
#pragma once

#include <gtk/gtk.h>

#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_ASSET_ROW asset_row_get_type()
G_DECLARE_FINAL_TYPE(AssetRow, asset_row, GRAVEDIT, ASSET_ROW, GtkListBoxRow)

AssetRow *asset_row_new(Document *document);

/* Cheap if nothing is different. */
void asset_row_show(AssetRow *self, const Asset *asset, int position);
const Asset *asset_row_asset(AssetRow *self);
void asset_row_redraw(AssetRow *self);

/* A row that is scrolled out of sight is not painted. This has it painted if it has come back. */
void asset_row_catch_up(AssetRow *self);
