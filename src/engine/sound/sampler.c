#include "engine/sound/sampler.h"

#include <string.h>

/* Two sounds at their loudest fill the 16 bits; more are clipped. */
enum { VOLUME = 128 };

static bool plays(const Channel *channel, const Sound *sound)
{
    return channel->is_playing && (!sound || channel->decoder.sound.bytes == sound->bytes);
}

static int worth(const Channel *channel)
{
    return channel->is_playing ? 1 + channel->loops : 0;
}

void sampler_play(Sampler *sampler, const Sound *sound, bool loops)
{
    Channel *channels = sampler->channels;
    size_t least = 0;
    for (size_t at = 0; at < SAMPLER_CHANNELS; at++) {
        if (loops && channels[at].loops && plays(&channels[at], sound))
            return;
        if (worth(&channels[at]) <= worth(&channels[least]))
            least = at;
    }
    memmove(channels + 1, channels, least * sizeof *channels);
    channels[0] = (Channel){{*sound}, .loops = loops, .from = SOUND_SILENCE};
    channels[0].is_playing = sound_next_sample(&channels[0].decoder, &channels[0].to);
}

void sampler_stop(Sampler *sampler, const Sound *sound)
{
    for (int at = 0; at < SAMPLER_CHANNELS; at++) {
        if (plays(&sampler->channels[at], sound))
            sampler->channels[at] = (Channel){0};
    }
}

bool sampler_is_playing(const Sampler *sampler, const Sound *sound)
{
    for (int at = 0; at < SAMPLER_CHANNELS; at++) {
        if (plays(&sampler->channels[at], sound))
            return true;
    }
    return false;
}

static void advance(Channel *channel)
{
    SoundDecoder *decoder = &channel->decoder;
    if (channel->loops && decoder->offset == decoder->sound.size)
        *decoder = (SoundDecoder){decoder->sound};
    channel->is_playing = !channel->has_ended;
    channel->from = channel->to;
    channel->to = SOUND_SILENCE;
    channel->has_ended = !sound_next_sample(decoder, &channel->to);
}

static int next_output(Channel *channel, int rate)
{
    const int rise = (channel->to - channel->from) * VOLUME;
    const int output =
        (channel->from - SOUND_SILENCE) * VOLUME + (int)((int64_t)rise * channel->progress / rate);
    channel->progress += channel->decoder.sound.rate;
    for (; channel->progress >= rate; channel->progress -= rate)
        advance(channel);
    return output;
}

void sampler_add(Sampler *sampler, int rate, int16_t *samples, size_t count)
{
    for (size_t at = 0; at < count; at++) {
        int sum = samples[at];
        for (int channel = 0; channel < SAMPLER_CHANNELS; channel++) {
            if (sampler->channels[channel].is_playing)
                sum += next_output(&sampler->channels[channel], rate);
        }
        samples[at] = (int16_t)(sum < INT16_MIN ? INT16_MIN : sum > INT16_MAX ? INT16_MAX : sum);
    }
}
