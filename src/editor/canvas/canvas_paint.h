/* Paints pictures pixel for pixel, and traces outlines over them. */
#pragma once

#include <gtk/gtk.h>

#include "editor/canvas/viewport.h"
#include "project/pixel/plane.h"
#include "project/rendering.h"

/* Another picture, shown faintly. */
typedef struct {
    Rendering *picture; /* or NULL */
    Point at;
    Rgb tint;
} Ghost;

enum { GHOST_COUNT = 2 };

typedef struct {
    Rendering *picture;
    Ghost ghosts[GHOST_COUNT];
    bool pixel_grid; /* once the pixels are large enough */
    int cell_grid;   /* the side of a cell, or 0 */
} CanvasScene;

/* See-through pixels show a chequered ground. `density` is the widget's scale factor. */
void canvas_paint_scene(cairo_t *cr, const CanvasScene *scene, const Viewport *viewport,
                        int density);

/* Adds to the path the edges of what is set in `marks`, whose corner is at the pixel `at` and each
 * of whose bytes stands for `side` pixels a side. */
void canvas_trace_marks(cairo_t *cr, const Viewport *viewport, const Plane *marks, Point at,
                        int side);

/* Outlines the Spectrum cells that are set in `clashes`. */
void canvas_paint_clashes(cairo_t *cr, const Viewport *viewport, const Plane *clashes);
