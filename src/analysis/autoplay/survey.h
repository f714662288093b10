/* What many games by a deliberately imperfect player say about a room. */
#pragma once

#include <gio/gio.h>

#include "engine/room/game/game.h"

enum { SURVEY_GAMES = 64, DIFFICULTY_MIN = 1, DIFFICULTY_MAX = 10 };

typedef enum {
    HEAT_VISITS,      /* the time that the ball spends in each cell */
    HEAT_LAST_BRICKS, /* how late in a game the cell's brick is still standing */
    HEAT_LOSSES,      /* the balls that leave the room from each cell, or burst in it */
} Heat;
enum { HEAT_COUNT = HEAT_LOSSES + 1 };

typedef struct {
    int wins; /* of SURVEY_GAMES, each with LIVES_AT_START balls */
    int balls_lost;
    double seconds;                     /* of all the games together */
    float heat[HEAT_COUNT][ROOM_CELLS]; /* from 0 to 1, which is the hottest cell's */
} Survey;

/* The same room always gives the same survey. One that was cancelled is of no use. */
Survey survey_room(const Room *room, GCancellable *cancellable);

/* From DIFFICULTY_MIN to DIFFICULTY_MAX. */
double survey_difficulty(const Survey *survey);
