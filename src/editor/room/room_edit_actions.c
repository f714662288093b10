#include <glib/gi18n.h>

#include "editor/room/room_actions.h"
#include "editor/room/room_tools.h"
#include "project/room/cells.h"

/* Within its grid; or, towards near and far, on through all twelve. */
static Spot cursor_towards(Spot spot, Wall direction)
{
    const Point square = spot_square(spot);
    const Cell to = cell_towards(cell_make(square.x, square.y, spot_grid_index(spot)), direction);
    return grid_spot(grid_nth(CLAMP(to.z, 0, GRID_COUNT - 1)), CLAMP(to.y, 0, ROOM_SIDE - 1),
                     CLAMP(to.x, 0, ROOM_SIDE - 1));
}

static void on_cursor(GSimpleAction *action, GVariant *direction, void *data)
{
    RoomSession *session = data;
    const Spot spot = cursor_towards(session->aim.spot, wall_from_variant(direction));
    if (session->drag.kind == DRAG_NONE)
        room_tools_hover(session, room_aim_at(session, spot, 0));
    else
        room_tools_drag(session, room_aim_at(session, spot, 0), true);
}

/* What takes a drag with the pointer takes two presses: one at each end. */
static void on_apply(GSimpleAction *action, GVariant *shift, void *data)
{
    RoomSession *session = data;
    if (session->drag.kind != DRAG_NONE) {
        room_tools_release(session);
        return;
    }
    const GdkModifierType modifiers = g_variant_get_boolean(shift) ? GDK_SHIFT_MASK : 0;
    room_tools_press(session, room_aim_at(session, session->aim.spot, modifiers));
    const DragKind kind = session->drag.kind;
    const bool has_two_ends =
        kind == DRAG_MOVE || (kind == DRAG_SELECT && session->shape != SHAPE_FILL) ||
        (kind == DRAG_STROKE && (session->shape == SHAPE_LINE || session->shape == SHAPE_BOX));
    if (!has_two_ends)
        room_tools_release(session);
}

static void on_cancel(GSimpleAction *action, GVariant *parameter, void *session)
{
    if (!room_tools_cancel(session))
        room_set_playing(session, false);
}

static void commit_selection(RoomSession *session, const char *name)
{
    const Room room = selection_merged(&session->selection);
    session->drag.kind = DRAG_NONE;
    room_session_commit(session, &room, name, NULL);
}

static void on_select_all(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    const CellSet visible = cell_set_from_box(viewpoint_visible(&session->viewpoint));
    session->selection = selection_lift(&session->asset->room, &visible);
    room_tools_release(session);
}

static void on_move(GSimpleAction *action, GVariant *direction, void *data)
{
    RoomSession *session = data;
    if (selection_is_empty(&session->selection))
        return;
    selection_move(&session->selection,
                   cell_towards(cell_make(0, 0, 0), wall_from_variant(direction)));
    commit_selection(session, _("Move Bricks"));
}

/* The selection if there is one, or else the whole room. */
static void apply_turn(RoomSession *session, Turn turn, const char *name)
{
    if (selection_is_empty(&session->selection)) {
        const Room room = turn_room(turn, &session->asset->room);
        session->drag.kind = DRAG_NONE;
        room_session_commit(session, &room, name, NULL);
    } else {
        selection_turn(&session->selection, turn);
        commit_selection(session, name);
    }
}

static void on_rotate(GSimpleAction *action, GVariant *axis, void *session)
{
    apply_turn(session, (Turn){TURN_FORWARD, (Axis)g_variant_get_int32(axis)}, _("Rotate"));
}

static void on_flip(GSimpleAction *action, GVariant *axis, void *session)
{
    apply_turn(session, (Turn){TURN_FLIP, (Axis)g_variant_get_int32(axis)}, _("Flip"));
}

/* Without a selection, what the cursor is on. */
static void on_clear(GSimpleAction *action, GVariant *parameter, void *data)
{
    RoomSession *session = data;
    if (!selection_is_empty(&session->selection)) {
        session->selection.cells = (CellSet){0};
        commit_selection(session, _("Erase Bricks"));
    } else if (session->aim.is_set && session->drag.kind == DRAG_NONE) {
        Room room = session->asset->room;
        room_set_content(&room, session->aim.spot, (Content){0});
        room_session_commit(session, &room, _("Erase"), NULL);
    }
}

void room_edit_actions_add(GActionMap *actions, RoomSession *session)
{
    static const GActionEntry entries[] = {
        {"cursor", on_cursor, "s"},    {"apply", on_apply, "b"}, {"cancel", on_cancel},
        {"select-all", on_select_all}, {"move", on_move, "s"},   {"rotate", on_rotate, "i"},
        {"flip", on_flip, "i"},        {"clear", on_clear},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
}
