#include "engine/scene/walker.h"

/* Moves `place` to the nearest that can be reached from `from`. */
static bool find_nearest(const Ground *ground, Point from, Point *place)
{
    Wave *wave = wave_spread(ground, from);
    const bool found = wave_nearest(wave, place);
    wave_free(wave);
    return found;
}

bool walker_put(Walker *walker, const Ground *ground, Point place)
{
    const bool fits = ground_fits(ground, place) || find_nearest(ground, place, &place);
    *walker = (Walker){.place = place, .goal = place, .leg.heading = walker->leg.heading};
    return fits;
}

void walker_send(Walker *walker, const Ground *ground, Point goal)
{
    find_nearest(ground, walker->place, &goal);
    walker->goal = goal;
    walker->leg.steps = walker->progress > 0 ? 1 : 0;
    walker->is_walking = true;
}

static bool can_step(const Walker *walker, const Ground *ground)
{
    return walker->leg.steps > 0 &&
           ground_fits(ground, heading_move(walker->leg.heading, walker->place, 1));
}

/* False if there is nowhere left to go. */
static bool choose_leg(Walker *walker, const Ground *ground)
{
    Wave *wave = wave_spread(ground, walker->goal);
    const Leg leg = wave_leg(wave, walker->place);
    wave_free(wave);
    walker->leg = leg.steps > 0 ? leg : (Leg){walker->leg.heading, 0};
    return leg.steps > 0;
}

bool walker_tick(Walker *walker, const Ground *ground, int speed)
{
    if (!walker->is_walking)
        return false;
    const int stride = ground->map.cell_size * SCENE_TICKS_PER_SECOND;
    walker->progress += speed;
    while (can_step(walker, ground) || choose_leg(walker, ground)) {
        if (walker->progress < stride)
            return false;
        walker->progress -= stride;
        walker->place = heading_move(walker->leg.heading, walker->place, 1);
        walker->leg.steps--;
    }
    walker->progress = 0;
    walker->is_walking = false;
    return true;
}

Point walker_feet(const Walker *walker, const Ground *ground)
{
    return heading_move(walker->leg.heading, ground_feet(ground, walker->place),
                        walker->progress / SCENE_TICKS_PER_SECOND);
}
