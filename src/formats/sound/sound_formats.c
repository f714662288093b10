#include "formats/sound/sound_formats.h"

#include <glib/gi18n.h>

#include "project/sound/mastering.h"

const Option option_encoding = {
    .name = "encoding",
    .label = N_("Encoding"),
    .help = N_("How the game keeps the sound; ADPCM is smaller and noisier"),
    .type = OPTION_CHOICE,
    .choices =
        (const Choice[]){
            [SOUND_PCM] = {"pcm", N_("8-Bit PCM")},
            [SOUND_ADPCM_4] = {"adpcm4", N_("4-Bit ADPCM")},
            [SOUND_ADPCM_2_6] = {"adpcm2.6", N_("2.6-Bit ADPCM")},
            [SOUND_ADPCM_2] = {"adpcm2", N_("2-Bit ADPCM")},
            [SOUND_ENCODING_COUNT] = {NULL},
        },
};

const Option option_rate = {
    .name = "rate",
    .label = N_("Rate"),
    .help = N_("The game’s samples a second: up to 22222, or in ADPCM 11111"),
    .type = OPTION_NUMBER,
    .low = SOUND_RATE_MIN,
    .high = PCM_RATE_MAX,
};

const Option option_normalise = {
    .name = "normalise",
    .label = N_("Normalise"),
    .help = N_("Make the sound as loud as it can be without clipping"),
    .type = OPTION_FLAG,
};

bool sound_has_target(const Settings *settings)
{
    return option_is_given(&option_target, settings) &&
           option_choice(&option_target, settings) != TARGET_FREE;
}

static bool take_options(SoundAsset *sound, const Settings *settings, GError **error)
{
    const SoundEncoding encoding = option_is_given(&option_encoding, settings)
                                       ? (SoundEncoding)option_choice(&option_encoding, settings)
                                       : sound->encoding;
    const int rate = option_number(&option_rate, settings);
    if (rate > sound_rate_max(encoding))
        return fail_usage(error, _("ADPCM goes up to %d Hz; lower --rate, or add --encoding pcm"),
                          sound_rate_max(encoding));
    sound_set_quality(sound, encoding, rate ? rate : sound->rate);
    sound->normalised |= option_flag(&option_normalise, settings);
    return true;
}

bool import_sound(Import *import, const Recording *recording, SoundEncoding encoding,
                  GError **error)
{
    g_autofree char *name = import_name(import);
    SoundAsset *sound = sound_asset_new(name, recording);
    g_autoptr(Asset) owned = &sound->asset;
    /* Past ADPCM's rate, its decoded samples are kept whole. */
    if (recording->rate <= sound_rate_max(encoding))
        sound->encoding = encoding;
    if (!take_options(sound, import->settings, error))
        return false;
    if (sound_has_target(import->settings))
        sound_drop_source(sound);
    import_add(import, g_steal_pointer(&owned));
    return true;
}

Asset *export_sound(const Export *export, GError **error)
{
    g_autoptr(Asset) copy = asset_copy(export->subject);
    if (!take_options((SoundAsset *)copy, export->settings, error))
        return NULL;
    /* The subject may have been encoded already. */
    return (Asset *)asset_ref(asset_equal(copy, export->subject) ? export->subject : copy);
}
