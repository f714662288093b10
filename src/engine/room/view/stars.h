/* The sky behind the room. */
#pragma once

#include "engine/gfx/surface.h"

/* Adds the stars to a black surface. They are the same ones every time, at any size. */
void stars_draw(Surface *surface);
