#include "editor/animation/timeline.h"

#include <glib/gi18n.h>

#include "editor/animation/timeline_paint.h"
#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"

enum { GRIP = 6, WHEEL_PIXELS = 60 };

typedef enum { HOLD_NONE, HOLD_RULER, HOLD_CARD, HOLD_MOVING_CARDS, HOLD_EDGE } Hold;

struct _Timeline {
    GtkDrawingArea parent;
    AnimationSession *session;
    GtkAdjustment *scroll;
    double scale;
    Thumbnails thumbnails;

    Hold hold;
    int held; /* a step; for moving cards, the gap that they would go to */
    double pressed_at;
    AnimationAsset *before; /* the table whose edge is held */
};

G_DEFINE_FINAL_TYPE(Timeline, timeline, GTK_TYPE_DRAWING_AREA)

static TimelineLayout layout_of(const Timeline *self)
{
    const AnimationAsset *asset = self->session->asset;
    return (TimelineLayout){asset->steps, asset->step_count, self->scale};
}

graphene_rect_t timeline_card(Timeline *self, int position)
{
    const double left = timeline_left_of(layout_of(self), position);
    return GRAPHENE_RECT_INIT((float)(left - gtk_adjustment_get_value(self->scroll)), RULER_HEIGHT,
                              (float)timeline_width_of(layout_of(self), position), CARD_HEIGHT);
}

/* On ping-pong's way back, it goes through each card from right to left. */
static double playhead_of(const Timeline *self)
{
    const AnimationSession *session = self->session;
    const int step = animation_session_pose(session).step;
    const int position = reel_table_position(session->reel, step);
    const int64_t into = session->animator.tick - animation_session_tick_of(session, step);
    const double part = fmin((double)into / session->asset->steps[position].ticks, 1);
    return timeline_left_of(layout_of(self), position) +
           timeline_width_of(layout_of(self), position) * (step == position ? part : 1 - part);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    Timeline *self = GRAVEDIT_TIMELINE(area);
    const double scroll = round(gtk_adjustment_get_value(self->scroll));
    cairo_translate(cr, -scroll, 0);
    timeline_paint_cards(cr, GTK_WIDGET(self), self->session, layout_of(self), scroll,
                         &self->thumbnails);
    if (self->hold == HOLD_MOVING_CARDS) {
        const float gap = (float)timeline_left_of(layout_of(self), self->held);
        paint_rounded(cr, &GRAPHENE_RECT_INIT(gap - 4, RULER_HEIGHT - 6, 5, CARD_HEIGHT + 10), 2);
        paint_set_text_colour(cr, GTK_WIDGET(self), 1);
        cairo_fill(cr);
    } else {
        timeline_paint_playhead(cr, playhead_of(self));
    }
}

static void on_ticked(Timeline *self)
{
    const double playhead = playhead_of(self);
    const double left = gtk_adjustment_get_value(self->scroll);
    const double page = gtk_adjustment_get_page_size(self->scroll);
    if (self->hold == HOLD_NONE && (playhead < left || playhead > left + page - TIMELINE_MARGIN))
        gtk_adjustment_set_value(self->scroll, playhead - TIMELINE_MARGIN);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The scale holds during a drag, so that the edge stays under the pointer. */
static void lay_out(Timeline *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self));
    if (!self->session->asset)
        return;
    if (self->hold == HOLD_NONE)
        self->scale = timeline_fit(self->session->asset, width);
    const double end = timeline_left_of(layout_of(self), self->session->asset->step_count);
    const double value = gtk_adjustment_get_value(self->scroll);
    const double length =
        fmax(end + TIMELINE_MARGIN, width + (self->hold == HOLD_NONE ? 0 : value));
    gtk_adjustment_configure(self->scroll, value, 0, length, WHEEL_PIXELS, width, width);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The pointer */

static double along(const Timeline *self, const Pointer *pointer)
{
    return pointer->at.x + gtk_adjustment_get_value(self->scroll);
}

static Hold hold_at(const Timeline *self, const Pointer *pointer, int *position)
{
    const double x = along(self, pointer);
    const int gap = timeline_gap_at(layout_of(self), x);
    const bool is_on_edge = gap > 0 && fabs(x + 1 - timeline_left_of(layout_of(self), gap)) <= GRIP;
    *position = is_on_edge ? gap - 1 : timeline_step_at(layout_of(self), x);
    return pointer->at.y < RULER_HEIGHT ? HOLD_RULER : is_on_edge ? HOLD_EDGE : HOLD_CARD;
}

static void on_hover(void *canvas, const Pointer *pointer)
{
    int position = 0;
    const bool is_edge = hold_at(canvas, pointer, &position) == HOLD_EDGE;
    gtk_widget_set_cursor_from_name(canvas, is_edge ? "col-resize" : NULL);
}

static void scrub(Timeline *self, double x)
{
    AnimationSession *session = self->session;
    const TimelineLayout layout = layout_of(self);
    const int position = timeline_step_at(layout, x);
    const int ticks = layout.steps[position].ticks;
    const double part =
        (x - timeline_left_of(layout, position)) / timeline_width_of(layout, position);
    session->is_playing = false;
    animation_session_seek(session, animation_session_tick_of(session, position) +
                                        CLAMP((int)(part * ticks), 0, ticks - 1));
    animation_session_choose(session, position);
}

