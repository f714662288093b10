#include "engine/gfx/quad.h"

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static Vec2 step_between(Vec2 from, Vec2 to)
{
    return (Vec2){to.x - from.x, to.y - from.y};
}

static Vec2 moved(Vec2 point, Vec2 step, double times)
{
    return (Vec2){point.x + step.x * times, point.y + step.y * times};
}

/* The number of pixels in a thin line along the step. */
static double pixels_along(Vec2 step)
{
    return larger(fabs(step.x), fabs(step.y));
}

Quad quad_part(const Quad *whole, const Quad *part)
{
    const Vec2 *corners = whole->corners;
    Quad result;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        const Vec2 place = part->corners[i];
        const Vec2 top = moved(corners[0], step_between(corners[0], corners[1]), place.x);
        const Vec2 bottom = moved(corners[3], step_between(corners[3], corners[2]), place.x);
        result.corners[i] = moved(top, step_between(top, bottom), place.y);
    }
    return result;
}

bool quad_inset(const Quad *outer, double fraction, double pixels, Quad *inner)
{
    for (int i = 0; i < QUAD_CORNERS; i++) {
        const Vec2 corner = outer->corners[i];
        const Vec2 ahead = step_between(corner, outer->corners[(i + 1) % QUAD_CORNERS]);
        const Vec2 behind = step_between(corner, outer->corners[(i + 3) % QUAD_CORNERS]);
        const double area = fabs(ahead.x * behind.y - ahead.y * behind.x);
        if (area <= 2 * pixels * larger(pixels_along(ahead), pixels_along(behind)))
            return false;

        const double margin = pixels / area;
        const Vec2 aside = moved(corner, ahead, larger(fraction, margin * pixels_along(behind)));
        inner->corners[i] = moved(aside, behind, larger(fraction, margin * pixels_along(ahead)));
    }
    return true;
}

Quad quad_line(Vec2 from, Vec2 to, double pixels)
{
    const Vec2 along = step_between(from, to);
    const Vec2 across = {-along.y, along.x};
    const double length_squared = along.x * along.x + along.y * along.y;
    const double half = length_squared > 0 ? pixels / 2 * pixels_along(along) / length_squared : 0;
    from = moved(from, along, -half);
    to = moved(to, along, half);
    return (Quad){{
        moved(from, across, -half),
        moved(to, across, -half),
        moved(to, across, half),
        moved(from, across, half),
    }};
}
