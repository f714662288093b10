#include "project/pixel/plane.h"

#include "project/pixel/rect.h"

static Plane *allocate(int width, int height)
{
    g_assert(width >= 1 && width <= PLANE_MAX_SIDE && height >= 1 && height <= PLANE_MAX_SIDE);
    Plane *plane = g_atomic_rc_box_alloc(sizeof *plane + (size_t)width * (size_t)height);
    plane->width = width;
    plane->height = height;
    return plane;
}

Plane *plane_new(int width, int height, uint8_t fill)
{
    Plane *plane = allocate(width, height);
    memset(plane->pixels, fill, plane_size(plane));
    return plane;
}

Plane *plane_from_pixels(int width, int height, const uint8_t *pixels)
{
    Plane *plane = allocate(width, height);
    memcpy(plane->pixels, pixels, plane_size(plane));
    return plane;
}

Plane *plane_copy(const Plane *plane)
{
    return plane_from_pixels(plane->width, plane->height, plane->pixels);
}

Plane *plane_cut(const Plane *plane, Rect area, uint8_t fill)
{
    Plane *cut = plane_new(area.width, area.height, fill);
    const Rect both = rect_intersect(area, plane_bounds(plane));
    for (int y = both.y; y < both.y + both.height; y++)
        memcpy(plane_edit_row(cut, y - area.y) + (both.x - area.x), plane_row(plane, y) + both.x,
               (size_t)both.width);
    return cut;
}

Plane *plane_map(const Plane *plane, const uint8_t table[PALETTE_SIZE])
{
    Plane *mapped = allocate(plane->width, plane->height);
    const size_t size = plane_size(plane);
    for (size_t at = 0; at < size; at++)
        mapped->pixels[at] = table[plane->pixels[at]];
    return mapped;
}

const Plane *plane_ref(const Plane *plane)
{
    return plane ? g_atomic_rc_box_acquire((Plane *)plane) : NULL;
}

void plane_unref(const Plane *plane)
{
    if (plane)
        g_atomic_rc_box_release((Plane *)plane);
}

void plane_replace(const Plane **slot, const Plane *plane)
{
    plane_unref(*slot);
    *slot = plane;
}

bool plane_equal(const Plane *a, const Plane *b)
{
    return a == b || (a && b && a->width == b->width && a->height == b->height &&
                      memcmp(a->pixels, b->pixels, plane_size(a)) == 0);
}

void plane_count(const Plane *plane, size_t counts[PALETTE_SIZE])
{
    const size_t size = plane_size(plane);
    for (size_t at = 0; at < size; at++)
        counts[plane->pixels[at]]++;
}

size_t plane_count_set(const Plane *plane)
{
    const size_t size = plane ? plane_size(plane) : 0;
    size_t count = 0;
    for (size_t at = 0; at < size; at++)
        count += plane->pixels[at] != 0;
    return count;
}
