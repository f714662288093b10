/* The steps around the one on the screen, as ghosts that show whether feet slide. */
#pragma once

#include "project/animation/reel.h"

/* Of the screen's size: up to `reach` earlier steps in red and later ones in blue, wherever the
 * figure itself is not. Each stands where its move puts it on the ground, which is the band, if
 * any, under the figure's lowest row. So a foot that does not slide hides its own ghosts. */
Rendering *reel_render_onion_skin(const Reel *reel, int64_t tick, int reach);
