/* The sampled sounds that are playing, decoded as they go. A sampler of zeros is silent. */
#pragma once

#include "engine/sound/sound.h"

enum { SAMPLER_CHANNELS = 8 };

typedef struct {
    SoundDecoder decoder;
    bool is_playing, loops;
    bool has_ended;   /* so `to` is the silence after the last sample */
    uint8_t from, to; /* the samples that the output is between */
    int progress;     /* from one to the other, where the output's rate is the whole way */
} Channel;

typedef struct {
    Channel channels[SAMPLER_CHANNELS]; /* the latest first */
} Sampler;

/* Borrows the sound's bytes until it ends or is stopped. A loop that is playing already goes on.
 * With every channel busy the oldest sound gives way, though a loop only if all are loops. */
void sampler_play(Sampler *sampler, const Sound *sound, bool loops);

/* NULL stops them all. Sounds are told apart by the address of their bytes. */
void sampler_stop(Sampler *sampler, const Sound *sound);
bool sampler_is_playing(const Sampler *sampler, const Sound *sound);

/* Adds what comes next to `samples`, which are played at `rate`. */
void sampler_add(Sampler *sampler, int rate, int16_t *samples, size_t count);
