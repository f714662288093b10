/* Paints facets on a surface, around a ball that is already there. */
#pragma once

#include "engine/room/view/ball_draw.h"

typedef struct {
    Surface *surface;
    BallImage ball; /* all zeros for none */
} Canvas;

/* The painter borrows the canvas. */
Painter canvas_painter(Canvas *canvas);
