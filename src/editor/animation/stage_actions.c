#include <glib/gi18n.h>

#include "editor/animation/animation_actions.h"
#include "project/animation/bands.h"

static const char *const tool_ids[] = {"start", "move", "bands", NULL};

static void on_play(GSimpleAction *action, GVariant *parameter, void *data)
{
    AnimationSession *session = data;
    animation_session_set_playing(session, !session->is_playing);
}

static void on_stop(GSimpleAction *action, GVariant *parameter, void *session)
{
    animation_session_set_playing(session, false);
}

static void on_rewind(GSimpleAction *action, GVariant *parameter, void *session)
{
    animation_session_seek(session, 0);
    animation_session_choose(session, 0);
}

static void on_step(GSimpleAction *action, GVariant *way, void *data)
{
    AnimationSession *session = data;
    session->is_playing = false;
    animation_session_seek_step(session,
                                animation_session_pose(session).step + g_variant_get_int32(way));
    animation_session_choose(
        session, reel_table_position(session->reel, animation_session_pose(session).step));
}

static void on_onion_skin(GSimpleAction *action, GVariant *parameter, void *data)
{
    AnimationSession *session = data;
    session->shows_onion_skin = !session->shows_onion_skin;
    animation_session_changed(session);
}

static void on_repeat(GSimpleAction *action, GVariant *id, void *session)
{
    AnimationAsset *draft = animation_session_draft(session);
    draft->repeat = (Repeat)action_word_index(id, repeat_ids);
    animation_session_commit(session, draft, _("Change Repeat"), NULL);
}

static void on_tool(GSimpleAction *action, GVariant *id, void *data)
{
    AnimationSession *session = data;
    const StageTool tool = (StageTool)action_word_index(id, tool_ids);
    if (tool != STAGE_TOOL_BANDS || session->reel->sprite->target != TARGET_ZX)
        session->tool = tool;
    if (session->tool == STAGE_TOOL_BANDS && session->reel->animation.band_count > 0)
        session->band = MAX(session->band, 0);
    animation_session_changed(session);
}

static void on_remove_band(GSimpleAction *action, GVariant *parameter, void *data)
{
    AnimationSession *session = data;
    AnimationAsset *draft = animation_session_draft(session);
    bands_remove(draft, session->band);
    animation_session_commit(session, draft, _("Remove Band"), NULL);
}

void stage_actions_add(GActionMap *actions, AnimationSession *session)
{
    static const GActionEntry entries[] = {
        {"play", on_play},
        {"stop", on_stop},
        {"rewind", on_rewind},
        {"step", on_step, "i"},
        {"onion-skin", on_onion_skin, NULL, "false"},
        {"repeat", on_repeat, "s", "'loop'"},
        {"tool", on_tool, "s", "'start'"},
        {"remove-band", on_remove_band},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
}

void stage_actions_update(GActionMap *actions, const AnimationSession *session)
{
    action_set_enabled(actions, "stop", session->is_playing);
    action_set_enabled(actions, "remove-band", session->band != NO_BAND);
    action_show_state(actions, "onion-skin", g_variant_new_boolean(session->shows_onion_skin));
    action_show_state(actions, "repeat", g_variant_new_string(repeat_ids[session->asset->repeat]));
    action_show_state(actions, "tool", g_variant_new_string(tool_ids[session->tool]));
}
