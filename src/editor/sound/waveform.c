#include "editor/sound/waveform.h"

#include <math.h>

#include "editor/widgets/pointer.h"

enum { GRIP_REACH = 9, DRAG_LEAST = 3, VIEW_FRAMES_MIN = 64 };
static const double ZOOM_STEP = 1.5;

struct _Waveform {
    GtkDrawingArea parent;
    WavePicture picture;
    Audition *audition;
    guint tick;

    Vec2 pointer, pressed_at;
    bool is_pointed_at, is_trimming;
    int anchor;     /* the end of the trim that stays while the other is dragged */
    double grabbed; /* the frame that panning holds under the pointer */
};

G_DEFINE_FINAL_TYPE(Waveform, waveform, GTK_TYPE_DRAWING_AREA)

static guint trimmed_signal;
static guint sought_signal;
static guint pointed_signal;

static int source_length(Waveform *self)
{
    return recording_length(&self->picture.sound->source);
}

static int frame_at(Waveform *self, double x)
{
    const double frame = wave_picture_frame(&self->picture, x);
    return (int)lround(CLAMP(frame, 0, source_length(self)));
}

static Lane lane_at(Waveform *self, Vec2 at)
{
    const Rect first = wave_picture_lane(&self->picture, LANE_RECORDING);
    return at.y < first.y + first.height ? LANE_RECORDING : LANE_HEARD;
}

/* The end of the trim opposite to the grip that is there, or -1. */
static int anchor_for_grip(Waveform *self, Vec2 at)
{
    const Stretch kept = self->picture.kept;
    const double to_start = fabs(wave_picture_x(&self->picture, kept.start) - at.x);
    const double to_end = fabs(wave_picture_x(&self->picture, kept.end) - at.x);
    if (lane_at(self, at) != LANE_RECORDING || fmin(to_start, to_end) > GRIP_REACH)
        return -1;
    return to_start < to_end ? kept.end : kept.start;
}

