#include "analysis/autoplay/verdict.h"

#include "analysis/room/room_checks.h"

/* The checks whose every problem is a proof. */
static const Check *const proofs[] = {
    &nothing_to_break_check,
    &sealed_brick_check,
    &still_ball_check,
};

static char *why_hopeless(const RoomAsset *asset)
{
    for (size_t row = 0; row < G_N_ELEMENTS(proofs); row++) {
        g_autoptr(GPtrArray) problems = problems_find_one(proofs[row], &asset->asset);
        if (problems->len > 0)
            return g_strdup(((const Problem *)problems->pdata[0])->message);
    }
    return NULL;
}

static bool accept_if_won(Verdict *verdict, const Replay *replay, const Room *room)
{
    if (!replay)
        return false;
    const Game game = replay_play(replay, room);
    if (game.state == GAME_WON)
        *verdict = (Verdict){VERDICT_WON, replay_ref(replay), game.step};
    return game.state == GAME_WON;
}

Verdict *verdict_reach(const RoomAsset *asset, Budget budget)
{
    Verdict *verdict = g_new0(Verdict, 1);
    verdict->reason = why_hopeless(asset);
    verdict->kind = verdict->reason ? VERDICT_CANNOT : VERDICT_NOT_WON;
    if (!verdict->reason && !accept_if_won(verdict, room_fresh_replay(asset), &asset->room)) {
        g_autoptr(Replay) found = search_for_win(&asset->room, budget);
        accept_if_won(verdict, found, &asset->room);
    }
    return verdict;
}

void verdict_free(Verdict *verdict)
{
    replay_unref(verdict->replay);
    g_free(verdict->reason);
    g_free(verdict);
}
