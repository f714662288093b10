/* What is drawn over a game. It has pictures and numbers only, and so needs no translating.
 * Everything grows with the surface, by whole numbers. */
#pragma once

#include "engine/room/art/art.h"
#include "engine/room/game/game.h"

/* Score, time, lives, timers and the bricks left; and a badge once the game is won or lost: large
 * and in the middle while that is news, and then out of the way of a designer who works on. */
void hud_draw(Surface *surface, const Art *art, const Game *game, bool result_is_news);

/* The corner that hud_draw() leaves free for gravity's arrow. */
Rect hud_compass_area(const Surface *surface);
