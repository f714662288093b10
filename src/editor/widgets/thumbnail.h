/* An asset's picture, drawn by the engine to fit the widget. */
#pragma once

#include <gtk/gtk.h>

#include "project/project.h"

void thumbnail_paint(GtkWidget *widget, cairo_t *cr, const Project *project, const Asset *asset);
