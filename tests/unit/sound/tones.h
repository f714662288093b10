/* Recordings of sine waves, and the means to measure them. */
#pragma once

#include <math.h>

#include "project/sound/sound_asset.h"

/* Each channel has the same. */
static inline SoundAsset *tone(Recording kind, int length, double hertz, double amplitude)
{
    const size_t count = (size_t)length * (size_t)kind.channels;
    const size_t size = depth_size(kind.depth);
    uint8_t *bytes = g_malloc(count * size);
    for (size_t at = 0; at < count; at++) {
        const size_t frame = at / (size_t)kind.channels;
        const double value = amplitude * sin(2 * G_PI * hertz * (double)frame / kind.rate);
        sample_store(kind.depth, (float)value, bytes + at * size);
    }
    g_autoptr(GBytes) samples = g_bytes_new_take(bytes, count * size);
    kind.samples = samples;
    return sound_asset_new("tone", &kind);
}

/* The amplitude of one pitch within a recording. */
static inline double amplitude_at(const Recording *recording, double hertz)
{
    const int length = recording_length(recording);
    g_autofree float *mono = recording_mono(recording, (Stretch){0, length});
    double sine = 0;
    double cosine = 0;
    for (int at = 0; at < length; at++) {
        sine += mono[at] * sin(2 * G_PI * hertz * at / recording->rate);
        cosine += mono[at] * cos(2 * G_PI * hertz * at / recording->rate);
    }
    return 2 * hypot(sine, cosine) / length;
}
