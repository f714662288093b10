/* What is drawn over and after a game. It has pictures and numbers only, and so needs no
 * translating. Everything grows with the surface, by whole numbers. */
#pragma once

#include "engine/gfx/surface.h"
#include "engine/room/game/game.h"

/* The bricks left, and a badge once the game is won or lost: large and in the middle while that is
 * news, and then out of the way of a designer who works on. */
void hud_draw(Surface *surface, const Game *game, bool result_is_news);

/* The corner that hud_draw() leaves free for gravity's arrow. */
Rect hud_compass_area(const Surface *surface);

/* The screen after the last room. Sets every pixel. */
void hud_draw_finale(Surface *surface, int rooms_won, int room_count);
