#include "engine/anim/animation.h"

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int round_up(int margin)
{
    return (margin + RANGE_GRAIN - 1) / RANGE_GRAIN * RANGE_GRAIN;
}

/* Never negative, unlike C's remainder. */
static int64_t modulo(int64_t value, int64_t period)
{
    return (value % period + period) % period;
}

Rect animation_range(const Animation *animation)
{
    Point before = {0, 0}; /* the margins at the left and the top */
    Point after = {0, 0};
    for (int position = 0; position < animation->step_count; position++) {
        const Step *step = &animation->steps[position];
        const Rect reach =
            sprite_bounds(animation->frames[step->frame], (Point){0, 0}, step->flipped);
        before.x = larger(before.x, round_up(reach.x + reach.width));
        before.y = larger(before.y, round_up(reach.y + reach.height));
        after.x = larger(after.x, round_up(-reach.x));
        after.y = larger(after.y, round_up(-reach.y));
    }
    return (Rect){-before.x, -before.y, before.x + animation->backdrop.width + after.x,
                  before.y + animation->backdrop.height + after.y};
}

int64_t animation_ticks_before(const Animation *animation, int step)
{
    int64_t ticks = 0;
    for (int position = 0; position < step; position++)
        ticks += animation->steps[position].ticks;
    return ticks;
}

Point animation_moves_before(const Animation *animation, int step)
{
    Point sum = {0, 0};
    for (int position = 0; position < step; position++) {
        sum.x += animation->steps[position].move.x;
        sum.y += animation->steps[position].move.y;
    }
    return sum;
}

static int wrap(int64_t place, int low, int size)
{
    return low + (int)modulo(place - low, size);
}

Pose animation_pose(const Animation *animation, int64_t tick)
{
    const int64_t length = animation_ticks_before(animation, animation->step_count);
    const int64_t laps = animation->loops && length > 0 ? tick / length : 0;
    int64_t left = tick - laps * length;
    int step = 0;
    while (step + 1 < animation->step_count && left >= animation->steps[step].ticks)
        left -= animation->steps[step++].ticks;

    const Point lap = animation_moves_before(animation, animation->step_count);
    const Point part = animation_moves_before(animation, step + 1);
    const Rect range = animation->range;
    const Point place = {
        wrap(animation->start.x + laps * lap.x + part.x, range.x, range.width),
        wrap(animation->start.y + laps * lap.y + part.y, range.y, range.height),
    };
    return (Pose){step, place};
}

int band_offset(Band band, int64_t tick, int width)
{
    return (int)(modulo(tick * band.speed, (int64_t)width * BAND_SPEED_UNIT) / BAND_SPEED_UNIT);
}
