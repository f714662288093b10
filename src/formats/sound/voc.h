/* Creative Voice: the signature, the offset of the first block, a version and its check; then
 * blocks, each a type and, but for the last, a 24-bit size. */
#pragma once

#include "formats/sound/sound_formats.h"

#define VOC_SIGNATURE "Creative Voice File\x1A"

enum { VOC_HEADER_SIZE = 26, VOC_VERSION_OLD = 0x010A, VOC_VERSION_NEW = 0x0114 };

typedef enum {
    VOC_END,
    VOC_SOUND,      /* time constant, codec, samples */
    VOC_MORE,       /* samples */
    VOC_SILENCE,    /* samples less 1 (16 bits), time constant */
    VOC_REPEAT = 6, /* plays less 1 (16 bits) */
    VOC_END_REPEAT,
    VOC_EXTENDED,  /* for the next VOC_SOUND: time constant (16 bits), codec, channels less 1 */
    VOC_NEW_SOUND, /* rate (32 bits), bits, channels, codec (16 bits), 4 spare bytes, samples */
} VocBlock;

/* A sample lasts 256 microseconds, less the time constant. */
static inline int voc_rate(uint8_t time_constant)
{
    return G_USEC_PER_SEC / (256 - time_constant);
}

bool voc_read(Import *import, GError **error);
