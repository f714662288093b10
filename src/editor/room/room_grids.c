#include "editor/room/room_grids.h"

#include <glib/gi18n.h>

#include "editor/room/room_overlay.h"
#include "editor/room/room_tools.h"
#include "editor/room/room_words.h"
#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"
#include "project/room/grid_draw.h"

enum { CAPTION_HEIGHT = 17, MARGIN = 3, GAP_MIN = 8, GAP_MAX = 40 };

struct _RoomGrids {
    GtkDrawingArea parent;
    RoomSession *session;
};

G_DEFINE_FINAL_TYPE(RoomGrids, room_grids, GTK_TYPE_DRAWING_AREA)

typedef struct {
    int columns; /* of grids */
    int square;  /* a side, in pixels */
    Point origin, step;
} Layout;

static Layout layout_in_columns(int width, int height, int columns)
{
    const int rows = GRID_COUNT / columns;
    const int side =
        MIN((width - GAP_MIN) / columns - GAP_MIN, (height - 2 * MARGIN) / rows - CAPTION_HEIGHT);
    const int square = MAX(side / ROOM_SIDE, 1);
    const int grid = square * ROOM_SIDE;
    const int gap = MIN((width - columns * grid) / (columns + 1), GAP_MAX);
    const Point step = {grid + gap, grid + CAPTION_HEIGHT};
    const Point origin = {(width - columns * step.x + gap) / 2,
                          (height - rows * step.y - MARGIN) / 2 + CAPTION_HEIGHT};
    return (Layout){columns, square, origin, step};
}

/* One row or two, whichever makes the squares larger. */
static Layout layout_of(RoomGrids *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self));
    const int height = gtk_widget_get_height(GTK_WIDGET(self));
    const Layout one_row = layout_in_columns(width, height, GRID_COUNT);
    const Layout two_rows = layout_in_columns(width, height, ROOM_SIDE);
    return one_row.square > two_rows.square ? one_row : two_rows;
}

static Rect grid_area(const Layout *layout, int index)
{
    return (Rect){layout->origin.x + index % layout->columns * layout->step.x,
                  layout->origin.y + index / layout->columns * layout->step.y,
                  layout->square * ROOM_SIDE, layout->square * ROOM_SIDE};
}

Rect room_grids_square(RoomGrids *self, Spot spot)
{
    const Layout layout = layout_of(self);
    const Rect area = grid_area(&layout, spot_grid_index(spot));
    const Point square = spot_square(spot);
    return (Rect){area.x + square.x * layout.square, area.y + square.y * layout.square,
                  layout.square, layout.square};
}

static void trace_square(RoomGrids *self, cairo_t *cr, Spot spot)
{
    const Rect square = room_grids_square(self, spot);
    cairo_rectangle(cr, square.x + 0.5, square.y + 0.5, square.width - 1, square.height - 1);
}

static void draw_grid(RoomGrids *self, cairo_t *cr, const Room *room, int index, Rect area)
{
    const RoomSession *session = self->session;
    const Grid grid = grid_nth(index);
    const int side = area.width * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    g_autoptr(Rendering) picture = rendering_new(side, side, &session->palette);
    grid_draw(&picture->surface, room, grid, &session->sprites->art);
    paint_rendering(
        cr, picture,
        GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height));

    g_autofree char *slice = g_strdup_printf(_("Slice %d"), grid.z);
    const bool is_aimed = session->aim.is_set && spot_grid_index(session->aim.spot) == index;
    paint_set_text_colour(cr, GTK_WIDGET(self), is_aimed ? 1 : 0.7);
    paint_caption(cr, GTK_WIDGET(self), grid.wall == WALL_NONE ? slice : wall_label(grid.wall),
                  (Vec2){area.x + area.width / 2.0, area.y - CAPTION_HEIGHT / 2.0});
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    RoomGrids *self = GRAVEDIT_ROOM_GRIDS(area);
    const RoomSession *session = self->session;
    const Room *room = &session->asset->room;
    const Room preview = room_tools_preview(session);
    const Layout layout = layout_of(self);
    for (int index = 0; index < GRID_COUNT; index++)
        draw_grid(self, cr, room, index, grid_area(&layout, index));

    for (int index = 0; index < ROOM_CELLS; index++) {
        if (session->selection.cells.has[index])
            trace_square(self, cr, (Spot){cell_from_index(index), WALL_NONE});
    }
    gdk_cairo_set_source_rgba(cr, &room_selection_colour);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);

    for (int index = 0; index < SPOT_COUNT && session->aim.is_set; index++) {
        const Spot spot = spot_nth(index);
        if (spot_equal(spot, session->aim.spot) || room_differs_at(room, &preview, spot))
            trace_square(self, cr, spot);
    }
    paint_outline(cr, room_aim_colour(session), 1);
}

