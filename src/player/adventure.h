/* Playing an adventure: its window, its sound and its saved game. */
#pragma once

#include "engine/adventure/bundle.h"

/* Plays until the player or a script quits. `path` is the game's file, which names its window and
 * its saved game. False, with a message printed, if there is no window or a script has failed. */
bool adventure_run(const Bundle *bundle, const char *path);
