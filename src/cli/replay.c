#include <glib/gi18n.h>

#include "analysis/autoplay/replay_play.h"
#include "analysis/check.h"
#include "cli/input.h"
#include "formats/room/replay_text.h"
#include "project/files.h"
#include "project/room/room_asset.h"

static Replay *load_replay(const char *path, GError **error)
{
    g_autoptr(GBytes) text = file_read(path, error);
    if (!text)
        return NULL;
    Replay *replay = replay_from_text(text, error);
    if (!replay)
        fail_in_file(error, path);
    return replay;
}

/* The room that the replay was played in, or else the first. */
static const Asset *likeliest_room(const Project *project, const Replay *replay)
{
    for (int position = 0; position < project_count(project, ASSET_ROOM); position++) {
        if (room_fingerprint(&project_room(project, position)->room) == replay->room)
            return project_nth(project, ASSET_ROOM, position);
    }
    return project_nth(project, ASSET_ROOM, 0);
}

static bool judge(const Game *game, GError **error)
{
    if (game->state == GAME_LOST)
        return fail(error, _("the replay loses the ball at step %u; bricks left: %d"), game->step,
                    game->bricks_left);
    return game->state == GAME_WON ||
           fail(error, _("the replay does not win; bricks left: %d"), game->bricks_left);
}

static bool run(const Arguments *arguments, GError **error)
{
    const char *path = arguments->operands[0];
    const char *replay_path = arguments->operands[1];
    g_autoptr(Project) project = input_open(arguments, path, NULL, error);
    AssetId id = ASSET_NONE;
    if (!project || !input_find_subject(arguments, project, KIND_BIT(ASSET_ROOM), &id, error))
        return false;
    g_autoptr(Replay) replay = load_replay(replay_path, error);
    if (!replay)
        return false;
    const Asset *asset =
        id != ASSET_NONE ? project_find(project, id) : likeliest_room(project, replay);
    if (!asset) {
        fail(error, _("there is no room to play"));
        return fail_in_file(error, path);
    }

    const Room *room = &((const RoomAsset *)asset)->room;
    const char *why_stale = replay_why_stale(replay, room);
    if (why_stale) {
        g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(notes, g_strdup_printf(_("the replay is stale: %s"), why_stale));
        print_notes(replay_path, notes);
    }

    g_autofree char *where = asset_where(asset, project);
    const Game game = replay_play(replay, room);
    if (!judge(&game, error)) {
        fail_in(error, "%s", where);
        return fail_in_file(error, path);
    }
    printf(_("%s: %s: won in %.1f s, at step %u, with %u points\n"), path, where,
           game_seconds(&game), game.step, game.score);
    return true;
}

const Command replay_command = {
    .name = "replay",
    .operands = "FILE REPLAY",
    .summary = N_("Play a replay in a room, and fail unless it wins"),
    .options = OPTIONS(&option_room, &option_input_format),
    .takes_import_options = true,
    .run = run,
};
