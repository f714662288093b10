/* Quarter turns and flips. */
#pragma once

#include "project/room/grid.h"

/* A turn about z takes right to down; about x, down to far; about y, far to right. */
typedef enum { TURN_FORWARD, TURN_BACK, TURN_FLIP } TurnKind;

typedef struct {
    TurnKind kind;
    Axis axis;
} Turn;

/* Turns the box about its centre, as nearly as cells allow, and says where the spot goes. Four
 * turns, or a turn and its opposite, bring a box back to where it was. */
Spot turn_spot(Turn turn, CellBox box, Spot spot);

/* With its holes and its start. */
Room turn_room(Turn turn, const Room *room);
