#include "editor/sprite/sprite_preview.h"

struct _SpritePreview {
    GtkDrawingArea parent;
    SpriteSession *session;
    Point focus; /* the pixel to show, of a frame that is too large */
};

G_DEFINE_FINAL_TYPE(SpritePreview, sprite_preview, GTK_TYPE_DRAWING_AREA)

enum { MOST_ZOOM = 3, GAP = 12 };

/* The width of the frame at each zoom up to that one, side by side. */
static int row_width(const Frame *frame, int zoom)
{
    return frame->width * zoom * (zoom + 1) / 2 + GAP * (zoom - 1);
}

static int place(int size, int room, int focus)
{
    return size <= room ? (room - size) / 2 : CLAMP(room / 2 - focus, room - size, 0);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    SpritePreview *self = GRAVEDIT_SPRITE_PREVIEW(area);
    const SpriteSession *session = self->session;
    const Frame *frame = sprite_session_frame(session);
    const Viewing plain = {.flashed = session->viewing.flashed};
    g_autoptr(Rendering) picture = frame_view(session->sprite, frame, &session->colours, &plain);
    int most = 1;
    while (most < MOST_ZOOM && row_width(frame, most + 1) <= width &&
           frame->height * (most + 1) <= height)
        most++;

    int left = place(row_width(frame, most), width, self->focus.x);
    for (int zoom = 1; zoom <= most; zoom++) {
        const Point corner = {left, place(frame->height * zoom, height, self->focus.y)};
        canvas_paint_scene(cr, &(CanvasScene){picture},
                           &(Viewport){zoom, corner, .canvas = {width, height}},
                           gtk_widget_get_scale_factor(GTK_WIDGET(self)));
        left += frame->width * zoom + GAP;
    }
}

static void on_hovered(SpritePreview *self, PixelCanvas *canvas)
{
    const Frame *frame = sprite_session_frame(self->session);
    if (canvas->is_hovered && (frame->width > gtk_widget_get_width(GTK_WIDGET(self)) ||
                               frame->height > gtk_widget_get_height(GTK_WIDGET(self)))) {
        self->focus = canvas->hovered;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void sprite_preview_class_init(SpritePreviewClass *class)
{
}

static void sprite_preview_init(SpritePreview *self)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

void sprite_preview_attach(SpritePreview *self, SpriteSession *session)
{
    self->session = session;
    sprite_session_watch(session, G_CALLBACK(gtk_widget_queue_draw), self);
    g_signal_connect_object(session->canvas, "hovered", G_CALLBACK(on_hovered), self,
                            G_CONNECT_SWAPPED);
}
