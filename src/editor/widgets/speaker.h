/* The editor's sound output: a mixer that SDL plays on a thread of its own.
 * Where there is no sound device it is silent, and everything else works as usual. */
#pragma once

#include <glib.h>

#include "engine/sound/mixer.h"

typedef struct Speaker Speaker;

/* Opens the device, so make one only while there is something to hear. */
Speaker *speaker_new(void);
void speaker_free(Speaker *speaker);

/* Lends the mixer, which stands still until speaker_release(). */
Mixer *speaker_hold(Speaker *speaker);
void speaker_release(Speaker *speaker);
