/* A palette's colours, large, each with its index and how often it is used. A run of them is
 * selected, by dragging or with Shift and the arrows.
 *
 * "selected": the selection is different.
 * "dropped" (int index): the user has dragged the selection to start there. */
#pragma once

#include <gtk/gtk.h>

#include "project/palette/palette_asset.h"

#define GRAVEDIT_TYPE_PALETTE_GRID palette_grid_get_type()
G_DECLARE_FINAL_TYPE(PaletteGrid, palette_grid, GRAVEDIT, PALETTE_GRID, GtkDrawingArea)

typedef struct {
    int first, last;
    int current; /* the end that moves, and the colour being edited */
} ColourRun;

/* `uses` may be NULL, to show no counts. */
void palette_grid_show(PaletteGrid *self, const PaletteAsset *palette, const size_t *uses);
ColourRun palette_grid_selection(PaletteGrid *self);
void palette_grid_select(PaletteGrid *self, int anchor, int current);

/* Where the colour is drawn. */
Rect palette_grid_cell(PaletteGrid *self, int index);
