/* The game's name in bouncing letters. */
#pragma once

#include "engine/room/art/art.h"

/* Across the top of the surface, so long after they began to come in from the right. */
void logo_draw(Surface *surface, const Art *art, double seconds);
