#include "editor/room/room_tools.h"

#include <glib/gi18n.h>

#include "engine/room/view/pick.h"
#include "project/room/cells.h"

Aim room_aim_at(const RoomSession *session, Spot spot, GdkModifierType modifiers)
{
    const bool shift = modifiers & GDK_SHIFT_MASK;
    Aim aim = {.is_set = true, .spot = spot, .face = WALL_NONE, .tool = session->tool};
    if (modifiers & GDK_ALT_MASK)
        aim.tool = ROOM_TOOL_PICK;
    else if (shift && aim.tool == ROOM_TOOL_ADD)
        aim.tool = ROOM_TOOL_ERASE;
    else if (shift && aim.tool == ROOM_TOOL_ERASE)
        aim.tool = ROOM_TOOL_ADD;
    aim.extends = shift;
    return aim;
}

static Aim aim_at_wall(Aim aim, Ray ray, bool in_front)
{
    Tile front;
    Tile back;
    aim.is_set = room_pick_walls(ray, &front, &back);
    if (aim.is_set) {
        const Tile tile = in_front ? front : back;
        aim.spot = (Spot){tile_cell(tile), tile.wall};
    }
    return aim;
}

/* A drag along a wall, or of a selection, keeps to the plane of the face where it began. */
static Aim aim_in_plane(const Drag *drag, Ray ray)
{
    Aim aim = drag->first;
    const Wall face = spot_is_tile(aim.spot) ? aim.spot.wall : aim.face;
    const Axis axis = wall_axis(face);
    const double level = (aim.spot.cell.along[axis] + (wall_sign(face) > 0)) * CELL_UNITS;
    const double distance = (level - ray.origin.along[axis]) / ray.direction.along[axis];
    aim.is_set = isfinite(distance) && distance > 0;
    for (Axis other = AXIS_X; other <= AXIS_Z && aim.is_set; other++) {
        const double cells =
            (ray.origin.along[other] + ray.direction.along[other] * distance) / CELL_UNITS;
        if (other != axis)
            aim.spot.cell.along[other] = (int)CLAMP(cells, 0, ROOM_SIDE - 1);
    }
    return aim;
}

Aim room_aim_along(const RoomSession *session, Ray ray, GdkModifierType modifiers)
{
    const Drag *drag = &session->drag;
    const bool is_dragging = drag->kind != DRAG_NONE;
    if (is_dragging && (spot_is_tile(drag->first.spot) ||
                        (drag->kind == DRAG_MOVE && drag->first.face != WALL_NONE)))
        return aim_in_plane(drag, ray);

    Aim aim = is_dragging ? drag->first : room_aim_at(session, session->aim.spot, modifiers);
    aim.is_ray = true;
    if (aim.tool == ROOM_TOOL_HOLE)
        return aim_at_wall(aim, ray, modifiers & GDK_CONTROL_MASK);

    const Room *room = is_dragging ? &drag->room : &session->asset->room;
    const CellBox visible = viewpoint_visible(&session->viewpoint);
    const Pick pick = room_pick(room, visible, ray);
    const bool on_brick = pick.kind == PICK_BRICK;
    const bool builds = aim.tool == ROOM_TOOL_ADD || aim.tool == ROOM_TOOL_START;
    aim.face = pick.face;
    aim.spot =
        (Spot){on_brick && builds ? cell_towards(pick.cell, pick.face) : pick.cell, WALL_NONE};
    aim.is_set = pick.kind != PICK_NOTHING && cell_box_has(visible, aim.spot.cell);

    const bool erases_wall = aim.tool == ROOM_TOOL_ERASE && pick.kind == PICK_WALL && !is_dragging;
    if (erases_wall && room_has_hole(room, tile_facing(pick.cell, pick.face)))
        return aim_at_wall(aim, ray, false);
    return aim;
}

void room_tools_hover(RoomSession *session, Aim aim)
{
    const Aim old = session->aim;
    if (!aim.is_set)
        aim.spot = old.spot;
    session->aim = aim;
    if (aim.is_set != old.is_set || !spot_equal(aim.spot, old.spot) || aim.face != old.face ||
        aim.tool != old.tool || aim.extends != old.extends)
        room_session_aimed(session);
}

bool room_aim_ink(const Room *room, Aim aim, Ink *ink)
{
    const bool on_wall = spot_is_tile(aim.spot);
    switch (aim.tool) {
    case ROOM_TOOL_ADD:
        *ink = INK_ADD;
        return true;
    case ROOM_TOOL_ERASE:
        *ink = INK_ERASE;
        return true;
    case ROOM_TOOL_PAINT:
        *ink = on_wall ? INK_ADD : INK_PAINT;
        return true;
    case ROOM_TOOL_HOLE:
        *ink = on_wall && (aim.extends || room_has_hole(room, spot_tile(aim.spot))) ? INK_ERASE
                                                                                    : INK_ADD;
        return on_wall;
    default:
        return false;
    }
}

/* In a grid, a fill keeps to its slice. In 3D it takes the bricks that are joined, or the layer of
 * empty cells on the face that was clicked. */
static CellBox fill_bounds(const RoomSession *session, Aim aim)
{
    const CellBox visible = viewpoint_visible(&session->viewpoint);
    if (aim.face == WALL_NONE)
        return cell_box_layer(cell_box_whole_room(), aim.spot.cell, AXIS_Z);
    if (aim.tool == ROOM_TOOL_ADD)
        return cell_box_layer(visible, aim.spot.cell, wall_axis(aim.face));
    return visible;
}

