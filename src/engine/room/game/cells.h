/* The one way in which a running game's cells and walls change, so that its room, its obstacles and
 * its ball always agree. For use within this folder. */
#pragma once

#include "engine/room/game/game.h"

Placement placement_of_cell(const Room *room, int index);
Placement placement_of_tile(const Room *room, Tile tile);

/* Takes the place of whatever the cell holds or waits for. If the ball is in the way, the cell
 * stays empty until game_admit_waiting() finds it clear. */
void game_place(Game *game, Placement placement);

void game_admit_waiting(Game *game);
