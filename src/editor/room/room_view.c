#include "editor/room/room_view.h"

#include "editor/room/autoplay/heat_map.h"
#include "editor/room/room_overlay.h"
#include "editor/room/room_tools.h"
#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"
#include "engine/room/view/room_draw.h"

#define RADIANS_PER_PIXEL 0.008
#define DRAG_SAMPLE_PIXELS 3.0

struct _RoomView {
    GtkDrawingArea parent;
    RoomSession *session;
    Pointer pointer; /* where it was seen last */
};

G_DEFINE_FINAL_TYPE(RoomView, room_view, GTK_TYPE_DRAWING_AREA)

Camera room_view_camera(RoomView *self)
{
    return viewpoint_camera(&self->session->viewpoint, gtk_widget_get_width(GTK_WIDGET(self)),
                            gtk_widget_get_height(GTK_WIDGET(self)));
}

/* What a click would add and what it would take away are both there, but see-through. */
static Room with_ghosts(const Room *room, const Room *preview, CellSet *ghosts)
{
    Room shown = *preview;
    for (int index = 0; index < ROOM_CELLS; index++) {
        const bool will_be_empty = brick_is_empty(preview->bricks[index]);
        ghosts->has[index] = brick_is_empty(room->bricks[index]) != will_be_empty;
        if (will_be_empty)
            shown.bricks[index] = room->bricks[index];
    }
    return shown;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    const RoomSession *session = GRAVEDIT_ROOM_VIEW(area)->session;
    const Room preview = room_tools_preview(session);
    CellSet ghosts;
    Room shown = with_ghosts(&session->asset->room, &preview, &ghosts);
    heat_map_tint(&shown, session);
    RoomPicture picture = room_picture(&shown);
    picture.art = &session->sprites->art;
    picture.visible = viewpoint_visible(&session->viewpoint);
    picture.ghosts = &ghosts;
    picture.title = false;

    const int density = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    g_autoptr(Rendering) frame =
        rendering_new(width * density, height * density, &session->palette);
    const Camera camera = viewpoint_camera(&session->viewpoint, width * density, height * density);
    room_draw(&frame->surface, &camera, &picture);
    paint_rendering(cr, frame, GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    room_overlay_draw(cr, GTK_WIDGET(area), session, &preview);
}

static Aim aim_at(RoomView *self, Vec2 pixel, GdkModifierType modifiers)
{
    const Camera camera = room_view_camera(self);
    return room_aim_along(self->session, camera_ray(&camera, pixel), modifiers);
}

static double shorter_side(RoomView *self)
{
    return MIN(gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)));
}

static void on_hover(void *canvas, const Pointer *pointer)
{
    RoomView *self = canvas;
    self->pointer = *pointer;
    room_tools_hover(self->session, aim_at(self, pointer->at, pointer->modifiers));
}

static void on_changed(RoomView *self)
{
    if (self->session->aim.is_ray && self->session->drag.kind == DRAG_NONE)
        on_hover(self, &self->pointer);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_leave(void *canvas, const Pointer *pointer)
{
    room_tools_hover(GRAVEDIT_ROOM_VIEW(canvas)->session, (Aim){0});
}

static void on_press(void *canvas, const Pointer *pointer)
{
    RoomView *self = canvas;
    room_tools_release(self->session);
    if (pointer->button == GDK_BUTTON_PRIMARY)
        room_tools_press(self->session, aim_at(self, pointer->at, pointer->modifiers));
    else
        on_leave(canvas, pointer);
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    RoomView *self = canvas;
    Viewpoint *viewpoint = &self->session->viewpoint;
    const Vec2 moved = {pointer->at.x - pointer->from.x, pointer->at.y - pointer->from.y};
    if (pointer->button == GDK_BUTTON_PRIMARY) {
        /* A line between two cells could cross thin air, so follow the pointer's own way. */
        const int samples = (int)ceil(hypot(moved.x, moved.y) / DRAG_SAMPLE_PIXELS);
        for (int sample = 1; sample <= samples; sample++) {
            const Vec2 at = {pointer->from.x + moved.x * sample / samples,
                             pointer->from.y + moved.y * sample / samples};
            room_tools_drag(self->session, aim_at(self, at, pointer->modifiers), false);
        }
        return;
    }
    if (pointer->button == GDK_BUTTON_SECONDARY) {
        viewpoint_orbit(viewpoint, -moved.x * RADIANS_PER_PIXEL, moved.y * RADIANS_PER_PIXEL);
    } else {
        viewpoint->pan.x += moved.x / shorter_side(self);
        viewpoint->pan.y += moved.y / shorter_side(self);
    }
    gtk_widget_queue_draw(canvas);
}

static void on_release(void *canvas, const Pointer *pointer)
{
    room_tools_release(GRAVEDIT_ROOM_VIEW(canvas)->session);
}

static void on_scroll(void *canvas, const Pointer *pointer, double notches)
{
    RoomView *self = canvas;
    const Vec2 about = {(pointer->at.x - gtk_widget_get_width(canvas) / 2.0) / shorter_side(self),
                        (pointer->at.y - gtk_widget_get_height(canvas) / 2.0) / shorter_side(self)};
    viewpoint_zoom(&self->session->viewpoint, notches, about);
    on_changed(self);
}

static void room_view_class_init(RoomViewClass *class)
{
}

static void room_view_init(RoomView *self)
{
}

void room_view_attach(RoomView *self, RoomSession *session)
{
    static const PointerHandlers handlers = {
        on_hover, on_leave, on_press, on_drag, on_release, on_scroll,
    };
    self->session = session;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pointer_watch(GTK_WIDGET(self), &handlers);
    room_session_connect(session, "changed", G_CALLBACK(on_changed), self);
    room_session_connect(session, "aimed", G_CALLBACK(gtk_widget_queue_draw), self);
}
