/* What a sound's settings make of its recording. */
#pragma once

#include "project/sound/sound_asset.h"

/* As the game hears it: trimmed, in mono, at its rate, normalised and encoded. The asset owns the
 * bytes. They are made when first asked for, on any thread, so it must not be changed after. */
Sound sound_heard(const SoundAsset *sound);

/* The size of that, without the work; and what it would be at another quality. */
size_t sound_heard_size(const SoundAsset *sound);
size_t sound_size_at(const SoundAsset *sound, SoundEncoding encoding, int rate);

/* Both are for the caller to clear. The first is sound_heard(), decoded; the second is trimmed and
 * normalised, but keeps the source's rate, channels and depth. */
Recording sound_heard_recording(const SoundAsset *sound);
Recording sound_edited_recording(const SoundAsset *sound);

/* Replaces the source with the 8-bit samples that the encoder would get. */
void sound_drop_source(SoundAsset *sound);

/* What normalising multiplies the source by; 1 if it is off. */
float sound_gain(const SoundAsset *sound);

/* The source without the near silence at its ends; all of it, if there is nothing else. */
Stretch sound_audible_stretch(const SoundAsset *sound);
