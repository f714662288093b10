/* A rectangle of bytes: a layer's indices, a mask, attributes, a selection. Like an asset, a plane
 * is changed only while its maker alone holds it, and is `const` and shared from then on. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "engine/gfx/surface.h"

enum { PLANE_MAX_SIDE = 8192 };

typedef struct {
    int width, height;
    uint8_t pixels[]; /* by rows, without padding */
} Plane;

/* Each side is from 1 to PLANE_MAX_SIDE. */
Plane *plane_new(int width, int height, uint8_t fill);
Plane *plane_from_pixels(int width, int height, const uint8_t *pixels);
Plane *plane_copy(const Plane *plane);

/* That part of the plane. Whatever of `area` lies outside it becomes `fill`. */
Plane *plane_cut(const Plane *plane, Rect area, uint8_t fill);

/* With each byte looked up in `table`. */
Plane *plane_map(const Plane *plane, const uint8_t table[PALETTE_SIZE]);

/* These four accept NULL. plane_replace() takes `plane`, and lets go of what the slot held. */
const Plane *plane_ref(const Plane *plane);
void plane_unref(const Plane *plane);
void plane_replace(const Plane **slot, const Plane *plane);
bool plane_equal(const Plane *a, const Plane *b);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plane, plane_unref)

/* Adds to `counts` how often each byte occurs. */
void plane_count(const Plane *plane, size_t counts[PALETTE_SIZE]);

/* How many of its bytes are not 0. It may be NULL. */
size_t plane_count_set(const Plane *plane);

static inline size_t plane_size(const Plane *plane)
{
    return (size_t)plane->width * (size_t)plane->height;
}

static inline bool plane_has(const Plane *plane, uint8_t value)
{
    return memchr(plane->pixels, value, plane_size(plane)) != NULL;
}

static inline Rect plane_bounds(const Plane *plane)
{
    return (Rect){0, 0, plane->width, plane->height};
}

static inline bool plane_contains(const Plane *plane, Point point)
{
    return point.x >= 0 && point.x < plane->width && point.y >= 0 && point.y < plane->height;
}

static inline const uint8_t *plane_row(const Plane *plane, int y)
{
    return plane->pixels + (ptrdiff_t)y * plane->width;
}

static inline uint8_t *plane_edit_row(Plane *plane, int y)
{
    return plane->pixels + (ptrdiff_t)y * plane->width;
}

static inline uint8_t plane_at(const Plane *plane, Point point)
{
    return plane_row(plane, point.y)[point.x];
}

/* For the engine to draw into. */
static inline Surface plane_surface(Plane *plane)
{
    return (Surface){plane->pixels, plane->width, plane->height};
}
