/* One room being played. A game is a plain value: a copy of it plays on by itself, and the same
 * inputs give the same bits on every machine. */
#pragma once

#include "engine/base/random.h"
#include "engine/room/game/ball.h"
#include "engine/room/rules.h"

enum { STEPS_PER_TICK = 4 };
#define STEPS_PER_SECOND (STEPS_PER_TICK * TICKS_PER_SECOND)

/* The ball keeps moving after a win. A room with nothing to break is never won. */
typedef enum { GAME_PLAYING, GAME_WON, GAME_LOST } GameState;

/* What can happen in a step, for whoever makes the sounds. The later, the more it matters. */
typedef enum {
    EVENT_BOUNCE,
    EVENT_MULTIPLY,
    EVENT_KICK,
    EVENT_CRACK,
    EVENT_BREAK,
    EVENT_SHATTER,
    EVENT_UNLOCK,
    EVENT_BLAST,
    EVENT_GOOD_BONUS,
    EVENT_BAD_BONUS,
    EVENT_LOST,
    EVENT_WON,
} GameEvent;
enum { EVENT_COUNT = EVENT_WON + 1 };

/* What a cell is to hold. A wall tile is a brick in the cell behind it. */
typedef struct {
    Cell cell;
    Brick brick;
} Arrival;

enum { BALL_CELLS_MAX = 8 }; /* that a ball can overlap at once */

typedef struct {
    Room room; /* within limits, and with the bricks that are left */
    Ball ball;
    Wall pull; /* where the player has turned gravity */
    Wall down; /* where it points, which a bad bonus can make another matter */
    uint32_t step;
    GameState state;
    uint32_t state_step; /* when the state was reached */
    int bricks_left;     /* to break, those that wait included */
    bool winnable;       /* the room as designed has something to break */

    uint32_t score;
    int lives;                    /* with the ball in play */
    uint16_t timers[BONUS_COUNT]; /* the ticks for which each bonus still works */
    uint16_t events;              /* a bit for each GameEvent of the last step */

    /* A ball whose centre has left flies straight on, in the room's space as it lay at that step.
     */
    bool escaped;
    uint32_t escape_step;
    bool burst; /* on spikes, where it stays */

    uint32_t brick_ticks; /* the bricks' own clock, which stands while they are frozen */
    Random random;
    Cell cracked; /* is safe from the next hit until that step, so that one touch is one hit */
    uint32_t cracked_until;

    Obstacles obstacles;              /* mirrors the room's bricks and walls */
    uint8_t census[BRICK_TYPE_COUNT]; /* how many of each type the room has */
    int waiting_count;
    Arrival waiting[BALL_CELLS_MAX]; /* until the ball is clear of them */
} Game;

static inline bool game_has_bonus(const Game *game, Bonus bonus)
{
    return game->timers[bonus] > 0;
}

static inline bool game_has_event(const Game *game, GameEvent event)
{
    return game->events >> event & 1;
}

static inline bool game_has_ball(const Game *game)
{
    return !game->escaped && !game->burst;
}

/* Where gravity would point, if the player turned it that way now. */
static inline Wall game_down_after_pull(const Game *game, Wall pull)
{
    if (game_has_bonus(game, BONUS_JAM))
        return game->down;
    return game_has_bonus(game, BONUS_REVERSE) ? wall_opposite(pull) : pull;
}

/* The clock stops when the game is won or lost. */
static inline double game_seconds(const Game *game)
{
    return (game->state == GAME_PLAYING ? game->step : game->state_step) / STEPS_PER_SECOND;
}

/* Takes any room, whatever its fields hold. The ball is at rest, and gravity starts towards the
 * bottom. Whatever the start cell holds appears once the ball has left it. */
void game_start(Game *game, const Room *room);

/* Turns gravity towards `pull`, unless that is WALL_NONE, and plays one step. */
void game_step(Game *game, Wall pull);

/* Goes on with a lost game: a new ball at the start, the bricks as they are, and no bonuses. */
void game_next_ball(Game *game);

/* Brings a designer's change, from `before` to `after`, into the running game. Cells that the
 * change did not touch stay as the ball left them. Whatever would overlap the ball waits until the
 * ball is clear of it. The ball itself grows at once, since one at rest would wait for ever, and
 * moves aside if it must. A won game goes on if there is a brick to break again. */
void game_edit(Game *game, const Room *before, const Room *after);
