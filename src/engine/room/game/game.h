/* One room being played. A game is a plain value: a copy of it plays on by itself, and the same
 * inputs give the same bits on every machine. */
#pragma once

#include "engine/room/room.h"

enum { STEPS_PER_TICK = 4 };
#define TICKS_PER_SECOND 18.2
#define STEPS_PER_SECOND (STEPS_PER_TICK * TICKS_PER_SECOND)

typedef enum { GAME_PLAYING, GAME_WON, GAME_LOST } GameState;

typedef struct {
    Vec3 position, velocity; /* in the room's space */
} Ball;

typedef struct {
    Room room; /* within limits, and with the bricks that are left */
    Ball ball;
    Wall pull; /* where gravity points */
    uint32_t step;
    GameState state;
} Game;

/* Takes any room, whatever its fields hold. Gravity starts towards the bottom. */
void game_start(Game *game, const Room *room);

/* Turns gravity towards `pull`, unless that is WALL_NONE, and plays one step. */
void game_step(Game *game, Wall pull);

/* Brings a designer's change, from `before` to `after`, into the running game. Cells that the
 * change did not touch stay as the ball left them. Whatever would overlap the ball waits until the
 * ball is clear of it. */
void game_edit(Game *game, const Room *before, const Room *after);
