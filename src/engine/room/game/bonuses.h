/* Taking bonuses, and their timers. For use within this folder. */
#pragma once

#include "engine/room/game/game.h"

/* The one in the cell that the ball's centre is in, if any. */
void game_take_bonus(Game *game);

void game_tick_bonuses(Game *game);
void game_end_bonuses(Game *game);

/* The room's radius, as the bonuses change it. */
double game_ball_radius(const Game *game);
