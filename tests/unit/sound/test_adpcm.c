#include "project/sound/encoder.h"

#define BYTES(...) ((const uint8_t[]){__VA_ARGS__}), sizeof((const uint8_t[]){__VA_ARGS__})

static void expect_samples(Sound sound, const uint8_t *expected, size_t length)
{
    g_autofree uint8_t *samples = g_malloc(sound_length(&sound));
    sound_decode(&sound, samples);
    g_assert_cmpuint(sound_length(&sound), ==, length);
    g_assert_cmpint(memcmp(samples, expected, length), ==, 0);
}

/* Each takes the step to its largest and back. */
static void test_known_codes(void)
{
    expect_samples((Sound){SOUND_ADPCM_4, 8000, BYTES(100, 0x45, 0x77, 0x7F, 0x08, 0x81)},
                   BYTES(100, 104, 109, 124, 154, 214, 154, 158, 156, 155, 156));
    expect_samples((Sound){SOUND_ADPCM_2_6, 8000, BYTES(50, 0x6D, 0x6F, 0xE2)},
                   BYTES(50, 53, 60, 66, 80, 108, 84, 28, 36, 32));
    expect_samples((Sound){SOUND_ADPCM_2, 8000, BYTES(10, 0x55, 0x57, 0x20)},
                   BYTES(10, 11, 14, 20, 32, 56, 104, 152, 104, 120, 112, 116, 118));
}

static void test_level_is_clipped(void)
{
    expect_samples((Sound){SOUND_ADPCM_4, 8000, BYTES(250, 0x7F)}, BYTES(250, 255, 240));
    expect_samples((Sound){SOUND_ADPCM_4, 8000, BYTES(3, 0xF7)}, BYTES(3, 0, 15));
}

static int64_t noise_of(SoundEncoding encoding, const uint8_t *bytes, size_t size,
                        const uint8_t *wanted)
{
    int64_t noise = 0;
    uint8_t sample = 0;
    for (SoundDecoder decoder = {{encoding, 8000, bytes, size}};
         sound_next_sample(&decoder, &sample); wanted++)
        noise += (int64_t)(sample - *wanted) * (sample - *wanted);
    return noise;
}

/* So a sound that was imported from ADPCM is exported as it was. */
static void test_decoded_sound_encodes_without_noise(void)
{
    enum { SIZE = 3000 };
    for (SoundEncoding encoding = 0; encoding <= SOUND_ADPCM_2; encoding++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(encoding);
        uint8_t bytes[SIZE];
        for (int at = 0; at < SIZE; at++)
            bytes[at] = (uint8_t)g_rand_int(random);
        const Sound sound = {encoding, 8000, bytes, SIZE};
        uint8_t samples[SIZE * ADPCM_CODES_MAX];
        sound_decode(&sound, samples);

        g_autoptr(GBytes) again = sound_encode(encoding, samples, sound_length(&sound));
        g_assert_cmpuint(g_bytes_get_size(again), ==, SIZE);
        g_assert_cmpint(noise_of(encoding, g_bytes_get_data(again, NULL), SIZE, samples), ==, 0);
    }
}

/* Within 5% of the best of every way to fill two bytes, on a signal that no step can follow. */
static void test_search_comes_near_the_best(void)
{
    for (SoundEncoding encoding = SOUND_ADPCM_4; encoding <= SOUND_ADPCM_2; encoding++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(encoding);
        const size_t length = sound_length(&(Sound){encoding, .size = 3});
        int64_t found = 0;
        int64_t best = 0;
        for (int round = 0; round < 20; round++) {
            uint8_t samples[1 + 2 * ADPCM_CODES_MAX] = {0};
            for (size_t at = 0; at < length; at++)
                samples[at] = (uint8_t)g_rand_int_range(random, 108, 148);
            int64_t least = INT64_MAX;
            for (int codes = 0; codes <= UINT16_MAX; codes++) {
                const uint8_t bytes[] = {samples[0], (uint8_t)(codes >> 8), (uint8_t)codes};
                const int64_t noise = noise_of(encoding, bytes, 3, samples);
                least = MIN(least, noise);
            }
            g_autoptr(GBytes) bytes = sound_encode(encoding, samples, length);
            found += noise_of(encoding, g_bytes_get_data(bytes, NULL), 3, samples);
            best += least;
        }
        g_assert_cmpint(found, <=, best + best / 20);
    }
}

static void test_last_byte_is_filled(void)
{
    g_autoptr(GBytes) bytes = sound_encode(SOUND_ADPCM_2, BYTES(90, 91));
    g_assert_cmpuint(g_bytes_get_size(bytes), ==, 2);
    g_assert_cmpint(noise_of(SOUND_ADPCM_2, g_bytes_get_data(bytes, NULL), 2,
                             (const uint8_t[]){90, 91, 91, 91, 91}),
                    <=, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/adpcm/known-codes", test_known_codes);
    g_test_add_func("/adpcm/level-is-clipped", test_level_is_clipped);
    g_test_add_func("/adpcm/decoded-sound-encodes-without-noise",
                    test_decoded_sound_encodes_without_noise);
    g_test_add_func("/adpcm/search-comes-near-the-best", test_search_comes_near_the_best);
    g_test_add_func("/adpcm/last-byte-is-filled", test_last_byte_is_filled);
    return g_test_run();
}
