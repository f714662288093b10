/* Turns quads into pixels.
 *
 * A quad has the pixels whose centres are inside it, or on a top or left side. Quads that share two
 * corners therefore neither overlap nor leave a crack. Everything is clipped to the surface. */
#pragma once

#include "engine/gfx/quad.h"
#include "engine/gfx/surface.h"

/* Pixels of one row, from `left` up to, but without, `right`. */
typedef struct {
    int y, left, right;
} Span;

typedef void SpanFunc(Span span, void *context);

/* The first of `limit` pixels whose centre is at or past `position`; `limit` if there is none. */
static inline int raster_pixel_from(double position, int limit)
{
    if (position >= limit)
        return limit;
    return position > 0 ? limit - (int)(limit + 0.5 - position) : 0;
}

void raster_fill(Surface *surface, const Quad *quad, uint8_t index);

/* The same pixels by a given route, which must be at most simd_best(). */
void raster_fill_with(Simd simd, Surface *surface, const Quad *quad, uint8_t index);

/* Visits the pixels that raster_fill() would set. No span is empty. */
void raster_scan(const Surface *surface, const Quad *quad, SpanFunc *visit, void *context);
