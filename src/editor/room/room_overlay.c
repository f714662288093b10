#include "editor/room/room_overlay.h"

#include "editor/room/autoplay/heat_map.h"
#include "editor/widgets/paint.h"
#include "engine/room/view/pick.h"
#include "project/room/cells.h"

const GdkRGBA room_selection_colour = {1, 0.85F, 0.2F, 1};

static const GdkRGBA axis_colours[AXIS_COUNT] = {
    {1, 0.42F, 0.42F, 0.9F},
    {0.45F, 0.9F, 0.5F, 0.9F},
    {0.45F, 0.7F, 1, 0.9F},
};

const GdkRGBA *room_aim_colour(const RoomSession *session)
{
    static const GdkRGBA white = {1, 1, 1, 1};
    static const GdkRGBA red = {1, 0.36F, 0.32F, 1};
    return session->aim.tool == ROOM_TOOL_ERASE ? &red : &white;
}

static void line_to(cairo_t *cr, const Camera *camera, Vec3 point)
{
    const Vec2 pixel = camera_project(camera, point);
    cairo_line_to(cr, pixel.x, pixel.y);
}

static void trace_face(cairo_t *cr, const Camera *camera, CellBox box, Wall face)
{
    static const bool corners[4][2] = {{false, false}, {true, false}, {true, true}, {false, true}};
    const int axis = (int)wall_axis(face);
    cairo_new_sub_path(cr);
    for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++) {
        const bool is_high[AXIS_COUNT] = {wall_sign(face) > 0, corners[corner][0],
                                          corners[corner][1]};
        Vec3 point;
        for (int step = 0; step < AXIS_COUNT; step++) {
            const int along = (axis + step) % AXIS_COUNT;
            point.along[along] =
                CELL_UNITS * (is_high[step] ? box.high.along[along] + 1 : box.low.along[along]);
        }
        line_to(cr, camera, point);
    }
    cairo_close_path(cr);
}

static bool faces_eye(const Camera *camera, CellBox box, Wall face)
{
    const Axis axis = wall_axis(face);
    return wall_sign(face) > 0 ? camera->eye.along[axis] > (box.high.along[axis] + 1) * CELL_UNITS
                               : camera->eye.along[axis] < box.low.along[axis] * CELL_UNITS;
}

static void trace_box(cairo_t *cr, const Camera *camera, CellBox box)
{
    for (Wall face = WALL_LEFT; face <= WALL_FAR; face++) {
        if (faces_eye(camera, box, face))
            trace_face(cr, camera, box, face);
    }
}

static bool is_behind_brick(const RoomSession *session, const Camera *camera, Vec3 point)
{
    const Ray ray = camera_ray(camera, camera_project(camera, point));
    const Pick pick = room_pick(&session->asset->room, viewpoint_visible(&session->viewpoint), ray);
    return pick.kind == PICK_BRICK && pick.distance + 1 < vec3_length(vec3_sub(point, camera->eye));
}

/* The outside of the set, as far as it is turned to the eye. Given `hiding`, it leaves out the
 * faces that the bricks of that session's room hide. */
static void trace_cells(cairo_t *cr, const Camera *camera, const CellSet *cells,
                        const RoomSession *hiding)
{
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Cell cell = cell_from_index(index);
        for (Wall face = WALL_LEFT; face <= WALL_FAR && cells->has[index]; face++) {
            const Cell next = cell_towards(cell, face);
            const Vec3 middle = vec3_scale(vec3_add(cell_centre(cell), cell_centre(next)), 0.5);
            if (faces_eye(camera, (CellBox){cell, cell}, face) &&
                !(cell_in_room(next) && cells->has[cell_index(next)]) &&
                !(hiding && is_behind_brick(hiding, camera, middle)))
                trace_face(cr, camera, (CellBox){cell, cell}, face);
        }
    }
}

static void draw_aim(cairo_t *cr, const Camera *camera, const RoomSession *session,
                     const Room *preview)
{
    const Room *room = &session->asset->room;
    const Spot aimed = session->aim.spot;
    for (int index = ROOM_CELLS; index < SPOT_COUNT; index++) {
        const Spot spot = spot_nth(index);
        if (spot_equal(spot, aimed) || room_differs_at(room, preview, spot))
            trace_face(cr, camera, (CellBox){spot.cell, spot.cell}, spot.wall);
    }
    /* What is added shows as a ghost, and needs no outline beyond the aim's. */
    CellSet changed = {0};
    for (int index = 0; index < ROOM_CELLS; index++) {
        changed.has[index] = !brick_is_empty(room->bricks[index]) &&
                             !brick_equal(room->bricks[index], preview->bricks[index]);
    }
    changed.has[cell_index(aimed.cell)] |= !spot_is_tile(aimed);
    trace_cells(cr, camera, &changed, NULL);
    paint_outline(cr, room_aim_colour(session), 1.5);
}

