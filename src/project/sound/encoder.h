/* Unsigned 8-bit samples into the bytes of a Sound. */
#pragma once

#include <glib.h>

#include "engine/sound/sound.h"

/* There is at least one sample. The last is repeated to fill its byte. */
GBytes *sound_encode(SoundEncoding encoding, const uint8_t *samples, size_t length);
