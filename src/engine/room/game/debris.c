#include "engine/room/game/debris.h"

#include "engine/base/random.h"
#include "engine/room/view/room_palette.h"

enum { CHIPS = 14, FLIGHT_STEPS = 30 };

void debris_add(Debris *debris, Burst burst)
{
    debris->bursts[debris->oldest] = burst;
    debris->oldest = (debris->oldest + 1) % BURSTS_MAX;
}

/* The chips slow down, shrink and darken. `age` runs from 0 to 1. */
static void draw_burst(Surface *surface, const Camera *camera, const Burst *burst, double age)
{
    const double reach = CELL_UNITS * (0.35 + 0.65 * age * (2 - age));
    const int side = (int)ceil(camera_cell_pixels(camera) * 0.17 * (1 - age));
    Random random = {burst->step};
    for (int chip = 0; chip < CHIPS; chip++) {
        Vec3 place = burst->centre;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            place.along[axis] += random_between(&random, -reach, reach);
        const Vec2 at = camera_project(camera, place);
        const int shade = RAMP_SHADES - 1 - random_below(&random, 3) - (int)(4 * age);
        surface_fill(surface, (Rect){(int)at.x - side / 2, (int)at.y - side / 2, side, side},
                     ramp_index(burst->colour, shade));
    }
}

void debris_draw(Surface *surface, const Camera *camera, const Debris *debris, uint32_t step)
{
    for (int index = 0; index < BURSTS_MAX; index++) {
        const Burst *burst = &debris->bursts[index];
        const uint32_t steps = step - burst->step;
        if (burst->colour && steps < FLIGHT_STEPS)
            draw_burst(surface, camera, burst, (double)steps / FLIGHT_STEPS);
    }
}
