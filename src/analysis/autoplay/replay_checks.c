#include "analysis/autoplay/replay_checks.h"

#include <glib/gi18n.h>

#include "analysis/autoplay/replay_play.h"
#include "project/room/room_asset.h"

static void forget_replay(Project *project, const Problem *problem)
{
    room_keep_replay(project_edit(project, problem->asset), NULL);
}

static void find_stale_replay(Checking *checking)
{
    const RoomAsset *asset = (const RoomAsset *)checking->asset;
    const char *reason = asset->replay ? replay_why_stale(asset->replay, &asset->room) : NULL;
    if (reason)
        checking_report(checking, (Place){PLACE_WHOLE}, _("The kept replay is stale: %s"), reason);
}

const Check stale_replay_check = {
    .id = "stale-replay",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_WARNING,
    .run = find_stale_replay,
    .fix_name = N_("Forget Replay"),
    .fix = forget_replay,
};

static void find_losing_replay(Checking *checking)
{
    const RoomAsset *asset = (const RoomAsset *)checking->asset;
    const Replay *replay = room_fresh_replay(asset);
    if (replay && replay_play(replay, &asset->room).state != GAME_WON)
        checking_report(checking, (Place){PLACE_WHOLE}, _("The kept replay does not win"));
}

const Check losing_replay_check = {
    .id = "losing-replay",
    .kind = ASSET_ROOM,
    .severity = SEVERITY_ERROR,
    .run = find_losing_replay,
    .fix_name = N_("Forget Replay"),
    .fix = forget_replay,
};
