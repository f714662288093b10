#include "project/sound/mastering.h"
#include "tones.h"

static const Recording cd = {44100, 2, DEPTH_16};

static void test_game_hears_the_same_pitch(void)
{
    for (SoundEncoding encoding = 0; encoding <= SOUND_ADPCM_2; encoding++) {
        SoundAsset *sound = tone(cd, 22050, 200, 0.5);
        sound_set_quality(sound, encoding, cd.rate);
        g_auto(Recording) heard = sound_heard_recording(sound);
        g_assert_cmpint(heard.rate, ==, encoding == SOUND_PCM ? 22050 : 11025);
        g_assert_cmpint(ABS(recording_length(&heard) - heard.rate / 2), <=, ADPCM_CODES_MAX);
        g_assert_cmpfloat_with_epsilon(amplitude_at(&heard, 200), 0.5, 0.01);
        g_assert_cmpuint(sound_heard(sound).size, ==, sound_heard_size(sound));
        asset_unref(&sound->asset);
    }
}

static void test_high_pitch_does_not_fold_down(void)
{
    SoundAsset *sound = tone(cd, 22050, 7000, 0.9);
    sound_set_quality(sound, SOUND_PCM, 8000);
    g_auto(Recording) heard = sound_heard_recording(sound);
    g_assert_cmpfloat(amplitude_at(&heard, 1000), <, 0.002);
    asset_unref(&sound->asset);
}

static void test_trim_and_normalise_at_every_depth(void)
{
    for (Depth depth = 0; depth <= DEPTH_FLOAT; depth++) {
        SoundAsset *sound = tone((Recording){8000, 2, depth}, 8000, 500, 0.25);
        sound->kept = (Stretch){1000, 5000};
        sound->normalised = true;
        g_auto(Recording) edited = sound_edited_recording(sound);
        g_auto(Recording) heard = sound_heard_recording(sound);
        g_assert_cmpint(recording_length(&edited), ==, 4000);
        g_assert_cmpint(recording_length(&heard), ==, 4000);
        g_assert_cmpfloat_with_epsilon(amplitude_at(&edited, 500), 0.99, 0.015);
        g_assert_cmpfloat_with_epsilon(amplitude_at(&heard, 500), 0.99, 0.015);
        g_assert_cmpfloat_with_epsilon(amplitude_at(&sound->source, 500), 0.25, 0.005);
        asset_unref(&sound->asset);
    }
}

static void test_one_silent_frame(void)
{
    SoundAsset *sound = tone((Recording){RECORDING_RATE_MAX, 1, DEPTH_16}, 1, 0, 0);
    sound->normalised = true;
    sound_set_quality(sound, SOUND_ADPCM_2, SOUND_RATE_MIN);
    const Sound heard = sound_heard(sound);
    g_assert_cmpuint(heard.size, ==, 1);
    g_assert_cmpint(heard.bytes[0], ==, SOUND_SILENCE);
    g_assert_cmpint(sound_audible_stretch(sound).end, ==, 1);
    asset_unref(&sound->asset);
}

static void test_versions_share_the_source(void)
{
    SoundAsset *first = tone(cd, 44100, 200, 0.5);
    g_assert_cmpuint(sound_heard(first).size, ==, 22050);
    SoundAsset *second = asset_copy(&first->asset);
    second->kept.end = 4410;
    g_assert_cmpuint(sound_heard(second).size, ==, 2205);
    g_assert_true(first->source.samples == second->source.samples);
    g_assert_cmpuint(asset_weigh(&second->asset, NULL) - asset_weigh(&second->asset, &first->asset),
                     ==, g_bytes_get_size(first->source.samples));
    g_assert_false(asset_equal(&first->asset, &second->asset));
    asset_unref(&first->asset);
    asset_unref(&second->asset);
}

static Asset *read_back(const Asset *asset, const char *old, const char *new, GError **error)
{
    size_t size = 0;
    g_autoptr(GBytes) written = asset_json(asset);
    const char *json = g_bytes_get_data(written, &size);
    g_autoptr(GString) text = g_string_new_len(json, (gssize)size);
    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    g_autoptr(json_object) object = json_tokener_parse(text->str);
    return asset_from_json(ASSET_SOUND, object, error);
}

static void test_json(void)
{
    SoundAsset *sound = tone((Recording){48000, 2, DEPTH_24}, 1001, 200, 0.5);
    sound->kept = (Stretch){3, 900};
    sound->normalised = true;
    sound_set_quality(sound, SOUND_ADPCM_2_6, 8000);
    g_autoptr(Asset) asset = &sound->asset;
    g_autoptr(Asset) same = read_back(asset, "rate", "rate", NULL);
    g_assert_true(asset_equal(asset, same));

    static const char *const faults[][3] = {
        {": 900", ": 1002", "*end*1001*"},
        {": 900", ": 3", "*end*"},
        {": 8000", ": 22050", "*rate*11111*"},
        {"\"channels\": 2", "\"channels\": 0", "*channels*"},
        {"\"24\"", "\"32\"", "*last frame is not whole*"},
        {"\"AAAA", "\"AA!A", "*line 1: expected base64*"},
        {"\"samples\": [", "\"samples\": [7,", "*line 1: expected base64*"},
    };
    for (size_t at = 0; at < G_N_ELEMENTS(faults); at++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_back(asset, faults[at][0], faults[at][1], &error));
        if (!g_pattern_match_simple(faults[at][2], error->message))
            g_test_fail_printf("%s gave: %s", faults[at][1], error->message);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound/game-hears-the-same-pitch", test_game_hears_the_same_pitch);
    g_test_add_func("/sound/high-pitch-does-not-fold-down", test_high_pitch_does_not_fold_down);
    g_test_add_func("/sound/trim-and-normalise-at-every-depth",
                    test_trim_and_normalise_at_every_depth);
    g_test_add_func("/sound/one-silent-frame", test_one_silent_frame);
    g_test_add_func("/sound/versions-share-the-source", test_versions_share_the_source);
    g_test_add_func("/sound/json", test_json);
    return g_test_run();
}
