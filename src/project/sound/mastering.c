#include "project/sound/mastering.h"

#include <math.h>
#include <samplerate.h>

#include "project/sound/encoder.h"

/* The most that 8 bits hold on both sides of silence. */
static const float FULL_SCALE = 127.0F / 128;

/* Of the loudest sample: 40 dB below it. */
static const float NEAR_SILENCE = 0.01F;

static float loudness(const Recording *recording, Stretch stretch)
{
    Peak peak = {0};
    recording_peaks(recording, stretch, &peak, 1);
    return MAX(peak.high, -peak.low);
}

static float gain_for(float loudest)
{
    return isnormal(loudest) ? FULL_SCALE / loudest : 1;
}

float sound_gain(const SoundAsset *sound)
{
    return sound->normalised ? gain_for(loudness(&sound->source, sound->kept)) : 1;
}

size_t sound_size_at(const SoundAsset *sound, SoundEncoding encoding, int rate)
{
    const long length = lround(sound_seconds(sound) * rate);
    return sound_size_for(encoding, (size_t)MAX(1, length));
}

size_t sound_heard_size(const SoundAsset *sound)
{
    return sound_size_at(sound, sound->encoding, sound->rate);
}

static size_t heard_length(const SoundAsset *sound)
{
    return sound_size_at(sound, SOUND_PCM, sound->rate);
}

/* heard_length() samples. */
static float *resample(const SoundAsset *sound)
{
    g_autofree float *mono = recording_mono(&sound->source, sound->kept);
    if (sound->rate == sound->source.rate)
        return g_steal_pointer(&mono);
    SRC_DATA work = {
        .data_in = mono,
        .input_frames = sound->kept.end - sound->kept.start,
        .data_out = g_new0(float, heard_length(sound)),
        .output_frames = (long)heard_length(sound),
        .src_ratio = (double)sound->rate / sound->source.rate,
    };
    /* The least of the sinc converters is far cleaner than 8 bits can show. */
    const int failure = src_simple(&work, SRC_SINC_FASTEST, 1);
    if (failure)
        g_error("%s", src_strerror(failure)); /* out of memory: any ratio of ours is in range */
    return work.data_out;
}

static GBytes *plain_samples(const SoundAsset *sound)
{
    const size_t length = heard_length(sound);
    g_autofree float *mono = resample(sound);
    /* Mixing down and resampling move the peaks, so the source's gain will not do. */
    float loudest = 0;
    for (size_t at = 0; sound->normalised && at < length; at++)
        loudest = MAX(loudest, fabsf(mono[at]));
    const float gain = gain_for(loudest);

    uint8_t *samples = g_malloc(length);
    for (size_t at = 0; at < length; at++)
        sample_store(DEPTH_8, mono[at] * gain, &samples[at]);
    return g_bytes_new_take(samples, length);
}

void sound_drop_source(SoundAsset *sound)
{
    GBytes *samples = plain_samples(sound);
    recording_clear(&sound->source);
    sound->source = (Recording){sound->rate, 1, DEPTH_8, samples};
    sound->kept = (Stretch){0, recording_length(&sound->source)};
}

static GBytes *master(const SoundAsset *sound)
{
    g_autoptr(GBytes) plain = plain_samples(sound);
    return sound_encode(sound->encoding, g_bytes_get_data(plain, NULL), g_bytes_get_size(plain));
}

Sound sound_heard(const SoundAsset *sound)
{
    GBytes **cache = &((SoundAsset *)sound)->heard;
    if (g_once_init_enter(cache))
        g_once_init_leave(cache, master(sound));
    return (Sound){sound->encoding, sound->rate, g_bytes_get_data(*cache, NULL),
                   g_bytes_get_size(*cache)};
}

Recording sound_heard_recording(const SoundAsset *sound)
{
    const Sound heard = sound_heard(sound);
    uint8_t *samples = g_malloc(sound_length(&heard));
    sound_decode(&heard, samples);
    return (Recording){heard.rate, 1, DEPTH_8, g_bytes_new_take(samples, sound_length(&heard))};
}

Recording sound_edited_recording(const SoundAsset *sound)
{
    Recording edited = sound->source;
    const size_t frame = recording_frame_size(&edited);
    size_t size = (size_t)(sound->kept.end - sound->kept.start) * frame;
    edited.samples =
        g_bytes_new_from_bytes(edited.samples, (size_t)sound->kept.start * frame, size);
    if (!sound->normalised)
        return edited;

    const float gain = sound_gain(sound);
    uint8_t *bytes = g_bytes_unref_to_data(edited.samples, &size);
    for (size_t at = 0; at < size; at += depth_size(edited.depth))
        sample_store(edited.depth, sample_load(edited.depth, bytes + at) * gain, bytes + at);
    edited.samples = g_bytes_new_take(bytes, size);
    return edited;
}

Stretch sound_audible_stretch(const SoundAsset *sound)
{
    const Recording *source = &sound->source;
    Stretch audible = {0, recording_length(source)};
    const float least = loudness(source, audible) * NEAR_SILENCE;
    while (loudness(source, (Stretch){audible.start, audible.start + 1}) < least)
        audible.start++;
    while (loudness(source, (Stretch){audible.end - 1, audible.end}) < least)
        audible.end--;
    return audible;
}
