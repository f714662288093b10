/* One room being played. A game is a plain value: a copy of it plays on by itself, and the same
 * inputs give the same bits on every machine. */
#pragma once

#include "engine/room/game/ball.h"

enum { STEPS_PER_TICK = 4 };
#define TICKS_PER_SECOND 18.2
#define STEPS_PER_SECOND (STEPS_PER_TICK * TICKS_PER_SECOND)

/* The ball keeps moving in all three. A room with nothing to break is never won. */
typedef enum { GAME_PLAYING, GAME_WON, GAME_LOST } GameState;

/* What a cell is to hold. A wall tile is a brick in the cell behind it. */
typedef struct {
    Cell cell;
    Brick brick;
} Placement;

enum { BALL_CELLS_MAX = 8 }; /* that a ball can overlap at once */

typedef struct {
    Room room; /* within limits, and with the bricks that are left */
    Ball ball;
    Wall pull; /* where gravity points */
    uint32_t step;
    GameState state;
    uint32_t state_step; /* when the state was reached */
    int bricks_left;     /* to break, those that wait included */
    bool winnable;       /* the room as designed has something to break */

    /* A ball whose centre has left flies straight on, in the room's space as it lay at that step.
     */
    bool escaped;
    uint32_t escape_step;

    Obstacles obstacles; /* mirrors the room's bricks and walls */
    int waiting_count;
    Placement waiting[BALL_CELLS_MAX]; /* until the ball is clear of them */
} Game;

/* Takes any room, whatever its fields hold. The ball is at rest, and gravity starts towards the
 * bottom. Whatever the start cell holds appears once the ball has left it. */
void game_start(Game *game, const Room *room);

/* Turns gravity towards `pull`, unless that is WALL_NONE, and plays one step. */
void game_step(Game *game, Wall pull);

/* Brings a designer's change, from `before` to `after`, into the running game. Cells that the
 * change did not touch stay as the ball left them. Whatever would overlap the ball waits until the
 * ball is clear of it. The ball itself grows at once, since one at rest would wait for ever, and
 * moves aside if it must. A won game goes on if there is a brick to break again. */
void game_edit(Game *game, const Room *before, const Room *after);

/* The ball's centre at the start and after each step of a game without input, until it is won or
 * lost. Returns the number of points, which is `most` at most. */
int game_trace(const Room *room, Vec3 *points, int most);
