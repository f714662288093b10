/* The formats of sampled sounds, and what they share. */
#pragma once

#include "formats/export.h"
#include "formats/import.h"
#include "formats/sprite/palette_import.h"
#include "project/sound/sound_asset.h"

extern const Format flac_format;
extern const Format ogg_format;
extern const Format raw_sound_format;
extern const Format voc_format;
extern const Format wav_format;

extern const Option option_encoding;
extern const Option option_rate;
extern const Option option_normalise;
#define QUALITY_OPTIONS &option_encoding, &option_rate, &option_normalise
#define SOUND_IMPORT_OPTIONS OPTIONS(&option_name, &option_target, QUALITY_OPTIONS)

/* Adds the recording, in the file's own encoding unless the options say otherwise. */
bool import_sound(Import *import, const Recording *recording, SoundEncoding encoding,
                  GError **error);

/* A version of the export's subject with the options applied, for the caller to unref. */
Asset *export_sound(const Export *export, GError **error);

/* True if --target names a machine, which then gets what a Sound Blaster plays. */
bool sound_has_target(const Settings *settings);
