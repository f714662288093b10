/* How far a game is from being won, as both the search and the imperfect player judge it. */
#pragma once

#include "engine/room/game/game.h"

/* The hits that the bricks left will take. */
int game_hits_left(const Game *game);

/* Lower is better: the hits left, and the way to the next one, in the room's units. */
double game_outlook(const Game *game);
