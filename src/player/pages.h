/* How the pages look. */
#pragma once

#include "player/arcade.h"

/* Sets every pixel of a surface whose size is a whole multiple of the game's screen. */
void pages_draw(const Arcade *arcade, Surface *surface);
