/* A sampled sound. The recording stays as it was imported, and everything else is a setting on top
 * of it, so any choice can be taken back. mastering.h gives the result. */
#pragma once

#include "engine/sound/sound.h"
#include "project/project.h"
#include "project/sound/recording.h"

typedef struct {
    Asset asset;
    Recording source;
    Stretch kept; /* within the source, and not empty */
    bool normalised;
    SoundEncoding encoding; /* these two are the game's */
    int rate;
    GBytes *heard; /* see sound_heard() */
} SoundAsset;

extern const AssetClass sound_asset_class;
extern const char *const sound_encoding_ids[];

/* Shares the samples, which recording_can_hold() has passed. The game gets all of it, in PCM, at
 * the source's rate if it can. */
SoundAsset *sound_asset_new(const char *name, const Recording *source);

/* A rate that is too high for the encoding gives way to 22050 or 11025 Hz. */
int sound_usable_rate(SoundEncoding encoding, int rate);
void sound_set_quality(SoundAsset *sound, SoundEncoding encoding, int rate);

/* The ends are brought within the source, and the end after the start. */
void sound_set_trim(SoundAsset *sound, Stretch kept);

double sound_seconds(const SoundAsset *sound);

/* Both give NULL if there is no such sound. */
const SoundAsset *project_sound(const Project *project, int position);
const SoundAsset *project_find_sound(const Project *project, AssetId id);
