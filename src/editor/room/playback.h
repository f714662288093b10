/* The game that runs in the editor: the designer's own, which is recorded, or a replay. Each call
 * is given the room as it is designed. */
#pragma once

#include "engine/room/game/play.h"
#include "project/room/replay.h"

typedef struct {
    bool is_on;
    bool is_paused;
    bool is_slow;
    bool has_music;
    bool has_effects;
    Play play;

    const Replay *replay; /* that is being watched, or has just been won with; or NULL */
    uint32_t replay_steps;
    bool is_watching;
    GArray *pulls; /* of the designer's game */
} Playback;

void playback_init(Playback *playback);
void playback_clear(Playback *playback);

/* Begins a game of the designer's own. */
void playback_start(Playback *playback, const Room *room);

/* Turns it on, with a replay that wins in so many steps. */
void playback_watch(Playback *playback, const Room *room, const Replay *replay, uint32_t steps);

/* Goes to that step of `replay`, and watches from there. */
void playback_seek(Playback *playback, const Room *room, uint32_t step);

/* Whichever of the two is running. */
void playback_restart(Playback *playback, const Room *room);

/* Returns true if the designer has just won in a way that `replay` now repeats. */
bool playback_step(Playback *playback, const Room *room);

/* A change that matters to a replay hands the game over to the designer. */
void playback_edit(Playback *playback, const Room *before, const Room *after);
