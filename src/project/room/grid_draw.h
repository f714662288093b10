#pragma once

#include "engine/room/art/art.h"
#include "project/room/grid.h"

/* Has the engine draw a slice or a wall straight on, filling a square surface. */
void grid_draw(Surface *surface, const Room *room, Grid grid, const Art *art);
