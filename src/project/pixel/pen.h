/* The shape half of a tool: which pixels a gesture covers. A cover, like a selection, is a plane
 * of the picture's size with 1 for each pixel that it takes in. */
#pragma once

#include "project/pixel/plane.h"

enum { PEN_MAX_SIZE = 64 };

typedef enum {
    FIGURE_FREE, /* through every point, without gaps */
    FIGURE_LINE, /* this and the next two go from the first point to the last */
    FIGURE_RECTANGLE,
    FIGURE_ELLIPSE,
    FIGURE_POLYGON, /* all that the points go round */
    FIGURE_FLOOD,   /* all that is like the last point and joined to it */
    FIGURE_ALIKE,   /* all that is like it, anywhere */
} Figure;

/* Patterns are fixed to the picture, so that strokes join up. */
typedef enum {
    DITHER_NONE,
    DITHER_DENSE,
    DITHER_HALF,
    DITHER_SPARSE,
    DITHER_FAINT,
    DITHER_ROWS,
    DITHER_COLUMNS,
    DITHER_DIAGONALS,
    DITHER_COUNT,
} Dither;

typedef struct {
    int size;           /* from 1 to PEN_MAX_SIZE */
    bool square;        /* or round */
    bool pixel_perfect; /* a free line of size 1 has no doubled corners */
    bool filled;        /* for rectangles and ellipses */
    bool mirror_across, mirror_down;
    Dither dither;
} Pen;

/* `under` is the picture. There is at least one point; any may lie outside it. */
Plane *pen_cover(const Pen *pen, Figure figure, const GArray *points, const Plane *under);

/* What one touch covers. Its middle, at half its size, is the pixel under the pointer. */
Plane *pen_nib(const Pen *pen);

/* The pixels from point to point, each touching the one before. */
GArray *points_join(const GArray *points, bool pixel_perfect);

bool dither_has(Dither dither, Point point);

/* Sets to `value` the pixels that `cover`, of the same size, takes in. */
void plane_paint(Plane *plane, const Plane *cover, uint8_t value);
