/* Playing a replay through, without a picture. */
#pragma once

#include "engine/room/game/game.h"
#include "project/room/replay.h"

enum { REPLAY_TAIL_STEPS = 21840 }; /* five minutes */

/* The game once it is won or lost, or has gone on for REPLAY_TAIL_STEPS without a pull. */
Game replay_play(const Replay *replay, const Room *room);
