/* Showing the engine's pixels through cairo. */
#pragma once

#include <gtk/gtk.h>

#include "engine/base/vec.h"
#include "project/rendering.h"

/* Fills `area` with the picture, without smoothing unless it has to shrink. */
void paint_rendering(cairo_t *cr, const Rendering *rendering, graphene_rect_t area);
void paint_image(cairo_t *cr, cairo_surface_t *image, graphene_rect_t area);

/* Where a picture of that size goes in the middle of the widget: as large as fits, and with a whole
 * number of the screen's pixels to each of its own unless it has to shrink. */
graphene_rect_t paint_fit(GtkWidget *widget, int width, int height);

void paint_set_colour(cairo_t *cr, Rgb colour);
void paint_set_text_colour(cairo_t *cr, GtkWidget *widget, double alpha);
void paint_set_accent(cairo_t *cr, GtkWidget *widget, double alpha);

/* Adds a rectangle with round corners to the path. */
void paint_rounded(cairo_t *cr, const graphene_rect_t *area, double radius);

/* Strokes the path in `colour` over a dark edge, so that it shows against anything. */
void paint_outline(cairo_t *cr, const GdkRGBA *colour, double width);

/* Small text in the current colour, centred on that place. */
void paint_caption(cairo_t *cr, GtkWidget *widget, const char *text, Vec2 centre);
