#pragma once

#include <stdio.h>

#include "engine/room/game/game.h"

/* A line with the ball's every bit, the counts, and each cell that is not empty. */
static inline void print_end_state(FILE *out, const Game *game)
{
    fprintf(out, "state %d step %u score %u lives %d", game->state, game->step, game->score,
            game->lives);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        fprintf(out, " %a %a", game->ball.position.along[axis], game->ball.velocity.along[axis]);
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Brick brick = game->room.bricks[index];
        if (!brick_is_empty(brick))
            fprintf(out, " %d=%02X%02X", index, brick.bits, brick.colour);
    }
    fputc('\n', out);
}
