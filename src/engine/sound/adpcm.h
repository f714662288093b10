/* Creative's ADPCM, as the Sound Blaster 2's firmware decodes it.
 *
 * A code is a sign bit above a magnitude. It moves the level by that many steps and a half; a large
 * magnitude then doubles the step, and 0 halves it. */
#pragma once

#include <stdint.h>

enum { ADPCM_CODES_MAX = 4, ADPCM_SHIFT_MAX = 5 };

typedef struct {
    int codes_per_byte;
    int bits[ADPCM_CODES_MAX]; /* of each code, from the top of the byte */
    int doubles_at;            /* the least magnitude that does */
    int shift_max;
} AdpcmKind;

typedef struct {
    uint8_t level; /* the last sample */
    uint8_t shift; /* the step is 1 << shift */
} Adpcm;

static inline Adpcm adpcm_after(Adpcm before, const AdpcmKind *kind, int bits, int code)
{
    const int sign = 1 << (bits - 1);
    const int magnitude = code & (sign - 1);
    const int move = ((2 * magnitude + 1) << before.shift) >> 1;
    const int level = before.level + (code & sign ? -move : move);
    const int shift = before.shift - (magnitude == 0 && before.shift > 0) +
                      (magnitude >= kind->doubles_at && before.shift < kind->shift_max);
    return (Adpcm){(uint8_t)(level < 0           ? 0
                             : level > UINT8_MAX ? UINT8_MAX
                                                 : level),
                   (uint8_t)shift};
}
