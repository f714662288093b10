/* Where the timeline has its steps. A step is as wide as it is long, but never too thin to hit. */
#pragma once

#include "project/animation/animation_asset.h"

enum { TIMELINE_MARGIN = 12, RULER_HEIGHT = 24, CARD_HEIGHT = 92 };

/* Places count from the timeline's start, before any scrolling. */
typedef struct {
    const Step *steps;
    int count;
    double scale; /* pixels a tick */
} TimelineLayout;

/* The scale at which the table fills that width, within reason. */
double timeline_fit(const AnimationAsset *animation, int width);

double timeline_width_of(TimelineLayout layout, int position);

/* For `count`, the right edge of the last. */
double timeline_left_of(TimelineLayout layout, int position);

/* The nearest step, and the nearest gap between steps. */
int timeline_step_at(TimelineLayout layout, double x);
int timeline_gap_at(TimelineLayout layout, double x);
