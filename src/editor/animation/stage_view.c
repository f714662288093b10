#include "editor/animation/stage_view.h"

#include "editor/animation/stage_overlay.h"
#include "editor/animation/stage_tools.h"
#include "editor/widgets/paint.h"

enum { ZOOM_MAX = 4 };

struct _StageView {
    GtkDrawingArea parent;
    AnimationSession *session;
    bool has_tools;
    StageDrag drag;
    int zoom;
    double notches; /* of the wheel, that have yet to add up to a step */
    Vec2 centre;    /* the machine's pixel in the middle of a view that cannot hold them all */

    guint clock;
    gint64 last_frame;
    double fraction; /* of a tick, that has passed */
};

G_DEFINE_FINAL_TYPE(StageView, stage_view, GTK_TYPE_DRAWING_AREA)

static float place_along(float room, float size, double centre)
{
    return floorf(size <= room ? (room - size) / 2
                               : CLAMP(room / 2 - (float)centre, room - size, 0.0F));
}

graphene_rect_t stage_view_screen(StageView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const Surface *screen = &self->session->screen->surface;
    float scale =
        paint_fit(widget, screen->width, screen->height).size.width / (float)screen->width;
    /* A preview would rather show a part of the screen than blur it. */
    if (self->zoom > 0 || !self->has_tools)
        scale = fmaxf(ceilf(scale), 1) * (float)(1 << MAX(self->zoom - (scale < 1), 0));
    const graphene_size_t size = {scale * (float)screen->width, scale * (float)screen->height};
    return (graphene_rect_t){
        {place_along((float)gtk_widget_get_width(widget), size.width, self->centre.x * scale),
         place_along((float)gtk_widget_get_height(widget), size.height, self->centre.y * scale)},
        size,
    };
}

static Rect figure_on_screen(const AnimationSession *session)
{
    const Animation *animation = &session->reel->animation;
    const Pose pose = animation_session_pose(session);
    const Step step = animation->steps[pose.step];
    return sprite_bounds(animation->frames[step.frame], pose.place, step.flipped);
}

static void centre_on_figure(StageView *self)
{
    const Rect figure = figure_on_screen(self->session);
    self->centre = (Vec2){figure.x + figure.width / 2.0, figure.y + figure.height / 2.0};
}

/* The view stands still while the figure is in it, or feet would seem to slide. */
static void keep_figure_in_view(StageView *self)
{
    const graphene_rect_t screen = stage_view_screen(self);
    const float scale = screen.size.width / (float)self->session->screen->surface.width;
    const Rect figure = figure_on_screen(self->session);
    const graphene_rect_t shown = GRAPHENE_RECT_INIT(
        screen.origin.x + scale * (float)figure.x, screen.origin.y + scale * (float)figure.y,
        scale * (float)figure.width, scale * (float)figure.height);
    const graphene_rect_t view =
        GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(GTK_WIDGET(self)),
                           (float)gtk_widget_get_height(GTK_WIDGET(self)));
    if (!graphene_rect_contains_rect(&view, &shown) && self->drag.kind == STAGE_DRAG_NONE)
        centre_on_figure(self);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    StageView *self = GRAVEDIT_STAGE_VIEW(area);
    keep_figure_in_view(self);
    const graphene_rect_t screen = stage_view_screen(self);
    if (self->session->screen->transparent != NO_TRANSPARENT_INDEX) {
        cairo_rectangle(cr, screen.origin.x, screen.origin.y, screen.size.width,
                        screen.size.height);
        cairo_set_source_rgb(cr, 0.66, 0.66, 0.68);
        cairo_fill(cr);
    }
    paint_rendering(cr, self->session->screen, screen);
    if (self->has_tools)
        stage_overlay_paint(cr, GTK_WIDGET(self), self->session, screen);
}

/* The clock */

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    StageView *self = GRAVEDIT_STAGE_VIEW(widget);
    AnimationSession *session = self->session;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double seconds = self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    double ticks = 0;
    self->fraction = modf(self->fraction + seconds * tick_rate_hertz(session->reel->rate), &ticks);

    const int64_t tick = session->animator.tick + (int64_t)ticks;
    const int64_t last = animation_session_last_tick(session);
    if (ticks > 0)
        animation_session_seek(session, MIN(tick, last));
    if (tick > last)
        animation_session_set_playing(session, false);
    return G_SOURCE_CONTINUE;
}

static void update_clock(StageView *self)
{
    const bool should_run = self->session->is_playing && gtk_widget_get_mapped(GTK_WIDGET(self));
    if (should_run && !self->clock) {
        self->last_frame = 0;
        self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    } else if (!should_run && self->clock) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->clock);
        self->clock = 0;
    }
}

/* The pointer */

static StagePointer on_stage(StageView *self, const Pointer *pointer)
{
    const graphene_rect_t screen = stage_view_screen(self);
    const double scale = screen.size.width / (float)self->session->screen->surface.width;
    return (StagePointer){
        {(pointer->at.x - screen.origin.x) / scale, (pointer->at.y - screen.origin.y) / scale},
        scale,
        pointer->button,
    };
}

static void on_hover(void *canvas, const Pointer *pointer)
{
    StageView *self = canvas;
    gtk_widget_set_cursor_from_name(canvas,
                                    stage_tools_cursor(self->session, on_stage(self, pointer)));
}

static void on_press(void *canvas, const Pointer *pointer)
{
    StageView *self = canvas;
    stage_tools_press(&self->drag, self->session, on_stage(self, pointer));
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    StageView *self = canvas;
    stage_tools_drag(&self->drag, self->session, on_stage(self, pointer));
}

static void on_release(void *canvas, const Pointer *pointer)
{
    stage_tools_release(&GRAVEDIT_STAGE_VIEW(canvas)->drag);
}

static void on_scroll(void *canvas, const Pointer *pointer, double notches)
{
    StageView *self = canvas;
    double steps = 0;
    self->notches = modf(self->notches + notches, &steps);
    if (steps != 0)
        stage_view_zoom(self, steps > 0 ? 1 : -1);
}

static void finalize(GObject *object)
{
    stage_tools_release(&GRAVEDIT_STAGE_VIEW(object)->drag);
    G_OBJECT_CLASS(stage_view_parent_class)->finalize(object);
}

static void stage_view_class_init(StageViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void stage_view_init(StageView *self)
{
}

void stage_view_attach(StageView *self, AnimationSession *session)
{
    self->session = session;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    animation_session_connect(session, "changed", G_CALLBACK(gtk_widget_queue_draw), self);
    animation_session_connect(session, "ticked", G_CALLBACK(gtk_widget_queue_draw), self);
    animation_session_connect(session, "changed", G_CALLBACK(update_clock), self);
    g_signal_connect_after(self, "map", G_CALLBACK(update_clock), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(update_clock), NULL);
}

void stage_view_take_tools(StageView *self)
{
    static const PointerHandlers handlers = {
        .hover = on_hover,
        .press = on_press,
        .drag = on_drag,
        .release = on_release,
        .scroll = on_scroll,
    };
    self->has_tools = true;
    pointer_watch(GTK_WIDGET(self), &handlers);
}

void stage_view_zoom(StageView *self, int way)
{
    self->zoom = way == 0 ? 0 : CLAMP(self->zoom + way, 0, ZOOM_MAX);
    centre_on_figure(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
