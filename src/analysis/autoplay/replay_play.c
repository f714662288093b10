#include "analysis/autoplay/replay_play.h"

Game replay_play(const Replay *replay, const Room *room)
{
    const uint32_t last = replay->count > 0 ? replay->pulls[replay->count - 1].step : 0;
    Game game;
    game_start(&game, room);
    while (game.state == GAME_PLAYING && game.step < last + REPLAY_TAIL_STEPS)
        game_step(&game, replay_pull_at(replay, game.step));
    return game;
}
