/* The one canvas for pixels: it shows a picture, zooms and pans, and works an easel's tools on
 * whatever sheet its owner gives it. canvas_actions.h has its commands.
 *
 * "changed": the easel, the zoom or a grid is different.
 * "hovered": the pointer is over another pixel.
 * "overlay" (cairo_t *): the owner may draw over the picture. */
#pragma once

#include "editor/canvas/canvas_paint.h"
#include "project/pixel/easel.h"

#define GRAVEDIT_TYPE_PIXEL_CANVAS pixel_canvas_get_type()
G_DECLARE_FINAL_TYPE(PixelCanvas, pixel_canvas, GRAVEDIT, PIXEL_CANVAS, GtkDrawingArea)

/* Gets each step of a drag in place of the tools. At the press, `from` is `to`. */
typedef void (*CanvasGrab)(void *owner, Point from, Point to, bool is_release);

struct _PixelCanvas {
    GtkDrawingArea parent;
    Easel easel;
    CanvasScene scene;
    Viewport viewport;
    bool fits;       /* the zoom follows the canvas's size, until the user chooses one */
    Rgb ink;         /* shown under the pointer */
    CanvasGrab grab; /* or NULL */
    Grip grip;       /* of the last press */

    bool is_hovered;
    Point hovered;
    Vec2 pointer;
    bool is_picking; /* Alt is held */
    double notches;  /* of the wheel, short of a step */
    guint flush_tick;
};

void pixel_canvas_attach(PixelCanvas *self, const Sheet *sheet, void *owner);

/* Takes the picture, and the pictures of the ghosts, which may be NULL. */
void pixel_canvas_show(PixelCanvas *self, Rendering *picture, const Ghost ghosts[GHOST_COUNT]);

void pixel_canvas_fit(PixelCanvas *self);

/* Brings that pixel into view, and marks it as the pointer would. */
void pixel_canvas_reveal(PixelCanvas *self, Point pixel);

/* To be called after changing any of its fields. */
void pixel_canvas_changed(PixelCanvas *self);

/* What a click would do, translated. */
const char *pixel_canvas_hint(const PixelCanvas *self);
