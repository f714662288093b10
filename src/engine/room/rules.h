/* What the brick types and the bonuses are. Their meanings in the 1998 game are lost, so all of
 * these are ours. The texts are untranslated. */
#pragma once

#include "engine/room/room.h"

/* Goes up whenever the same pulls could give another game, which makes stored replays stale. */
enum { RULES_VERSION = 1 };

#define TICKS_PER_SECOND 18.2

enum {
    LIVES_AT_START = 3,
    LIVES_MAX = 9,
    BLAST_REACH = 2,  /* in steps from face to face */
    KICK_SPEED = 160, /* the least at which a bouncy brick sends the ball off, in units a second */
};

typedef struct {
    const char *name;
    const char *description;
    int points; /* for a hit that breaks or cracks it */
    int period; /* the ticks between its own moves; 0 if it makes none */
} BrickRule;

typedef enum {
    BONUS_GEM,
    BONUS_LIFE,
    BONUS_BLAST,
    BONUS_FIRE,
    BONUS_SHIELD,
    BONUS_FREEZE,
    BONUS_SLOW,
    BONUS_GROW,
    BONUS_DOUBLE,
    BONUS_SHRINK, /* from here on, they are bad */
    BONUS_HEAVY,
    BONUS_REVERSE,
    BONUS_JAM,
    BONUS_DARK,
} Bonus;
enum { BONUS_COUNT = BONUS_DARK + 1, COLOURS_PER_BONUS = 2 };

typedef struct {
    const char *name;
    const char *description;
    int colours[COLOURS_PER_BONUS];
    int points;
    int ticks; /* for which it works; 0 if it acts once */
} BonusRule;

extern const BrickRule brick_rules[BRICK_TYPE_COUNT];
extern const BonusRule bonus_rules[BONUS_COUNT];

/* A colour that is not for bricks gives a gem. */
Bonus bonus_of_colour(int colour);

static inline bool bonus_is_good(Bonus bonus)
{
    return bonus < BONUS_SHRINK;
}

/* The sooner, the more. */
int rules_points_for_win(double seconds);
