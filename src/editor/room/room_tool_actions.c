#include "editor/room/room_actions.h"
#include "editor/room/room_tools.h"

#define ORBIT_STEP (G_PI / 12)

static const char *const tool_words[] = {
    "add", "erase", "paint", "pick", "select", "hole", "start", NULL,
};
static const char *const shape_words[] = {"free", "line", "box", "fill", NULL};
static const char *const mirror_actions[AXIS_COUNT] = {"mirror-x", "mirror-y", "mirror-z"};

static void on_tool(GSimpleAction *action, GVariant *word, void *data)
{
    RoomSession *session = data;
    session->tool = session->aim.tool = (RoomTool)action_word_index(word, tool_words);
    room_tools_release(session);
}

static void on_shape(GSimpleAction *action, GVariant *word, void *data)
{
    RoomSession *session = data;
    session->shape = (Shape)action_word_index(word, shape_words);
    room_session_changed(session);
}

static void on_mirror(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        session->mirror[axis] ^=
            g_str_equal(g_action_get_name(G_ACTION(action)), mirror_actions[axis]);
    room_session_changed(session);
}

static void on_type(GSimpleAction *action, GVariant *type, void *data)
{
    RoomSession *session = data;
    session->type = (BrickType)g_variant_get_int32(type);
    if (session->bonus == BONUS_FREE)
        session->bonus = BONUS_NONE;
    room_session_changed(session);
}

static void on_bonus(GSimpleAction *action, GVariant *bonus, void *data)
{
    RoomSession *session = data;
    session->bonus = (BonusChoice)g_variant_get_int32(bonus);
    room_session_changed(session);
}

static void on_colour(GSimpleAction *action, GVariant *colour, void *data)
{
    RoomSession *session = data;
    session->colour = g_variant_get_int32(colour);
    room_session_changed(session);
}

static void on_step_colour(GSimpleAction *action, GVariant *step, void *data)
{
    enum { COUNT = COLOUR_MAX - COLOUR_MIN + 1 };
    RoomSession *session = data;
    const int index = session->colour - COLOUR_MIN + g_variant_get_int32(step);
    session->colour = COLOUR_MIN + (index + COUNT) % COUNT;
    room_session_changed(session);
}

static void on_reset_view(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    viewpoint_reset(&session->viewpoint);
    room_session_changed(session);
}

static void on_zoom(GSimpleAction *action, GVariant *notches, void *data)
{
    RoomSession *session = data;
    viewpoint_zoom(&session->viewpoint, g_variant_get_int32(notches), (Vec2){0});
    room_session_changed(session);
}

static void on_orbit(GSimpleAction *action, GVariant *direction, void *data)
{
    RoomSession *session = data;
    const Cell way = cell_towards(cell_make(0, 0, 0), wall_from_variant(direction));
    viewpoint_orbit(&session->viewpoint, way.x * ORBIT_STEP, -way.y * ORBIT_STEP);
    room_session_changed(session);
}

static void on_look(GSimpleAction *action, GVariant *wall, void *data)
{
    RoomSession *session = data;
    viewpoint_face(&session->viewpoint, wall_from_variant(wall));
    room_session_changed(session);
}

static void on_cut_away(GSimpleAction *action, GVariant *layers, void *data)
{
    RoomSession *session = data;
    viewpoint_cut(&session->viewpoint, session->viewpoint.cut_depth + g_variant_get_int32(layers));
    room_session_changed(session);
}

static void on_path(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    session->viewpoint.shows_path = !session->viewpoint.shows_path;
    room_session_changed(session);
}

void room_tool_actions_add(GActionMap *actions, RoomSession *session)
{
    static const GActionEntry entries[] = {
        {"tool", on_tool, "s", "''"},
        {"shape", on_shape, "s", "''"},
        {"mirror-x", on_mirror, NULL, "false"},
        {"mirror-y", on_mirror, NULL, "false"},
        {"mirror-z", on_mirror, NULL, "false"},
        {"type", on_type, "i", "0"},
        {"bonus", on_bonus, "i", "0"},
        {"colour", on_colour, "i", "0"},
        {"step-colour", on_step_colour, "i"},
        {"reset-view", on_reset_view},
        {"zoom", on_zoom, "i"},
        {"orbit", on_orbit, "s"},
        {"look", on_look, "s"},
        {"cut-away", on_cut_away, "i"},
        {"path", on_path, NULL, "false"},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
}

void room_tool_actions_update(GActionMap *actions, const RoomSession *session)
{
    action_show_state(actions, "tool", g_variant_new_string(tool_words[session->tool]));
    action_show_state(actions, "shape", g_variant_new_string(shape_words[session->shape]));
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        action_show_state(actions, mirror_actions[axis],
                          g_variant_new_boolean(session->mirror[axis]));
    action_show_state(actions, "type", g_variant_new_int32((int)session->type));
    action_show_state(actions, "bonus", g_variant_new_int32((int)session->bonus));
    action_show_state(actions, "colour", g_variant_new_int32(session->colour));
    action_show_state(actions, "path", g_variant_new_boolean(session->viewpoint.shows_path));
}
