#include "editor/sound/audition.h"

#include <math.h>

#include "editor/widgets/speaker.h"
#include "project/sound/mastering.h"

/* For the device to play what it holds at the end. */
enum { TAIL_MILLISECONDS = 150 };

struct _Audition {
    GObject parent;
    const Asset *sound;
    Recording heard; /* without samples until it is ready */
    bool is_working; /* on this version or an earlier one */

    bool is_playing, loops;
    double from;
    Speaker *speaker; /* which borrows the samples */
    gint64 started_at;
    guint end_timer;
};

G_DEFINE_FINAL_TYPE(Audition, audition, G_TYPE_OBJECT)

static guint changed_signal;

static void fall_silent(Audition *self)
{
    g_clear_handle_id(&self->end_timer, g_source_remove);
    g_clear_pointer(&self->speaker, speaker_free);
}

static void on_end(void *data)
{
    Audition *self = data;
    self->end_timer = 0;
    audition_stop(self);
}

static double heard_seconds(Audition *self)
{
    return (double)recording_length(&self->heard) / self->heard.rate;
}

static void sound_out(Audition *self)
{
    size_t size = 0;
    const uint8_t *samples = g_bytes_get_data(self->heard.samples, &size);
    const size_t skipped = MIN(size - 1, (size_t)(self->from * self->heard.rate));
    const Sound rest = {SOUND_PCM, self->heard.rate, samples + skipped, size - skipped};
    self->speaker = speaker_new();
    sampler_play(&speaker_hold(self->speaker)->sampler, &rest, self->loops);
    speaker_release(self->speaker);
    self->started_at = g_get_monotonic_time();
    if (!self->loops)
        self->end_timer = g_timeout_add_once(
            (guint)(rest.size * 1000 / (size_t)rest.rate) + TAIL_MILLISECONDS, on_end, self);
}

static void master(GTask *task, void *self, void *sound, GCancellable *cancellable)
{
    sound_heard(sound);
    g_task_return_boolean(task, true);
}

static void start_work(Audition *self);

static void on_mastered(GObject *object, GAsyncResult *result, void *unused)
{
    Audition *self = GRAVEDIT_AUDITION(object);
    self->is_working = false;
    if (g_task_get_task_data(G_TASK(result)) != self->sound) {
        start_work(self);
        return;
    }
    self->heard = sound_heard_recording((const SoundAsset *)self->sound);
    if (self->is_playing)
        sound_out(self);
    g_signal_emit(self, changed_signal, 0);
}

/* One at a time, so that the versions of a held key are skipped. */
static void start_work(Audition *self)
{
    if (self->is_working || !self->sound)
        return;
    self->is_working = true;
    g_autoptr(GTask) task = g_task_new(self, NULL, on_mastered, NULL);
    g_task_set_task_data(task, (Asset *)asset_ref(self->sound), (GDestroyNotify)asset_unref);
    g_task_run_in_thread(task, master);
}

static void forget_sound(Audition *self)
{
    fall_silent(self);
    recording_clear(&self->heard);
    g_clear_pointer(&self->sound, asset_unref);
}

static void finalize(GObject *object)
{
    forget_sound(GRAVEDIT_AUDITION(object));
    G_OBJECT_CLASS(audition_parent_class)->finalize(object);
}

static void audition_class_init(AuditionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", GRAVEDIT_TYPE_AUDITION, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void audition_init(Audition *self)
{
}

void audition_set_sound(Audition *self, const SoundAsset *sound)
{
    if ((const Asset *)sound == self->sound)
        return;
    self->is_playing = self->is_playing && sound && sound->asset.id == self->sound->id;
    self->from = 0;
    forget_sound(self);
    self->sound = sound ? asset_ref(&sound->asset) : NULL;
    start_work(self);
    g_signal_emit(self, changed_signal, 0);
}

const Recording *audition_heard(Audition *self)
{
    return self->heard.samples ? &self->heard : NULL;
}

void audition_play(Audition *self, double from, bool loops)
{
    fall_silent(self);
    self->is_playing = self->sound != NULL;
    self->from = from;
    self->loops = loops && from == 0;
    if (audition_heard(self))
        sound_out(self);
    g_signal_emit(self, changed_signal, 0);
}

void audition_stop(Audition *self)
{
    fall_silent(self);
    self->is_playing = false;
    g_signal_emit(self, changed_signal, 0);
}

bool audition_is_playing(Audition *self)
{
    return self->is_playing;
}

double audition_position(Audition *self)
{
    if (!self->speaker)
        return self->from;
    const double position =
        self->from + (double)(g_get_monotonic_time() - self->started_at) / G_USEC_PER_SEC;
    return self->loops ? fmod(position, heard_seconds(self)) : fmin(position, heard_seconds(self));
}
