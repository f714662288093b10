#include "editor/animation/timeline_layout.h"

#include <math.h>

#include "project/animation/sequence.h"

enum { THINNEST = 22, USUAL_LEAST = 56, USUAL_MOST = 84 };

double timeline_fit(const AnimationAsset *animation, int width)
{
    const double usual = sequence_usual_ticks(animation);
    const double ticks = animation_count_ticks(animation);
    const double room = width - 2 * TIMELINE_MARGIN;
    return CLAMP(room / ticks, USUAL_LEAST / usual, USUAL_MOST / usual);
}

double timeline_width_of(TimelineLayout layout, int position)
{
    return fmax(floor(layout.steps[position].ticks * layout.scale), THINNEST);
}

double timeline_left_of(TimelineLayout layout, int position)
{
    double left = TIMELINE_MARGIN;
    for (int before = 0; before < position; before++)
        left += timeline_width_of(layout, before);
    return left;
}

int timeline_step_at(TimelineLayout layout, double x)
{
    int position = 0;
    x -= TIMELINE_MARGIN;
    while (position + 1 < layout.count && x >= timeline_width_of(layout, position))
        x -= timeline_width_of(layout, position++);
    return position;
}

int timeline_gap_at(TimelineLayout layout, double x)
{
    const int position = timeline_step_at(layout, x);
    return position +
           (x > timeline_left_of(layout, position) + timeline_width_of(layout, position) / 2);
}
