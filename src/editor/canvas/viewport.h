/* Where a picture lies in a canvas, and how large. Painting and pointing both go through it, so a
 * click hits the pixel that is shown. */
#pragma once

#include "engine/base/vec.h"
#include "engine/gfx/surface.h"

typedef struct {
    double zoom;           /* a whole number, or one over a power of two */
    Point origin;          /* the picture's corner in the canvas */
    Point picture, canvas; /* their sizes */
    int spare_rows; /* at the bottom: fitting leaves them out sooner than shrink the picture */
} Viewport;

Point viewport_pixel_at(const Viewport *viewport, Vec2 place);

/* Of the pixel's top left corner. */
Vec2 viewport_place_of(const Viewport *viewport, Point pixel);

/* The pixels that can be seen, whether or not the picture has them. */
Rect viewport_visible(const Viewport *viewport);

/* As large as fits, in the middle. */
void viewport_fit(Viewport *viewport);

/* These keep some of the picture in view, and zooming keeps what lies at `about` there. */
void viewport_pan(Viewport *viewport, Point by);
void viewport_set_zoom(Viewport *viewport, double zoom, Vec2 about);
void viewport_step_zoom(Viewport *viewport, int steps, Vec2 about);