static Drag drag_from(const RoomSession *session, Aim aim)
{
    Drag drag = {
        .first = aim,
        .brush = {.shape = session->shape,
                  .brick = brick_with_bonus(session->type, session->colour, session->bonus)},
        .room = session->asset->room,
        .selection = session->selection,
    };
    if (!aim.is_set)
        return drag;
    drag.stroke = stroke_begin(aim.spot, fill_bounds(session, aim));
    memcpy(drag.brush.mirror, session->mirror, sizeof drag.brush.mirror);

    const bool on_cell = !spot_is_tile(aim.spot);
    const bool is_selected = session->selection.cells.has[cell_index(aim.spot.cell)];
    if (room_aim_ink(&drag.room, aim, &drag.brush.ink))
        drag.kind = DRAG_STROKE;
    else if (on_cell && aim.tool == ROOM_TOOL_START)
        drag.kind = DRAG_START;
    else if (on_cell && aim.tool == ROOM_TOOL_SELECT)
        drag.kind = is_selected && !aim.extends ? DRAG_MOVE : DRAG_SELECT;
    return drag;
}

static Room drag_result(const Drag *drag)
{
    Room room = drag->room;
    if (drag->kind == DRAG_STROKE)
        room = stroke_apply(&drag->stroke, &drag->room, &drag->brush);
    else if (drag->kind == DRAG_START)
        room.start = drag->stroke.last;
    return room;
}

static const char *drag_name(const Drag *drag)
{
    if (drag->kind == DRAG_START)
        return _("Move Start");
    if (drag->kind == DRAG_MOVE)
        return _("Move Bricks");
    if (spot_is_tile(drag->first.spot))
        return drag->brush.ink == INK_ADD ? _("Open Holes") : _("Close Holes");
    if (drag->brush.ink == INK_PAINT)
        return _("Paint Bricks");
    return drag->brush.ink == INK_ADD ? _("Add Bricks") : _("Erase Bricks");
}

static Selection dragged_selection(const Drag *drag)
{
    Selection selection = drag->selection;
    if (drag->kind == DRAG_MOVE) {
        const Cell from = drag->first.spot.cell;
        const Cell to = drag->stroke.last;
        selection_move(&selection, cell_make(to.x - from.x, to.y - from.y, to.z - from.z));
        return selection;
    }
    const Shape shape = drag->brush.shape == SHAPE_FREE ? SHAPE_BOX : drag->brush.shape;
    CellSet cells = stroke_cells(&drag->stroke, &drag->room, shape);
    for (int index = 0; index < ROOM_CELLS && drag->first.extends; index++)
        cells.has[index] |= selection.cells.has[index];
    return selection_lift(&drag->room, &cells);
}

static void show_drag(RoomSession *session)
{
    const Drag *drag = &session->drag;
    Room room = drag_result(drag);
    if (drag->kind == DRAG_SELECT || drag->kind == DRAG_MOVE) {
        session->selection = dragged_selection(drag);
        room = selection_merged(&session->selection);
    }
    room_session_commit(session, &room, drag_name(drag), drag);
}

static void pick_brick(RoomSession *session, Brick brick)
{
    if (brick_is_empty(brick))
        return;
    session->colour = brick_colour(brick);
    session->bonus = brick_leaves_bonus(brick) ? BONUS_IN_BRICK : BONUS_NONE;
    if (brick_is_bonus(brick))
        session->bonus = BONUS_FREE;
    else
        session->type = brick_type(brick);
}

void room_tools_press(RoomSession *session, Aim aim)
{
    room_tools_hover(session, aim);
    document_end_gesture(session->document);
    session->drag = drag_from(session, aim);
    if (session->drag.kind != DRAG_NONE) {
        show_drag(session);
        return;
    }
    if (aim.tool == ROOM_TOOL_SELECT && !aim.extends)
        session->selection = (Selection){0};
    if (aim.tool == ROOM_TOOL_PICK && aim.is_set && !spot_is_tile(aim.spot))
        pick_brick(session, room_brick(&session->asset->room, aim.spot.cell));
    room_session_changed(session);
}

void room_tools_drag(RoomSession *session, Aim aim, bool joined)
{
    Drag *drag = &session->drag;
    if (drag->kind == DRAG_NONE || !aim.is_set || aim.spot.wall != drag->first.spot.wall ||
        cell_equal(aim.spot.cell, drag->stroke.last))
        return;
    session->aim.spot = aim.spot;
    stroke_extend(&drag->stroke, aim.spot.cell, joined);
    show_drag(session);
}

void room_tools_release(RoomSession *session)
{
    session->drag.kind = DRAG_NONE;
    document_end_gesture(session->document);
    room_session_changed(session);
}

bool room_tools_cancel(RoomSession *session)
{
    const Drag *drag = &session->drag;
    const bool was_busy = drag->kind != DRAG_NONE || !selection_is_empty(&session->selection);
    session->selection = drag->kind != DRAG_NONE ? drag->selection : (Selection){0};
    if (drag->kind != DRAG_NONE)
        room_session_commit(session, &drag->room, drag_name(drag), drag);
    room_tools_release(session);
    return was_busy;
}

Room room_tools_preview(const RoomSession *session)
{
    if (session->drag.kind != DRAG_NONE)
        return session->asset->room;
    const Drag drag = drag_from(session, session->aim);
    return drag_result(&drag);
}
