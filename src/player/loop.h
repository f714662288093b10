/* The main loop. */
#pragma once

#include "player/arcade.h"

/* Opens the window and plays until the player quits. False, with a message printed, if there can be
 * no window. */
bool loop_run(Arcade *arcade);
