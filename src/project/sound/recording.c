#include "project/sound/recording.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/sound/sound.h"

const char *const depth_ids[] = {"8", "16", "24", "32", "float", NULL};

void recording_clear(Recording *recording)
{
    g_clear_pointer(&recording->samples, g_bytes_unref);
}

size_t depth_size(Depth depth)
{
    return depth == DEPTH_FLOAT ? sizeof(float) : (size_t)depth + 1;
}

size_t recording_frame_size(const Recording *recording)
{
    return (size_t)recording->channels * depth_size(recording->depth);
}

int recording_length(const Recording *recording)
{
    return (int)(g_bytes_get_size(recording->samples) / recording_frame_size(recording));
}

bool recording_can_hold(const Recording *recording, uint64_t length, GError **error)
{
    if (recording->rate < SOUND_RATE_MIN || recording->rate > RECORDING_RATE_MAX)
        return fail(error, _("the rate is %d Hz, but must be from %d to %d"), recording->rate,
                    SOUND_RATE_MIN, RECORDING_RATE_MAX);
    if (recording->channels < 1 || recording->channels > RECORDING_CHANNELS_MAX)
        return fail(error, _("the number of channels is %d, but must be from 1 to %d"),
                    recording->channels, RECORDING_CHANNELS_MAX);
    if (length == 0)
        return fail(error, _("there are no samples"));
    if (length > (uint64_t)recording->rate * 60 * RECORDING_MINUTES_MAX)
        return fail(error, _("the sound lasts more than %d minutes"), RECORDING_MINUTES_MAX);
    if (length * recording_frame_size(recording) > (uint64_t)RECORDING_MEGABYTES_MAX << 20)
        return fail(error, _("the samples take more than %d MB"), RECORDING_MEGABYTES_MAX);
    return true;
}

static float load_24_bits(const uint8_t *bytes)
{
    return (float)((int8_t)bytes[2] * 0x10000 + (bytes[1] << 8 | bytes[0])) * 0x1p-23F;
}

static float load_float(const uint8_t *bytes)
{
    uint32_t word = 0;
    float value = 0;
    memcpy(&word, bytes, sizeof word);
    word = GUINT32_FROM_LE(word);
    memcpy(&value, &word, sizeof value);
    return isfinite(value) ? value : 0;
}

float sample_load(Depth depth, const uint8_t *bytes)
{
    switch (depth) {
    case DEPTH_8:
        return (float)(bytes[0] - SOUND_SILENCE) * 0x1p-7F;
    case DEPTH_16:
        return (float)(int16_t)(bytes[0] | bytes[1] << 8) * 0x1p-15F;
    case DEPTH_24:
        return load_24_bits(bytes);
    case DEPTH_32: /* a float has no room for its lowest byte */
        return load_24_bits(bytes + 1);
    default:
        return load_float(bytes);
    }
}

static inline void store(Depth depth, double value, uint8_t *bytes)
{
    const size_t size = depth_size(depth);
    const double half = (double)(1U << (8 * size - 1));
    uint32_t word = 0;
    if (depth == DEPTH_FLOAT) {
        memcpy(&word, &(float){(float)value}, sizeof word);
    } else {
        /* From 0 up, where a cast rounds down; and NaN becomes 0. */
        const double raised = MIN(MAX(value * half + half + 0.5, 0), 2 * half - 1);
        word = (uint32_t)raised - (depth == DEPTH_8 ? 0 : (uint32_t)half);
    }
    memcpy(bytes, &(uint32_t){GUINT32_TO_LE(word)}, size);
}

void sample_store(Depth depth, double value, uint8_t *bytes)
{
    /* A constant depth makes the two usual ones several times quicker. */
    if (depth == DEPTH_8)
        store(DEPTH_8, value, bytes);
    else if (depth == DEPTH_16)
        store(DEPTH_16, value, bytes);
    else
        store(depth, value, bytes);
}

void samples_store(Depth depth, const double *values, size_t count, uint8_t *bytes)
{
    for (size_t at = 0; at < count; at++)
        sample_store(depth, values[at], bytes + at * depth_size(depth));
}

static const uint8_t *frame_at(const Recording *recording, int64_t frame)
{
    const uint8_t *bytes = g_bytes_get_data(recording->samples, NULL);
    return bytes + (size_t)frame * recording_frame_size(recording);
}

/* Long recordings are mostly of 16 bits, and in integers this is vectorised. */
static Peak peak_of_words(const uint8_t *bytes, size_t count)
{
    int16_t low = INT16_MAX;
    int16_t high = INT16_MIN;
    for (size_t at = 0; at < count; at++) {
        int16_t word = 0;
        memcpy(&word, bytes + at * sizeof word, sizeof word);
        word = GINT16_FROM_LE(word);
        low = MIN(low, word);
        high = MAX(high, word);
    }
    return (Peak){(float)low * 0x1p-15F, (float)high * 0x1p-15F};
}

static Peak peak_of(Depth depth, const uint8_t *bytes, size_t count)
{
    if (depth == DEPTH_16)
        return peak_of_words(bytes, count);
    Peak peak = {INFINITY, -INFINITY};
    for (size_t at = 0; at < count; at++) {
        const float value = sample_load(depth, bytes + at * depth_size(depth));
        peak = (Peak){MIN(peak.low, value), MAX(peak.high, value)};
    }
    return peak;
}

void recording_peaks(const Recording *recording, Stretch stretch, Peak *peaks, int count)
{
    const int64_t length = stretch.end - stretch.start;
    for (int part = 0; part < count; part++) {
        const int64_t first = length * part / count;
        const int64_t frames = MAX(1, length * (part + 1) / count - first);
        peaks[part] = peak_of(recording->depth, frame_at(recording, stretch.start + first),
                              (size_t)(frames * recording->channels));
    }
}

float *recording_mono(const Recording *recording, Stretch stretch)
{
    const size_t size = depth_size(recording->depth);
    const uint8_t *at = frame_at(recording, stretch.start);
    float *mono = g_new(float, (size_t)(stretch.end - stretch.start));
    for (int frame = 0; frame < stretch.end - stretch.start; frame++) {
        float sum = 0;
        for (int channel = 0; channel < recording->channels; channel++, at += size)
            sum += sample_load(recording->depth, at);
        mono[frame] = sum / (float)recording->channels;
    }
    return mono;
}

char *recording_describe(const Recording *recording)
{
    const int count = recording->channels;
    g_autofree char *many =
        g_strdup_printf(ngettext("%d channel", "%d channels", (gulong)count), count);
    const char *few = count == 1 ? _("mono") : _("stereo");
    return g_strdup_printf(
        recording->depth == DEPTH_FLOAT ? _("%d Hz, %s, %zu-bit float") : _("%d Hz, %s, %zu-bit"),
        recording->rate, count > 2 ? many : few, 8 * depth_size(recording->depth));
}