static void draw_selection(cairo_t *cr, const Camera *camera, const RoomSession *session)
{
    const GdkRGBA *colour = &room_selection_colour;
    trace_cells(cr, camera, &session->selection.cells, session);
    gdk_cairo_set_source_rgba(cr, colour);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);

    const Drag *drag = &session->drag;
    if (drag->kind == DRAG_SELECT && drag->brush.shape != SHAPE_FILL) {
        trace_box(cr, camera, cell_box_between(drag->first.spot.cell, drag->stroke.last));
        paint_outline(cr, colour, 1);
    }
}

static void draw_guides(cairo_t *cr, const Camera *camera, const RoomSession *session)
{
    cairo_save(cr);
    cairo_set_dash(cr, (const double[]){5, 4}, 2, 0);
    cairo_set_line_width(cr, 1.25);
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        if (!session->mirror[axis])
            continue;
        CellBox half = cell_box_whole_room();
        half.low.along[axis] = ROOM_SIDE / 2;
        trace_face(cr, camera, half, wall_on_axis(axis, false));
        gdk_cairo_set_source_rgba(cr, &axis_colours[axis]);
        cairo_stroke(cr);
    }
    const Viewpoint *viewpoint = &session->viewpoint;
    if (viewpoint->cut_depth > 0) {
        trace_face(cr, camera, viewpoint_visible(viewpoint), viewpoint->cut_side);
        cairo_set_source_rgba(cr, 1, 1, 1, 0.7);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}

/* Dots at even times, so that their spacing shows the speed. Those behind a brick are faint. */
static void draw_path(cairo_t *cr, const Camera *camera, const RoomSession *session)
{
    enum { STEPS_PER_DOT = 3 };
    Vec2 last = camera_project(camera, session->path[0]);
    for (int step = STEPS_PER_DOT; step < session->path_length; step += STEPS_PER_DOT) {
        const Vec3 point = session->path[step];
        const Vec2 pixel = camera_project(camera, point);
        if (camera_seen(camera, point).z < CELL_UNITS ||
            hypot(pixel.x - last.x, pixel.y - last.y) < 4)
            continue;
        last = pixel;
        const bool is_hidden = is_behind_brick(session, camera, point);
        const double fade = 1 - 0.6 * step / PATH_POINTS_MAX;
        cairo_set_source_rgba(cr, 1, 1, 1, fade * (is_hidden ? 0.3 : 0.9));
        cairo_arc(cr, pixel.x, pixel.y, is_hidden ? 1.25 : 1.75, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

/* The three axes, in a corner. */
static void draw_compass(cairo_t *cr, GtkWidget *widget, const Camera *camera)
{
    enum { MARGIN = 36, ARM = 18, TO_LETTER = 27 };
    const Vec2 centre = {MARGIN, gtk_widget_get_height(widget) - MARGIN};
    cairo_set_line_width(cr, 2);
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        const Vec2 arm = {camera->turn.rows[0].along[axis], camera->turn.rows[1].along[axis]};
        gdk_cairo_set_source_rgba(cr, &axis_colours[axis]);
        cairo_move_to(cr, centre.x, centre.y);
        cairo_rel_line_to(cr, arm.x * ARM, arm.y * ARM);
        cairo_stroke(cr);
        const double length = fmax(hypot(arm.x, arm.y), 0.01);
        const double reach = ARM + (TO_LETTER - ARM) / length;
        paint_caption(cr, widget, (const char *[]){"x", "y", "z"}[axis],
                      (Vec2){centre.x + arm.x * reach, centre.y + arm.y * reach});
    }
}

void room_overlay_draw(cairo_t *cr, GtkWidget *widget, const RoomSession *session,
                       const Room *preview)
{
    const Camera camera = viewpoint_camera(&session->viewpoint, gtk_widget_get_width(widget),
                                           gtk_widget_get_height(widget));
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    draw_compass(cr, widget, &camera);
    draw_guides(cr, &camera, session);
    heat_map_draw(cr, widget, &camera, session);
    if (session->viewpoint.shows_path && !session->viewpoint.shows_heat)
        draw_path(cr, &camera, session);
    draw_selection(cr, &camera, session);
    if (session->aim.is_set)
        draw_aim(cr, &camera, session, preview);
}
