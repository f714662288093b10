#include "editor/sprite/frame_strip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"
#include "project/sprite/flatten.h"
#include "project/sprite/frames.h"

struct _FrameStrip {
    GtkDrawingArea parent;
    SpriteSession *session;
    GtkWidget *scrollbar;
    GtkAdjustment *scroll;
    int followed; /* the frame that was last brought into view */
    bool is_carrying;
};

G_DEFINE_FINAL_TYPE(FrameStrip, frame_strip, GTK_TYPE_DRAWING_AREA)

enum { PICTURE_SIDE = 52, MARGIN = 5, SLOT_WIDTH = PICTURE_SIDE + 2 * MARGIN, CAPTION_HEIGHT = 14 };

static void paint_frame(FrameStrip *self, cairo_t *cr, int position)
{
    const SpriteSession *session = self->session;
    const Frame *frame = &session->sprite->frames[position];
    const CanvasScene scene = {frame_render(session->sprite, frame, &session->colours)};
    const int longest = MAX(frame->width, frame->height);
    const double fitting = (double)PICTURE_SIDE / longest;
    Viewport viewport = {fitting >= 2 ? floor(fitting) : fitting,
                         .canvas = {gtk_widget_get_width(GTK_WIDGET(self)), SLOT_WIDTH}};
    const int left = position * SLOT_WIDTH - (int)gtk_adjustment_get_value(self->scroll);
    viewport.origin = (Point){left + (int)(SLOT_WIDTH - frame->width * viewport.zoom) / 2,
                              (int)(SLOT_WIDTH - frame->height * viewport.zoom) / 2};

    if (position == session->frame) {
        GdkRGBA accent;
        gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(self)),
                                       "accent_bg_color", &accent);
        gdk_cairo_set_source_rgba(cr, &accent);
        cairo_rectangle(cr, left + 1, 1, SLOT_WIDTH - 2, SLOT_WIDTH + CAPTION_HEIGHT - 2);
        cairo_fill(cr);
    }
    canvas_paint_scene(cr, &scene, &viewport, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    rendering_free(scene.picture);

    g_autofree char *number = g_strdup_printf("%d", position + 1);
    if (position == session->frame)
        cairo_set_source_rgb(cr, 1, 1, 1);
    else
        paint_set_text_colour(cr, GTK_WIDGET(self), 0.7);
    paint_caption(cr, GTK_WIDGET(self), number,
                  (Vec2){left + SLOT_WIDTH / 2.0, SLOT_WIDTH + MARGIN});
}

static int position_at(FrameStrip *self, double x)
{
    return (int)fmax((x + gtk_adjustment_get_value(self->scroll)) / SLOT_WIDTH, 0);
}

static int last_position(FrameStrip *self)
{
    return self->session->sprite->frame_count - 1;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    FrameStrip *self = GRAVEDIT_FRAME_STRIP(area);
    const int last = MIN(position_at(self, width), last_position(self));
    for (int position = position_at(self, 0); position <= last; position++)
        paint_frame(self, cr, position);
}

static void on_press(void *canvas, const Pointer *pointer)
{
    FrameStrip *self = canvas;
    const int position = position_at(self, pointer->at.x);
    self->is_carrying = position <= last_position(self) && pointer->button == GDK_BUTTON_PRIMARY;
    if (self->is_carrying) {
        sprite_session_play(self->session, false);
        sprite_session_go_to_frame(self->session, position);
    }
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    FrameStrip *self = canvas;
    SpriteSession *session = self->session;
    const int position = MIN(position_at(self, pointer->at.x), last_position(self));
    if (!self->is_carrying || position == session->frame)
        return;
    SpriteEdit edit = sprite_session_edit(session);
    sprite_move_frame(edit.sprite, session->frame, position);
    sprite_session_commit(session, &edit, _("Move Frame"), self);
}

static void on_scroll(void *canvas, const Pointer *pointer, double notches)
{
    GtkAdjustment *scroll = GRAVEDIT_FRAME_STRIP(canvas)->scroll;
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) - notches * SLOT_WIDTH);
}

static void update(FrameStrip *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self));
    const int length = MAX((last_position(self) + 1) * SLOT_WIDTH, width);
    const int frame = self->session->frame;
    if (length != gtk_adjustment_get_upper(self->scroll) ||
        width != gtk_adjustment_get_page_size(self->scroll))
        gtk_adjustment_configure(self->scroll, gtk_adjustment_get_value(self->scroll), 0, length,
                                 SLOT_WIDTH, width, width);
    if (frame != self->followed)
        gtk_adjustment_clamp_page(self->scroll, frame * SLOT_WIDTH, (frame + 1) * SLOT_WIDTH);
    self->followed = frame;
    gtk_widget_set_opacity(self->scrollbar, length > width);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void frame_strip_class_init(FrameStripClass *class)
{
}

static void frame_strip_init(FrameStrip *self)
{
    static const PointerHandlers handlers = {
        .press = on_press, .drag = on_drag, .scroll = on_scroll};
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self), SLOT_WIDTH + CAPTION_HEIGHT);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pointer_watch(GTK_WIDGET(self), &handlers);
}

void frame_strip_attach(FrameStrip *self, SpriteSession *session, GtkScrollbar *scrollbar)
{
    self->session = session;
    self->scrollbar = GTK_WIDGET(scrollbar);
    self->scroll = gtk_scrollbar_get_adjustment(scrollbar);
    sprite_session_watch(session, G_CALLBACK(update), self);
    g_signal_connect(self, "resize", G_CALLBACK(update), NULL);
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}