static void set_view(Waveform *self, double start, double length)
{
    const int whole = source_length(self);
    const int frames = (int)lround(fmin(fmax(length, VIEW_FRAMES_MIN), whole));
    const int first = (int)lround(CLAMP(start, 0, whole - frames));
    self->picture.view = (Stretch){first, first + frames};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void zoom_about(Waveform *self, double steps, double frame)
{
    const Stretch view = self->picture.view;
    const double length = view.end - view.start;
    const double zoomed = fmax(length / pow(ZOOM_STEP, steps), VIEW_FRAMES_MIN);
    set_view(self, frame - (frame - view.start) * zoomed / length, zoomed);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *unused)
{
    Waveform *self = GRAVEDIT_WAVEFORM(area);
    const SoundAsset *sound = self->picture.sound;
    if (!sound)
        return;
    self->picture.heard = audition_heard(self->audition);
    self->picture.playhead =
        audition_is_playing(self->audition)
            ? sound->kept.start + audition_position(self->audition) * sound->source.rate
            : -1;
    wave_picture_paint(&self->picture, cr);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, void *unused)
{
    Waveform *self = GRAVEDIT_WAVEFORM(widget);
    gtk_widget_queue_draw(widget);
    if (!self->picture.sound || !audition_is_playing(self->audition))
        self->tick = 0;
    return self->tick != 0;
}

static void on_hover(void *canvas, const Pointer *pointer)
{
    Waveform *self = canvas;
    if (!self->picture.sound)
        return;
    self->pointer = pointer->at;
    self->is_pointed_at = true;
    gtk_widget_set_cursor_from_name(canvas,
                                    anchor_for_grip(self, pointer->at) >= 0 ? "col-resize" : NULL);
    g_signal_emit(self, pointed_signal, 0);
}

static void on_leave(void *canvas, const Pointer *pointer)
{
    GRAVEDIT_WAVEFORM(canvas)->is_pointed_at = false;
    g_signal_emit(canvas, pointed_signal, 0);
}

static void on_press(void *canvas, const Pointer *pointer)
{
    Waveform *self = canvas;
    const int anchor = anchor_for_grip(self, pointer->at);
    self->pressed_at = pointer->at;
    self->grabbed = wave_picture_frame(&self->picture, pointer->at.x);
    self->anchor = anchor >= 0 ? anchor : frame_at(self, pointer->at.x);
}

static void on_drag(void *canvas, const Pointer *pointer)
{
    Waveform *self = canvas;
    WavePicture *picture = &self->picture;
    if (!picture->sound)
        return;
    const int frame = frame_at(self, pointer->at.x);
    if (pointer->button == GDK_BUTTON_MIDDLE) {
        const double slip = self->grabbed - wave_picture_frame(picture, pointer->at.x);
        set_view(self, picture->view.start + slip, picture->view.end - picture->view.start);
    } else if (pointer->button == GDK_BUTTON_PRIMARY && frame != self->anchor &&
               (self->is_trimming || fabs(pointer->at.x - self->pressed_at.x) >= DRAG_LEAST)) {
        self->is_trimming = true;
        picture->kept = (Stretch){MIN(frame, self->anchor), MAX(frame, self->anchor)};
        gtk_widget_queue_draw(canvas);
    }
    on_hover(canvas, pointer);
}

static void on_release(void *canvas, const Pointer *pointer)
{
    Waveform *self = canvas;
    const SoundAsset *sound = self->picture.sound;
    if (self->is_trimming) {
        self->is_trimming = false;
        g_signal_emit(self, trimmed_signal, 0, self->picture.kept.start, self->picture.kept.end);
    } else if (sound && pointer->button == GDK_BUTTON_PRIMARY &&
               lane_at(self, pointer->at) == LANE_HEARD) {
        const int frame = frame_at(self, pointer->at.x);
        const int skipped = frame < sound->kept.end ? MAX(0, frame - sound->kept.start) : 0;
        g_signal_emit(self, sought_signal, 0, (double)skipped / sound->source.rate);
    }
}

static void on_scroll(void *canvas, const Pointer *pointer, double notches)
{
    zoom_about(canvas, notches, frame_at(canvas, pointer->at.x));
}

static void finalize(GObject *object)
{
    Waveform *self = GRAVEDIT_WAVEFORM(object);
    waveform_show(self, NULL, NULL);
    wave_picture_clear(&self->picture);
    G_OBJECT_CLASS(waveform_parent_class)->finalize(object);
}

static void waveform_class_init(WaveformClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    trimmed_signal = g_signal_new("trimmed", GRAVEDIT_TYPE_WAVEFORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
    sought_signal = g_signal_new("sought", GRAVEDIT_TYPE_WAVEFORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
    pointed_signal = g_signal_new("pointed", GRAVEDIT_TYPE_WAVEFORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void waveform_init(Waveform *self)
{
    static const PointerHandlers handlers = {on_hover, on_leave,   on_press,
                                             on_drag,  on_release, on_scroll};
    self->picture.widget = GTK_WIDGET(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    pointer_watch(GTK_WIDGET(self), &handlers);
}

void waveform_show(Waveform *self, const SoundAsset *sound, Audition *audition)
{
    g_autoptr(Asset) held = (Asset *)self->picture.sound;
    const SoundAsset *before = (const SoundAsset *)held;
    self->picture.sound = sound ? (const SoundAsset *)asset_ref(&sound->asset) : NULL;
    self->audition = audition;
    if (sound != before)
        self->is_trimming = false;
    if (!sound)
        return;
    if (!before || before->source.samples != sound->source.samples)
        waveform_fit(self);
    if (!self->is_trimming)
        self->picture.kept = sound->kept;
    if (!self->tick && audition_is_playing(audition))
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const WavePicture *waveform_picture(Waveform *self)
{
    return &self->picture;
}

void waveform_zoom(Waveform *self, double steps)
{
    zoom_about(self, steps, (self->picture.view.start + self->picture.view.end) / 2.0);
}

void waveform_fit(Waveform *self)
{
    set_view(self, 0, source_length(self));
}

double waveform_pointed(Waveform *self, Lane *lane)
{
    *lane = lane_at(self, self->pointer);
    return self->is_pointed_at
               ? (double)frame_at(self, self->pointer.x) / self->picture.sound->source.rate
               : -1;
}
