/* The ball, as a true sphere in perspective.
 *
 * No place in the far-to-near order is right for it: it can be in front of one part of a brick and
 * behind another. So it is drawn first, and each facet leaves out the pixels that the ball hides.
 */
#pragma once

#include "engine/gfx/bitmap.h"
#include "engine/gfx/raster.h"
#include "engine/room/view/facet.h"

typedef struct {
    const Camera *camera;
    Vec3 centre; /* in the room's space */
    Vec3 seen;   /* the centre, as camera_seen() has it */
    double radius;
    Rect bounds; /* on the surface; empty if the ball is not in the picture */
} BallImage;

/* A ball that is not wholly ahead of the eye is not in the picture. */
BallImage ball_image(const Surface *surface, const Camera *camera, Vec3 centre, double radius);

/* A sprite, if there is one, is stretched over the ball and gives only its colours. A `colour`
 * other than 0 takes the place of the greys. */
void ball_draw(Surface *surface, const BallImage *ball, const Bitmap *sprite, int colour);

/* False if the ball is sure to hide none of the facet. */
bool ball_may_hide(const BallImage *ball, const Facet *facet);

/* The part that the ball hides of a span in that plane. It may be empty, but is never outside
 * the span. */
Span ball_hidden_part(const BallImage *ball, const FacetPlane *plane, Span span);
