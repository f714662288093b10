/* The one way in which a running game's cells and walls change, so that its room, its obstacles and
 * its ball always agree. For use within this folder. */
#pragma once

#include "engine/room/game/game.h"

Arrival placement_of_cell(const Room *room, int index);
Arrival placement_of_tile(const Room *room, Tile tile);

/* Takes the place of whatever the cell holds or waits for. If the ball is in the way, the cell
 * stays empty until game_admit_waiting() finds it clear. */
void game_place(Game *game, Arrival placement);

void game_admit_waiting(Game *game);

/* As game_place(), but at once: for a change that cannot put anything in the ball's way. */
void game_put(Game *game, Arrival placement);

/* True if an obstacle in that cell, which has none now, would overlap the ball. */
bool game_ball_is_in_the_way(const Game *game, Cell cell);

/* Gives the ball that radius, and moves it aside if it must. */
void game_resize_ball(Game *game, double radius);

static inline void game_announce(Game *game, GameEvent event)
{
    game->events |= (uint16_t)(1U << event);
}
