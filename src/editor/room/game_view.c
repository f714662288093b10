#include "editor/room/game_view.h"

#include "editor/widgets/paint.h"
#include "editor/widgets/pointer.h"
#include "editor/widgets/speaker.h"
#include "engine/room/game/sounds.h"

#define SLOW_MOTION 0.25

struct _GameView {
    GtkDrawingArea parent;
    RoomSession *session;
    bool has_control;
    guint clock;
    gint64 last_frame;
    Speaker *speaker; /* while there is something to hear */
    bool has_pointer;
    Point pointer; /* on the game's screen */
};

G_DEFINE_FINAL_TYPE(GameView, game_view, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    const GameView *self = GRAVEDIT_GAME_VIEW(area);
    const RoomSession *session = self->session;
    Play play = session->playback.play;
    if (!self->has_control)
        play_start(&play, &session->asset->room);
    g_autoptr(Rendering) frame = rendering_new(GAME_WIDTH, GAME_HEIGHT, &session->palette);
    play_draw(&play, &frame->surface, &session->sprites->art);
    if (self->has_pointer && !session->playback.is_watching) {
        play_light_walls(&play, &frame->surface, self->pointer);
        play_draw_pointer(&frame->surface, &session->sprites->art, self->pointer);
    }
    paint_rendering(cr, frame, paint_fit(GTK_WIDGET(area), GAME_WIDTH, GAME_HEIGHT));
}

static void make_sounds(GameView *self)
{
    Playback *playback = &self->session->playback;
    const char *effect = play_take_effect(&playback->play);
    if (!self->speaker)
        return;
    Mixer *mixer = speaker_hold(self->speaker);
    mixer_set_music(mixer, playback->has_music && !playback->is_paused ? &room_music : NULL);
    mixer_play_effect(mixer, playback->has_effects ? effect : NULL);
    speaker_release(self->speaker);
}

static void update_speaker(GameView *self)
{
    const Playback *playback = &self->session->playback;
    if (!playback->is_on || !(playback->has_music || playback->has_effects))
        g_clear_pointer(&self->speaker, speaker_free);
    else if (!self->speaker)
        self->speaker = speaker_new();
    make_sounds(self);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    GameView *self = GRAVEDIT_GAME_VIEW(widget);
    Playback *playback = &self->session->playback;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double seconds = self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    Play *play = &playback->play;
    room_session_play(self->session,
                      play_steps_due(play, playback->is_slow ? seconds * SLOW_MOTION : seconds));
    if (play_is_over(play) &&
        (playback->is_watching || (play->game.state == GAME_LOST && !play_next_ball(play))))
        playback_restart(playback, &self->session->asset->room);
    make_sounds(self);
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

static void update_clock(GameView *self)
{
    const Playback *playback = &self->session->playback;
    const bool should_run = playback->is_on && !playback->is_paused;
    if (should_run && !self->clock) {
        self->last_frame = 0;
        self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    } else if (!should_run && self->clock) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->clock);
        self->clock = 0;
    }
}

static Point pixel_at(GtkWidget *widget, const Pointer *pointer)
{
    const graphene_rect_t screen = paint_fit(widget, GAME_WIDTH, GAME_HEIGHT);
    const double scale = screen.size.width / GAME_WIDTH;
    return (Point){(int)floor((pointer->at.x - screen.origin.x) / scale),
                   (int)floor((pointer->at.y - screen.origin.y) / scale)};
}

static void show_pointer(GameView *self, Point pixel)
{
    self->pointer = pixel;
    self->has_pointer = game_screen_has(pixel) && !self->session->playback.is_watching;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), self->has_pointer ? "none" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_hover(void *canvas, const Pointer *pointer)
{
    show_pointer(canvas, pixel_at(canvas, pointer));
}

static void on_leave(void *canvas, const Pointer *pointer)
{
    show_pointer(canvas, (Point){-1, -1});
}

static void on_press(void *canvas, const Pointer *pointer)
{
    if (pointer->button != GDK_BUTTON_MIDDLE) {
        play_click(&GRAVEDIT_GAME_VIEW(canvas)->session->playback.play, pixel_at(canvas, pointer),
                   pointer->button == GDK_BUTTON_PRIMARY ? CLICK_FRONT_WALL : CLICK_BACK_WALL);
        gtk_widget_queue_draw(canvas);
    }
}

static void dispose(GObject *object)
{
    g_clear_pointer(&GRAVEDIT_GAME_VIEW(object)->speaker, speaker_free);
    G_OBJECT_CLASS(game_view_parent_class)->dispose(object);
}

static void game_view_class_init(GameViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void game_view_init(GameView *self)
{
}

void game_view_attach(GameView *self, RoomSession *session)
{
    self->session = session;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    room_session_connect(session, "changed", G_CALLBACK(gtk_widget_queue_draw), self);
}

void game_view_take_control(GameView *self)
{
    static const PointerHandlers handlers = {
        .hover = on_hover, .leave = on_leave, .press = on_press, .drag = on_hover};
    self->has_control = true;
    pointer_watch(GTK_WIDGET(self), &handlers);
    room_session_connect(self->session, "changed", G_CALLBACK(update_clock), self);
    room_session_connect(self->session, "changed", G_CALLBACK(update_speaker), self);
}
