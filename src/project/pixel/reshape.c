#include "project/pixel/reshape.h"

#include "project/pixel/rect.h"

static int wrap(int value, int size)
{
    return (value % size + size) % size;
}

/* The pixel whose middle is nearest to the middle of this one. */
static int scale(int value, int from, int to)
{
    return (2 * value + 1) * to / (2 * from);
}

/* The pixel of `plane` that comes to `at`. */
static Point source_of(const Plane *plane, Reshape reshape, Point at)
{
    const Rect area = reshape.area;
    const Point last = {plane->width - 1, plane->height - 1};
    switch (reshape.kind) {
    case RESHAPE_FLIP_ACROSS:
        return (Point){last.x - at.x, at.y};
    case RESHAPE_FLIP_DOWN:
        return (Point){at.x, last.y - at.y};
    case RESHAPE_TURN_RIGHT:
        return (Point){at.y, last.y - at.x};
    case RESHAPE_TURN_LEFT:
        return (Point){last.x - at.y, at.x};
    case RESHAPE_SHIFT:
        return (Point){wrap(at.x - area.x, plane->width), wrap(at.y - area.y, plane->height)};
    default:
        return (Point){scale(at.x, area.width, plane->width),
                       scale(at.y, area.height, plane->height)};
    }
}

Plane *plane_reshape(const Plane *plane, Reshape reshape, uint8_t fill)
{
    if (reshape.kind == RESHAPE_CROP)
        return plane_cut(plane, reshape.area, fill);
    Rect size = reshape.kind == RESHAPE_SCALE ? reshape.area : plane_bounds(plane);
    if (reshape.kind == RESHAPE_TURN_RIGHT || reshape.kind == RESHAPE_TURN_LEFT)
        size = (Rect){0, 0, plane->height, plane->width};
    Plane *result = plane_new(size.width, size.height, fill);
    for (int y = 0; y < size.height; y++) {
        uint8_t *row = plane_edit_row(result, y);
        for (int x = 0; x < size.width; x++)
            row[x] = plane_at(plane, source_of(plane, reshape, (Point){x, y}));
    }
    return result;
}

Rect plane_extent(const Plane *plane, uint8_t blank)
{
    Rect extent = {0};
    for (int y = 0; y < plane->height; y++) {
        const uint8_t *row = plane_row(plane, y);
        int left = 0;
        int right = plane->width;
        while (left < right && row[left] == blank)
            left++;
        while (left < right && row[right - 1] == blank)
            right--;
        extent = rect_unite(extent, (Rect){left, y, right - left, 1});
    }
    return rect_is_empty(extent) ? (Rect){0} : extent;
}
