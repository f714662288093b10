#include "editor/room/playback.h"

#include "analysis/autoplay/replay_play.h"

void playback_init(Playback *playback)
{
    *playback = (Playback){.has_effects = true, .pulls = g_array_new(false, false, sizeof(Pull))};
}

void playback_clear(Playback *playback)
{
    replay_unref(playback->replay);
    g_array_unref(playback->pulls);
}

static void hold_replay(Playback *playback, const Replay *replay, uint32_t steps)
{
    replay_ref(replay);
    replay_unref(playback->replay);
    playback->replay = replay;
    playback->replay_steps = steps;
    playback->is_watching = false;
}

void playback_start(Playback *playback, const Room *room)
{
    hold_replay(playback, NULL, 0);
    g_array_set_size(playback->pulls, 0);
    play_start(&playback->play, room);
}

void playback_watch(Playback *playback, const Room *room, const Replay *replay, uint32_t steps)
{
    hold_replay(playback, replay, steps);
    playback->is_on = true;
    playback->is_paused = false;
    playback_seek(playback, room, 0);
}

void playback_seek(Playback *playback, const Room *room, uint32_t step)
{
    playback->is_watching = true;
    g_array_set_size(playback->pulls, 0);
    play_start(&playback->play, room);
    while (playback->play.game.step < step)
        playback_step(playback, room);
    play_take_effect(&playback->play);
}

void playback_restart(Playback *playback, const Room *room)
{
    if (playback->is_watching)
        playback_seek(playback, room, 0);
    else
        playback_start(playback, room);
}

/* A win that took a second ball, or an edit on the way, does not repeat itself. */
static bool take_win(Playback *playback, const Room *room)
{
    g_autoptr(Replay) replay = replay_new(RULES_VERSION, room_fingerprint(room), playback->pulls);
    const Game repeated = replay_play(replay, room);
    if (repeated.state != GAME_WON || repeated.step != playback->play.game.step)
        return false;
    hold_replay(playback, replay, repeated.step);
    return true;
}

bool playback_step(Playback *playback, const Room *room)
{
    Play *play = &playback->play;
    const bool was_playing = play->game.state == GAME_PLAYING;
    if (playback->is_watching)
        play->wanted = replay_pull_at(playback->replay, play->game.step);
    else if (was_playing && play->wanted != play->game.pull && play->game.step <= PULL_STEP_MAX)
        g_array_append_vals(playback->pulls, &(Pull){play->game.step, play->wanted}, 1);
    play_step(play);
    return !playback->is_watching && was_playing && play->game.state == GAME_WON &&
           take_win(playback, room);
}

void playback_edit(Playback *playback, const Room *before, const Room *after)
{
    if (playback->replay && replay_why_stale(playback->replay, after))
        hold_replay(playback, NULL, 0);
    game_edit(&playback->play.game, before, after);
}
