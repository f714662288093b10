#include "engine/sound/sound.h"

static const AdpcmKind kinds[SOUND_ENCODING_COUNT] = {
    [SOUND_PCM] = {.codes_per_byte = 1},
    [SOUND_ADPCM_4] = {2, {4, 4}, .doubles_at = 5, .shift_max = 3},
    [SOUND_ADPCM_2_6] = {3, {3, 3, 2}, .doubles_at = 3, .shift_max = 4},
    [SOUND_ADPCM_2] = {4, {2, 2, 2, 2}, .doubles_at = 1, .shift_max = ADPCM_SHIFT_MAX},
};

int sound_rate_max(SoundEncoding encoding)
{
    return encoding == SOUND_PCM ? PCM_RATE_MAX : ADPCM_RATE_MAX;
}

const AdpcmKind *sound_adpcm_kind(SoundEncoding encoding)
{
    return encoding == SOUND_PCM ? NULL : &kinds[encoding];
}

size_t sound_length(const Sound *sound)
{
    return sound->size ? 1 + (sound->size - 1) * (size_t)kinds[sound->encoding].codes_per_byte : 0;
}

size_t sound_size_for(SoundEncoding encoding, size_t length)
{
    const size_t per_byte = (size_t)kinds[encoding].codes_per_byte;
    return length ? 1 + (length - 1 + per_byte - 1) / per_byte : 0;
}

bool sound_next_sample(SoundDecoder *decoder, uint8_t *sample)
{
    if (decoder->offset >= decoder->sound.size)
        return false;
    const AdpcmKind *kind = sound_adpcm_kind(decoder->sound.encoding);
    const uint8_t byte = decoder->sound.bytes[decoder->offset];
    if (!kind || decoder->offset == 0) {
        decoder->adpcm = (Adpcm){.level = byte};
        decoder->offset++;
    } else {
        const int bits = kind->bits[decoder->code];
        const uint8_t rest = (uint8_t)(byte << decoder->code * kind->bits[0]);
        decoder->adpcm = adpcm_after(decoder->adpcm, kind, bits, rest >> (8 - bits));
        if (++decoder->code == kind->codes_per_byte) {
            decoder->code = 0;
            decoder->offset++;
        }
    }
    *sample = decoder->adpcm.level;
    return true;
}

void sound_decode(const Sound *sound, uint8_t *samples)
{
    for (SoundDecoder decoder = {*sound}; sound_next_sample(&decoder, samples);)
        samples++;
}
