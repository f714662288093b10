/* Selected bricks float over the rest of the room: what they are moved across is hidden, not lost,
 * until the selection is dropped. They never leave the room. */
#pragma once

#include "project/room/turn.h"

typedef struct {
    Room under;
    CellSet cells;
    Brick bricks[ROOM_CELLS];
} Selection;

/* Lifts those of `cells` that hold something. */
Selection selection_lift(const Room *room, const CellSet *cells);

/* Floats all that `source` holds over the room, in the same cells. */
Selection selection_paste(const Room *room, const Room *source);

bool selection_is_empty(const Selection *selection);

/* Goes as far as the walls allow. */
void selection_move(Selection *selection, Cell offset);
void selection_turn(Selection *selection, Turn turn);

/* The room with the selection where it now is. */
Room selection_merged(const Selection *selection);

/* An otherwise empty room, for the clipboard. */
Room selection_alone(const Selection *selection);