/* A drag goes on along the edge of its grid while the pointer is outside them all. */
static Aim aim_at(RoomGrids *self, const Pointer *pointer)
{
    const RoomSession *session = self->session;
    const Layout layout = layout_of(self);
    const Point at = {(int)floor(pointer->at.x), (int)floor(pointer->at.y)};
    const bool is_dragging = session->drag.kind != DRAG_NONE;
    int found = is_dragging ? spot_grid_index(session->aim.spot) : -1;
    for (int index = 0; index < GRID_COUNT; index++) {
        const Rect area = grid_area(&layout, index);
        const bool may_enter = !is_dragging || grid_nth(index).wall == session->aim.spot.wall;
        if (may_enter && at.x >= area.x && at.x < area.x + area.width && at.y >= area.y &&
            at.y < area.y + area.height)
            found = index;
    }
    if (found < 0)
        return (Aim){0};

    const Rect area = grid_area(&layout, found);
    const Spot spot =
        grid_spot(grid_nth(found), CLAMP((at.y - area.y) / layout.square, 0, ROOM_SIDE - 1),
                  CLAMP((at.x - area.x) / layout.square, 0, ROOM_SIDE - 1));
    Aim aim = room_aim_at(session, spot, pointer->modifiers);
    if (pointer->button == GDK_BUTTON_SECONDARY)
        aim.tool = ROOM_TOOL_ERASE;
    return aim;
}

static void on_hover(void *canvas, const Pointer *pointer)
{
    room_tools_hover(GRAVEDIT_ROOM_GRIDS(canvas)->session, aim_at(canvas, pointer));
}

static void on_leave(void *canvas, const Pointer *pointer)
{
    room_tools_hover(GRAVEDIT_ROOM_GRIDS(canvas)->session, (Aim){0});
}

static void on_release(void *canvas, const Pointer *pointer)
{
    room_tools_release(GRAVEDIT_ROOM_GRIDS(canvas)->session);
}

static void on_press(void *canvas, const Pointer *pointer)
{
    on_release(canvas, pointer);
    if (pointer->button != GDK_BUTTON_MIDDLE)
        room_tools_press(GRAVEDIT_ROOM_GRIDS(canvas)->session, aim_at(canvas, pointer));
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    RoomSession *session = GRAVEDIT_ROOM_GRIDS(canvas)->session;
    const Aim aim = aim_at(canvas, pointer);
    const bool same_grid = spot_grid_index(aim.spot) == spot_grid_index(session->aim.spot);
    /* A line, a box or a move may reach into another slice; a free stroke only strays there. */
    if (same_grid || session->drag.kind != DRAG_STROKE || session->shape != SHAPE_FREE)
        room_tools_drag(session, aim, true);
}

static void room_grids_class_init(RoomGridsClass *class)
{
}

static void room_grids_init(RoomGrids *self)
{
}

void room_grids_attach(RoomGrids *self, RoomSession *session)
{
    static const PointerHandlers handlers = {on_hover, on_leave, on_press, on_drag, on_release};
    self->session = session;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pointer_watch(GTK_WIDGET(self), &handlers);
    room_session_connect(session, "changed", G_CALLBACK(gtk_widget_queue_draw), self);
    room_session_connect(session, "aimed", G_CALLBACK(gtk_widget_queue_draw), self);
}
