#include "editor/script/story_view.h"

#include <glib/gi18n.h>

#include "editor/widgets/paint.h"
#include "editor/widgets/speaker.h"
#include "engine/adventure/panel.h"
#include "engine/adventure/story_draw.h"
#include "engine/gfx/rect.h"
#include "formats/script/walkthrough.h"

/* Time that the scripts cannot keep up with is dropped, so that the window always answers. */
enum { MICROSECONDS_A_TICK = G_USEC_PER_SEC / SCENE_TICKS_PER_SECOND, LONGEST_FRAME = 8000 };
enum { MOST_TICKS_A_FRAME = 20 };

struct _StoryView {
    GtkDrawingArea parent;
    Shipment *shipment;
    Story *story;
    Hand hand;
    Vec2 moved_to; /* in the widget */
    Rendering *frame;
    Speaker *speaker;
    guint clock;
    gint64 played_until;

    GBytes *saved;
    GString *recording;
    uint32_t recorded_until;
};

G_DEFINE_FINAL_TYPE(StoryView, story_view, GTK_TYPE_DRAWING_AREA)

static guint ticked_signal;

/* The host */

static void on_act(void *data, const Act *act)
{
    StoryView *self = data;
    if (self->recording)
        walkthrough_record(self->recording, self->story, act, &self->recorded_until);
}

static bool on_save(void *data, const uint8_t *bytes, size_t size)
{
    StoryView *self = data;
    g_clear_pointer(&self->saved, g_bytes_unref);
    self->saved = g_bytes_new(bytes, size);
    return true;
}

static const uint8_t *on_load(void *data, size_t *size)
{
    GBytes *saved = ((StoryView *)data)->saved;
    return saved ? g_bytes_get_data(saved, size) : NULL;
}

/* The speaker has the sampler, except while the story is at work. */
static Mixer *borrow_sampler(StoryView *self)
{
    Mixer *mixer = self->speaker ? speaker_hold(self->speaker) : NULL;
    if (mixer)
        self->story->sampler = mixer->sampler;
    return mixer;
}

static void return_sampler(StoryView *self, Mixer *mixer)
{
    if (!mixer)
        return;
    mixer->sampler = self->story->sampler;
    speaker_release(self->speaker);
}

/* Showing */

static bool look_alike(const Rendering *a, const Rendering *b)
{
    const Surface *screen = &a->surface;
    return screen->width == b->surface.width && screen->height == b->surface.height &&
           memcmp(&a->palette, &b->palette, sizeof a->palette) == 0 &&
           memcmp(screen->pixels, b->surface.pixels,
                  (size_t)screen->width * (size_t)screen->height) == 0;
}

/* Most frames are like the last, and painting costs far more than finding that out. */
static void compose(StoryView *self)
{
    const Rect area = story_screen(self->story);
    Rendering *frame = rendering_new(area.width, area.height, &(Palette){0});
    frame->palette = story_draw(self->story, &self->hand, gettext, &frame->surface);
    if (!self->frame || !look_alike(frame, self->frame))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_clear_pointer(&self->frame, rendering_free);
    self->frame = frame;
}

static graphene_rect_t screen_area(StoryView *self)
{
    return paint_fit(GTK_WIDGET(self), self->frame->surface.width, self->frame->surface.height);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    StoryView *self = GRAVEDIT_STORY_VIEW(area);
    if (self->frame)
        paint_rendering(cr, self->frame, screen_area(self));
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    StoryView *self = GRAVEDIT_STORY_VIEW(widget);
    const gint64 now = g_get_monotonic_time();
    self->played_until = MAX(self->played_until, now - MOST_TICKS_A_FRAME * MICROSECONDS_A_TICK);
    Mixer *mixer = borrow_sampler(self);
    for (; self->played_until < now && g_get_monotonic_time() < now + LONGEST_FRAME;
         self->played_until += MICROSECONDS_A_TICK)
        story_tick(self->story);
    return_sampler(self, mixer);
    compose(self);
    g_signal_emit(self, ticked_signal, 0);
    return G_SOURCE_CONTINUE;
}

/* Input */

static bool press(StoryView *self, Press what)
{
    if (!self->story)
        return false;
    Mixer *mixer = borrow_sampler(self);
    const bool was_used = hand_press(&self->hand, self->story, what);
    return_sampler(self, mixer);
    return was_used;
}

