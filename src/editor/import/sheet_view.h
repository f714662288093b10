/* The picture being imported, under the cutter's grid. A drag on it marks the first frame, a
 * right click the first mask, and a click with Alt the transparent index.
 *
 * "marked": that has changed the settings. */
#pragma once

#include <gtk/gtk.h>

#include "formats/picture/picture.h"

#define GRAVEDIT_TYPE_SHEET_VIEW sheet_view_get_type()
G_DECLARE_FINAL_TYPE(SheetView, sheet_view, GRAVEDIT, SHEET_VIEW, GtkDrawingArea)

/* Takes the picture, which may be NULL, and borrows the settings. */
void sheet_view_show(SheetView *self, Picture *picture, Settings *settings);

/* Where the middle of that pixel is drawn. */
graphene_point_t sheet_view_locate(SheetView *self, Point pixel);
