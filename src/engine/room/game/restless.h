/* The bricks that act by themselves. For use within this folder. */
#pragma once

#include "engine/room/game/game.h"

/* Lets each type whose period is up make its move. Bricks move and grow from face to face, and only
 * into empty cells that the ball is clear of. */
void game_tick_bricks(Game *game);
