#include "editor/canvas/viewport.h"

#include <math.h>

#include "project/pixel/rect.h"

static const double zooms[] = {1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 2, 1,  2,  3,  4,  5,  6, 7,
                               8,        10,      12,      14,      16, 20, 24, 32, 48, 64};
enum { LAST_ZOOM = G_N_ELEMENTS(zooms) - 1, FIT_MARGIN = 4, LEAST_IN_VIEW = 16 };

Point viewport_pixel_at(const Viewport *viewport, Vec2 place)
{
    return (Point){(int)floor((place.x - viewport->origin.x) / viewport->zoom),
                   (int)floor((place.y - viewport->origin.y) / viewport->zoom)};
}

Vec2 viewport_place_of(const Viewport *viewport, Point pixel)
{
    return (Vec2){viewport->origin.x + pixel.x * viewport->zoom,
                  viewport->origin.y + pixel.y * viewport->zoom};
}

Rect viewport_visible(const Viewport *viewport)
{
    return rect_between(
        viewport_pixel_at(viewport, (Vec2){0}),
        viewport_pixel_at(viewport, (Vec2){viewport->canvas.x, viewport->canvas.y}));
}

static Point zoomed_size(const Viewport *viewport)
{
    return (Point){(int)ceil(viewport->picture.x * viewport->zoom),
                   (int)ceil(viewport->picture.y * viewport->zoom)};
}

/* The position of the largest zoom that is no more than that. */
static int level_within(double zoom)
{
    int level = 0;
    while (level < LAST_ZOOM && zooms[level + 1] <= zoom)
        level++;
    return level;
}

void viewport_fit(Viewport *viewport)
{
    const Point room = {viewport->canvas.x - 2 * FIT_MARGIN, viewport->canvas.y - 2 * FIT_MARGIN};
    viewport->zoom = zooms[level_within(
        fmin((double)room.x / viewport->picture.x, (double)room.y / viewport->picture.y))];
    if (viewport->zoom < 1 && viewport->picture.x <= room.x &&
        viewport->picture.y - viewport->spare_rows <= room.y)
        viewport->zoom = 1;
    const Point size = zoomed_size(viewport);
    viewport->origin =
        (Point){(viewport->canvas.x - size.x) / 2, MAX((viewport->canvas.y - size.y) / 2, 0)};
}

static int keep_in_view(int origin, int size, int room)
{
    const int least = MIN(size, LEAST_IN_VIEW);
    return MAX(MIN(origin, room - least), least - size);
}

void viewport_pan(Viewport *viewport, Point by)
{
    const Point size = zoomed_size(viewport);
    viewport->origin = (Point){keep_in_view(viewport->origin.x + by.x, size.x, viewport->canvas.x),
                               keep_in_view(viewport->origin.y + by.y, size.y, viewport->canvas.y)};
}

void viewport_set_zoom(Viewport *viewport, double zoom, Vec2 about)
{
    const double growth = zoom / viewport->zoom - 1;
    viewport->zoom = zoom;
    viewport_pan(viewport, (Point){(int)lround((viewport->origin.x - about.x) * growth),
                                   (int)lround((viewport->origin.y - about.y) * growth)});
}

void viewport_step_zoom(Viewport *viewport, int steps, Vec2 about)
{
    const int level = level_within(viewport->zoom) + steps;
    viewport_set_zoom(viewport, zooms[CLAMP(level, 0, LAST_ZOOM)], about);
}
