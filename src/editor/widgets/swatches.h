/* A palette as a grid of colours to choose from, by pointer or arrow keys.
 *
 * "chosen" (int index): the user has chosen one. */
#pragma once

#include <gtk/gtk.h>

#include "engine/gfx/surface.h"

#define GRAVEDIT_TYPE_SWATCHES swatches_get_type()
G_DECLARE_FINAL_TYPE(Swatches, swatches, GRAVEDIT, SWATCHES, GtkDrawingArea)

/* Shows the first `count` colours; the grid fills the widget. */
void swatches_show(Swatches *self, const Palette *palette, int count, int columns, int chosen);

/* Turns down a corner of that swatch, as for the transparent colour; -1 for none. */
void swatches_mark(Swatches *self, int index);
