/* A sampled sound as a game keeps it: one channel of unsigned 8-bit samples, plain or in ADPCM. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "engine/sound/adpcm.h"

/* Numbered as in a VOC file. */
typedef enum { SOUND_PCM, SOUND_ADPCM_4, SOUND_ADPCM_2_6, SOUND_ADPCM_2 } SoundEncoding;
enum { SOUND_ENCODING_COUNT = SOUND_ADPCM_2 + 1 };

enum { SOUND_SILENCE = 128 };

/* The highest are the Sound Blaster's nearest to 22 and 11 kHz. */
enum { SOUND_RATE_MIN = 1000, PCM_RATE_MAX = 22222, ADPCM_RATE_MAX = 11111 };

/* It borrows its bytes, which may be any: the first is a plain sample in every encoding. */
typedef struct {
    SoundEncoding encoding;
    int rate; /* samples a second, from SOUND_RATE_MIN to sound_rate_max() */
    const uint8_t *bytes;
    size_t size;
} Sound;

int sound_rate_max(SoundEncoding encoding);

/* NULL for SOUND_PCM. */
const AdpcmKind *sound_adpcm_kind(SoundEncoding encoding);

/* The samples in a sound, and the bytes that hold at least so many. */
size_t sound_length(const Sound *sound);
size_t sound_size_for(SoundEncoding encoding, size_t length);

/* Begins as {sound}. */
typedef struct {
    Sound sound;
    size_t offset;
    int code; /* the next one within the byte at `offset` */
    Adpcm adpcm;
} SoundDecoder;

/* False at the end. */
bool sound_next_sample(SoundDecoder *decoder, uint8_t *sample);

/* Fills sound_length() samples. */
void sound_decode(const Sound *sound, uint8_t *samples);
