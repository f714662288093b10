/* A picture as Gravitoid's sprites are: indices by rows, of which 1 is transparent. */
#pragma once

#include "engine/gfx/surface.h"

enum { BITMAP_TRANSPARENT = 1 };

/* It borrows what it points to. */
typedef struct {
    int width, height;
    const void *pixels;
    const uint8_t *legend; /* for one that is written as text, each character's index; or NULL */
} Bitmap;

static inline uint8_t bitmap_at(const Bitmap *bitmap, int x, int y)
{
    const uint8_t pixel = ((const uint8_t *)bitmap->pixels)[(ptrdiff_t)y * bitmap->width + x];
    return bitmap->legend ? bitmap->legend[pixel] : pixel;
}

typedef void RunFunc(Rect run, uint8_t index, void *context);

/* Visits each run of equal pixels in a row, but not the transparent ones. */
void bitmap_scan(const Bitmap *bitmap, RunFunc *visit, void *context);

/* Enlarged `scale` times, with its top left corner at `at`. Clipped to the surface. */
void bitmap_draw(Surface *surface, const Bitmap *bitmap, Point at, int scale);
void bitmap_draw_centred(Surface *surface, const Bitmap *bitmap, Point centre, int scale);
