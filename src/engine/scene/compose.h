/* Puts a visit on the screen. From the back: the picture; then walk-behinds, props, characters and
 * the hero, by their baselines; the interface; the portrait; the name of what is pointed at. */
#pragma once

#include "engine/scene/visit.h"

/* Sets every pixel of a surface of the scene's size, and gives the palette that goes with them. */
ScreenPalette visit_compose(const Visit *visit, const Adventure *adventure, Surface *screen);
