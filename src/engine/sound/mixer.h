/* Music and effects on square waves, mixed with sampled sounds. A mixer of zeros is silent. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "engine/sound/sampler.h"
#include "engine/sound/tune.h"

enum { MIXER_RATE = 44100, MUSIC_PARTS = 2, EFFECT_VOICES = 3 };
enum { MIXER_BUFFER = 1024 }; /* the samples that a sound device should ask for at once */

/* Tunes of one length, which play together over and over. */
typedef struct {
    const char *parts[MUSIC_PARTS];
} Music;

typedef struct {
    const char *text; /* NULL while it is silent */
    Tune tune;
    double samples_left;  /* of the note; its fraction is carried on, so that parts stay in step */
    double level;         /* dies away from 1 */
    uint32_t phase, pace; /* a wave is 2^32 */
} Voice;

typedef struct {
    const Music *music;
    Voice parts[MUSIC_PARTS];
    Voice effects[EFFECT_VOICES];
    int oldest_effect;
    Sampler sampler;
} Mixer;

/* Borrows the music, or stops it for NULL. What is playing already goes on. */
void mixer_set_music(Mixer *mixer, const Music *music);

/* Borrows the tune, and plays it once. NULL does nothing. */
void mixer_play_effect(Mixer *mixer, const char *tune);

/* The next samples of one channel, at MIXER_RATE. */
void mixer_fill(Mixer *mixer, int16_t *samples, size_t count);
