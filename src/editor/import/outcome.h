/* A picture of what an import has made. */
#pragma once

#include <gtk/gtk.h>

#include "formats/import.h"

/* A sprite shows its frames, with the cells outlined that had too many colours for the Spectrum. */
void outcome_paint(GtkWidget *widget, cairo_t *cr, const Import *import);
