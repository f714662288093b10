#include <glib/gi18n.h>

#include "editor/room/room_actions.h"

void room_set_playing(RoomSession *session, bool playing)
{
    Playback *playback = &session->playback;
    playback->is_on = playing;
    playback->is_paused = false;
    playback_start(playback, &session->asset->room);
    session->aim.is_set = session->aim.is_ray = false;
    room_session_changed(session);
}

static void on_pause(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    session->playback.is_paused = !session->playback.is_paused;
    room_session_changed(session);
}

static void on_step(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    session->playback.is_paused = true;
    room_session_play(session, 1);
    room_session_changed(session);
}

static void on_slow(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    session->playback.is_slow = !session->playback.is_slow;
    room_session_changed(session);
}

static void on_music(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    session->playback.has_music = !session->playback.has_music;
    room_session_changed(session);
}

static void on_effects(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    session->playback.has_effects = !session->playback.has_effects;
    room_session_changed(session);
}

static void on_add_sprites(GSimpleAction *action, GVariant *parameter, void *data)
{
    Document *document = GRAVEDIT_ROOM_SESSION(data)->document;
    g_autoptr(Project) project = project_copy(document_project(document));
    project_add_game_sprites(project);
    document_commit(document, project, _("Add the Game’s Sprites"));
    document_select(document, project_game_sprite(project, SHEET_BONUSES)->asset.id);
}

static void on_restart(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    playback_restart(&session->playback, &session->asset->room);
    room_session_changed(session);
}

static void on_steer(GSimpleAction *action, GVariant *direction, void *data)
{
    static const Steer steers[WALL_COUNT] = {
        [WALL_LEFT] = STEER_LEFT,   [WALL_RIGHT] = STEER_RIGHT, [WALL_TOP] = STEER_UP,
        [WALL_BOTTOM] = STEER_DOWN, [WALL_NEAR] = STEER_NEAR,   [WALL_FAR] = STEER_FAR,
    };
    RoomSession *session = data;
    play_steer(&session->playback.play, steers[wall_from_variant(direction)]);
    room_session_changed(session);
}

static const GActionEntry entries[] = {
    {"pause", on_pause, NULL, "false"}, {"step", on_step},
    {"slow", on_slow, NULL, "false"},   {"restart", on_restart},
    {"steer", on_steer, "s"},
};

/* These work whether or not a game is running. */
static const GActionEntry settings[] = {
    {"music", on_music, NULL, "false"},
    {"effects", on_effects, NULL, "true"},
    {"add-sprites", on_add_sprites},
};

void room_play_actions_add(GActionMap *actions, RoomSession *session)
{
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
    g_action_map_add_action_entries(actions, settings, G_N_ELEMENTS(settings), session);
}

void room_play_actions_update(GActionMap *actions, const RoomSession *session)
{
    for (size_t index = 0; index < G_N_ELEMENTS(entries); index++)
        action_set_enabled(actions, entries[index].name, session->playback.is_on);
    action_show_state(actions, "pause", g_variant_new_boolean(session->playback.is_paused));
    action_show_state(actions, "slow", g_variant_new_boolean(session->playback.is_slow));
    action_show_state(actions, "music", g_variant_new_boolean(session->playback.has_music));
    action_show_state(actions, "effects", g_variant_new_boolean(session->playback.has_effects));
}
