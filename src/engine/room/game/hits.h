/* What the ball and blasts do to bricks, and bricks to the ball. For use within this folder. */
#pragma once

#include "engine/room/game/game.h"

void game_hit(Game *game, Flight *flight, const Contact *contact);

/* Breaks what is in the cell, and what is within BLAST_REACH. It spreads from face to face and not
 * through what withstands it, so it goes nowhere that the ball could never go. */
void game_blast(Game *game, Cell cell);

void game_add_points(Game *game, int points);
