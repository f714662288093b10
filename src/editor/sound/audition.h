/* A sound as the game hears it, made on another thread, and played.
 *
 * "changed": what is heard, or whether it plays, is different. */
#pragma once

#include <gio/gio.h>

#include "project/sound/sound_asset.h"

#define GRAVEDIT_TYPE_AUDITION audition_get_type()
G_DECLARE_FINAL_TYPE(Audition, audition, GRAVEDIT, AUDITION, GObject)

/* While it plays, a new version starts again as soon as it is ready. Another sound, or NULL, stops
 * it. */
void audition_set_sound(Audition *self, const SoundAsset *sound);

/* NULL until it is ready. */
const Recording *audition_heard(Audition *self);

/* From so many seconds in. Only a sound that plays from its start can loop. */
void audition_play(Audition *self, double from, bool loops);
void audition_stop(Audition *self);
bool audition_is_playing(Audition *self);

/* In seconds, by the clock, so that it moves without a sound device too. */
double audition_position(Audition *self);
