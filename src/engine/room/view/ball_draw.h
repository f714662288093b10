/* The ball, as a true sphere in perspective.
 *
 * No place in the far-to-near order is right for it: it can be in front of one part of a brick and
 * behind another. So it is drawn first, and each facet leaves out the pixels that the ball hides.
 */
#pragma once

#include "engine/gfx/raster.h"
#include "engine/room/view/facet.h"

typedef struct {
    const Camera *camera;
    Vec3 centre; /* in the room's space */
    Vec3 seen;   /* the centre, as camera_seen() has it */
    double radius;
    Rect bounds; /* on the surface; empty if the ball is not in the picture */
} BallImage;

typedef enum { HIDES_NOTHING, HIDES_SOME, HIDES_ALL } Hiding;

/* A ball that is not wholly ahead of the eye is not in the picture. */
BallImage ball_image(const Surface *surface, const Camera *camera, Vec3 centre, double radius);

void ball_draw(Surface *surface, const BallImage *ball);

/* The part of the span that the ball covers. It may be empty, but lies within the span. */
Span ball_overlap(const BallImage *ball, Span span);

/* How much of the facet the ball hides, where the two overlap in the picture. */
Hiding ball_hiding(const BallImage *ball, const Facet *facet);

/* Settles HIDES_SOME for one of the ball's pixels. */
bool ball_hides_pixel(const BallImage *ball, const Plane *plane, Point pixel);
