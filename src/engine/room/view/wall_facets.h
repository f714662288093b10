/* The room's walls. Those seen from inside are tiled; those seen from outside are left open. */
#pragma once

#include "engine/room/view/stage.h"

/* Everything of the walls that lies behind the bricks. */
void far_wall_facets(const Stage *stage, const Room *room);

/* The frame and the rims that lie in front of them. */
void near_wall_facets(const Stage *stage, const Room *room);