static void on_motion(StoryView *self, double x, double y)
{
    if (!self->story)
        return;
    const graphene_rect_t area = screen_area(self);
    const double scale = area.size.width / (double)self->frame->surface.width;
    hand_point(&self->hand, (Point){(int)floor((x - area.origin.x) / scale),
                                    (int)floor((y - area.origin.y) / scale)});
    self->hand.has_pointer = rect_contains(story_screen(self->story), self->hand.pointer);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), self->hand.has_pointer ? "none" : NULL);
}

/* GTK repeats the last motion after each layout, which would undo a move by the keyboard. */
static void on_moved(StoryView *self, double x, double y)
{
    if (x != self->moved_to.x || y != self->moved_to.y)
        on_motion(self, x, y);
    self->moved_to = (Vec2){x, y};
}

static void on_leave(StoryView *self)
{
    self->hand.has_pointer = false;
}

static void on_pressed(StoryView *self, int count, double x, double y, GtkGestureSingle *gesture)
{
    const bool is_primary = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    on_motion(self, x, y);
    press(self, is_primary ? PRESS_PRIMARY : PRESS_SECONDARY);
}

static gboolean on_scroll(StoryView *self, double across, double down)
{
    return press(self, down > 0 ? PRESS_SCROLL_ON : PRESS_SCROLL_BACK);
}

/* Only an Escape that the game has no use for goes on, to stop it. */
static gboolean on_key(StoryView *self, guint key, guint code, GdkModifierType modifiers)
{
    const char *name = key == GDK_KEY_ISO_Left_Tab ? "Left" : gdk_keyval_name(key);
    Press what;
    if (!name || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
        !press_for_key(name + (g_str_has_prefix(name, "KP_") ? strlen("KP_") : 0), &what))
        return GDK_EVENT_PROPAGATE;
    return press(self, what) || key != GDK_KEY_Escape;
}

static void add_controller(StoryView *self, void *controller, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

/* Starting and stopping */

void story_view_start(StoryView *self, Shipment *shipment, SceneId first_scene, bool records)
{
    g_free(story_view_stop(self));
    self->shipment = shipment;
    self->story = g_new(Story, 1);
    self->hand = (Hand){0};
    self->speaker = shipment->bundle.sound_count > 0 ? speaker_new() : NULL;
    self->recording = records ? g_string_new(NULL) : NULL;
    self->recorded_until = 0;
    if (records)
        g_clear_pointer(&self->saved, g_bytes_unref);
    story_start(self->story, &shipment->bundle, (Host){self, NULL, on_act, on_save, on_load},
                first_scene);
    compose(self);
    self->played_until = g_get_monotonic_time();
    self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

char *story_view_stop(StoryView *self)
{
    if (!self->story)
        return NULL;
    if (self->recording)
        walkthrough_conclude(self->recording, self->story, self->recorded_until);
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->clock);
    g_clear_pointer(&self->speaker, speaker_free);
    g_clear_pointer(&self->story, g_free);
    g_clear_pointer(&self->shipment, shipment_free);
    g_clear_pointer(&self->frame, rendering_free);
    return self->recording ? g_string_free(g_steal_pointer(&self->recording), false) : NULL;
}

Story *story_view_story(StoryView *self)
{
    return self->story;
}

static void dispose(GObject *object)
{
    StoryView *self = GRAVEDIT_STORY_VIEW(object);
    g_free(story_view_stop(self));
    g_clear_pointer(&self->saved, g_bytes_unref);
    G_OBJECT_CLASS(story_view_parent_class)->dispose(object);
}

static void story_view_class_init(StoryViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    ticked_signal = g_signal_new("ticked", GRAVEDIT_TYPE_STORY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void story_view_init(StoryView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    add_controller(self, motion, "motion", G_CALLBACK(on_moved));
    add_controller(self, click, "pressed", G_CALLBACK(on_pressed));
    add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    add_controller(self,
                   gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                   GTK_EVENT_CONTROLLER_SCROLL_DISCRETE),
                   "scroll", G_CALLBACK(on_scroll));
    gtk_widget_set_focusable(GTK_WIDGET(self), true);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}