/* A press on a chosen card leaves the choice alone, so that all of it can be dragged. */
static void press_card(Timeline *self, GdkModifierType modifiers)
{
    AnimationSession *session = self->session;
    bool *is_chosen = &session->chosen.has[self->held];
    if (modifiers & GDK_SHIFT_MASK) {
        step_set_choose(&session->chosen, session->anchor, self->held);
    } else if (modifiers & GDK_CONTROL_MASK) {
        *is_chosen = !*is_chosen || step_set_count(&session->chosen) == 1;
        session->anchor = self->held;
    } else {
        if (!*is_chosen)
            animation_session_choose(session, self->held);
        return;
    }
    self->hold = HOLD_NONE;
    animation_session_changed(session);
}

static void on_press(void *canvas, const Pointer *pointer)
{
    Timeline *self = canvas;
    if (pointer->button != GDK_BUTTON_PRIMARY)
        return;
    self->pressed_at = along(self, pointer);
    self->hold = hold_at(self, pointer, &self->held);
    if (self->hold == HOLD_RULER) {
        scrub(self, self->pressed_at);
        return;
    }
    press_card(self, pointer->modifiers);
    if (self->hold == HOLD_EDGE)
        self->before = animation_session_draft(self->session);
}

/* Every chosen step grows alike, and those before the edge carry it along. */
static void stretch(Timeline *self, double x)
{
    AnimationSession *session = self->session;
    int carrying = 0;
    for (int position = 0; position <= self->held; position++)
        carrying += session->chosen.has[position];
    const double ticks = (x - self->pressed_at) / self->scale / MAX(carrying, 1);
    AnimationAsset *draft = asset_copy(&self->before->asset);
    steps_add(draft, &session->chosen, STEP_TICKS, (int)lround(ticks), session->reel->sprite);
    animation_session_commit(session, draft, _("Change Length"), self);
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    Timeline *self = canvas;
    const double x = along(self, pointer);
    if (pointer->button == GDK_BUTTON_MIDDLE) {
        gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) +
                                                   pointer->from.x - pointer->at.x);
    } else if (self->hold == HOLD_RULER) {
        scrub(self, x);
    } else if (self->hold == HOLD_EDGE) {
        if (self->before->asset.id == self->session->asset->asset.id)
            stretch(self, x);
    } else if (self->hold == HOLD_MOVING_CARDS ||
               (self->hold == HOLD_CARD && fabs(x - self->pressed_at) > GRIP)) {
        self->hold = HOLD_MOVING_CARDS;
        self->held = timeline_gap_at(layout_of(self), x);
        gtk_adjustment_clamp_page(self->scroll, x, x);
        gtk_widget_queue_draw(canvas);
    }
}

static void let_go(Timeline *self)
{
    if (self->before)
        asset_unref(&self->before->asset);
    self->before = NULL;
    self->hold = HOLD_NONE;
}

static void on_release(void *canvas, const Pointer *pointer)
{
    Timeline *self = canvas;
    AnimationSession *session = self->session;
    const Hold hold = self->hold;
    let_go(self);
    if (hold == HOLD_CARD) {
        animation_session_choose(session, self->held);
    } else if (hold == HOLD_MOVING_CARDS) {
        AnimationAsset *draft = animation_session_draft(session);
        steps_move(draft, &session->chosen, self->held);
        animation_session_commit(session, draft, _("Reorder Steps"), NULL);
        animation_session_show_chosen(session);
    }
    lay_out(self);
}

static void on_scroll(void *canvas, const Pointer *pointer, double notches)
{
    GtkAdjustment *scroll = GRAVEDIT_TIMELINE(canvas)->scroll;
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) - notches * WHEEL_PIXELS);
}

/* An undo in the middle of a drag may take away what is held. */
static void on_changed(Timeline *self)
{
    const int count = self->session->asset->step_count;
    if (self->held >= count + (self->hold == HOLD_MOVING_CARDS) ||
        (self->before && self->before->step_count != count))
        let_go(self);
    lay_out(self);
}

static void finalize(GObject *object)
{
    let_go(GRAVEDIT_TIMELINE(object));
    thumbnails_clear(&GRAVEDIT_TIMELINE(object)->thumbnails);
    G_OBJECT_CLASS(timeline_parent_class)->finalize(object);
}

static void timeline_class_init(TimelineClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void timeline_init(Timeline *self)
{
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self), RULER_HEIGHT + CARD_HEIGHT + 4);
}

void timeline_attach(Timeline *self, AnimationSession *session, GtkAdjustment *scroll)
{
    static const PointerHandlers handlers = {
        .hover = on_hover,
        .press = on_press,
        .drag = on_drag,
        .release = on_release,
        .scroll = on_scroll,
    };
    self->session = session;
    self->scroll = scroll;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pointer_watch(GTK_WIDGET(self), &handlers);
    animation_session_connect(session, "changed", G_CALLBACK(on_changed), self);
    animation_session_connect(session, "ticked", G_CALLBACK(on_ticked), self);
    g_signal_connect(self, "resize", G_CALLBACK(lay_out), NULL);
    g_signal_connect_object(scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}
