/* Pixels lifted out of a picture: a selection on the move, a brush, or what the clipboard holds. */
#pragma once

#include "project/pixel/reduce.h"
#include "project/pixel/reshape.h"

/* Zeroed, it is no clip. */
typedef struct {
    const Plane *pixels;
    const Plane *shape; /* of the same size: 1 for the pixels that belong to it */
    Point at;           /* its corner in the picture */
    Palette colours;
} Clip;

/* The part of `plane` that `selection`, which is not empty, takes in. Pixels that are `unseen`,
 * which may be NO_TRANSPARENT_INDEX, are left out of its shape. */
Clip clip_lift(const Plane *plane, const Plane *selection, int unseen, const Palette *colours);

/* Each side is from 1 to PLANE_MAX_SIDE. Past 256 colours, they are reduced. */
Clip clip_from_rgba(const Rgba *pixels, int width, int height);
Rgba *clip_to_rgba(const Clip *clip);

Clip clip_copy(const Clip *clip);
void clip_clear(Clip *clip);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Clip, clip_clear)

/* About its middle. */
void clip_reshape(Clip *clip, Reshape reshape);

/* Lays it on the plane, each of its indices put through `table` unless that is NULL. */
void clip_drop(const Clip *clip, Plane *plane, const uint8_t *table);

/* Its shape, where it lies in a picture of that size. */
Plane *clip_cover(const Clip *clip, int width, int height);
