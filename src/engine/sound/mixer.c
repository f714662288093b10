#include "engine/sound/mixer.h"

#include <string.h>

enum { PART_VOLUME = 1500, EFFECT_VOLUME = 3200 };
_Static_assert(INT16_MAX >= MUSIC_PARTS * PART_VOLUME + EFFECT_VOICES * EFFECT_VOLUME,
               "the sum needs no clipping");

/* For each sample. It halves a note in about 0.3 s, which also parts two of the same pitch. */
static const double DECAY = 0.99995;

static Voice voice_of(const char *text)
{
    return (Voice){.text = text, .tune = tune_begin(text)};
}

void mixer_set_music(Mixer *mixer, const Music *music)
{
    if (music == mixer->music)
        return;
    mixer->music = music;
    for (int part = 0; part < MUSIC_PARTS; part++)
        mixer->parts[part] = voice_of(music ? music->parts[part] : NULL);
}

void mixer_play_effect(Mixer *mixer, const char *tune)
{
    if (!tune)
        return;
    mixer->effects[mixer->oldest_effect] = voice_of(tune);
    mixer->oldest_effect = (mixer->oldest_effect + 1) % EFFECT_VOICES;
}

static void start_next_note(Voice *voice, bool loops)
{
    Note note = {0};
    if (!tune_next_note(&voice->tune, &note)) {
        voice->tune = tune_begin(voice->text);
        if (!loops || !tune_next_note(&voice->tune, &note))
            voice->text = NULL;
    }
    voice->samples_left += note.seconds * MIXER_RATE;
    voice->level = note.hertz > 0;
    voice->pace = (uint32_t)(note.hertz / MIXER_RATE * 0x1p32);
}

static void add_voice(Voice *voice, bool loops, int volume, int16_t *samples, size_t count)
{
    for (size_t at = 0; at < count && voice->text; at++) {
        if (voice->samples_left < 1)
            start_next_note(voice, loops);
        const int height = (int)(volume * voice->level);
        samples[at] = (int16_t)(samples[at] + (voice->phase >> 31 ? -height : height));
        voice->phase += voice->pace;
        voice->level *= DECAY;
        voice->samples_left--;
    }
}

void mixer_fill(Mixer *mixer, int16_t *samples, size_t count)
{
    memset(samples, 0, count * sizeof *samples);
    for (int part = 0; part < MUSIC_PARTS; part++)
        add_voice(&mixer->parts[part], true, PART_VOLUME, samples, count);
    for (int effect = 0; effect < EFFECT_VOICES; effect++)
        add_voice(&mixer->effects[effect], false, EFFECT_VOLUME, samples, count);
    sampler_add(&mixer->sampler, MIXER_RATE, samples, count);
}
