#include <glib.h>

#include "engine/sound/sampler.h"

enum { RATE = 8000, UNIT = 128 };

static const Sound blip = {SOUND_PCM, RATE, (const uint8_t[]){130, 126, 132}, 3};

/* In units of one 8-bit level. */
#define EXPECT(sampler, rate, ...)                                                                 \
    expect(sampler, rate, (const int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

static void expect(Sampler *sampler, int rate, const int *levels, size_t count)
{
    for (size_t at = 0; at < count; at++) {
        int16_t sample = 0;
        sampler_add(sampler, rate, &sample, 1);
        g_assert_cmpint(sample, ==, (int64_t)levels[at] * UNIT);
    }
}

static void test_plays_once(void)
{
    Sampler sampler = {0};
    sampler_play(&sampler, &blip, false);
    g_assert_true(sampler_is_playing(&sampler, &blip));
    EXPECT(&sampler, RATE, 0, 2, -2, 4, 0, 0);
    g_assert_false(sampler_is_playing(&sampler, NULL));
}

static void test_interpolates(void)
{
    Sampler sampler = {0};
    sampler_play(&sampler, &blip, false);
    EXPECT(&sampler, 2 * RATE, 0, 1, 2, 0, -2, 1, 4, 2, 0, 0);
}

static void test_loops_until_stopped(void)
{
    const Sound rise = {SOUND_ADPCM_4, RATE, (const uint8_t[]){129, 0x71}, 2};
    Sampler sampler = {0};
    sampler_play(&sampler, &rise, true);
    EXPECT(&sampler, RATE, 0, 1, 8, 11, 1, 8);
    sampler_play(&sampler, &rise, true);
    sampler_play(&sampler, &blip, false);
    EXPECT(&sampler, RATE, 11, 1 + 2, 8 - 2);
    sampler_stop(&sampler, &rise);
    EXPECT(&sampler, RATE, 4, 0);
}

static void test_effects_leave_a_loop_alone(void)
{
    const Sound hum = {SOUND_PCM, RATE, (const uint8_t[]){129}, 1};
    Sampler sampler = {0};
    sampler_play(&sampler, &hum, true);
    for (int effect = 0; effect < 3 * SAMPLER_CHANNELS; effect++)
        sampler_play(&sampler, &blip, false);
    EXPECT(&sampler, RATE, 0, 1 + 2 * (SAMPLER_CHANNELS - 1));
}

static void test_sum_is_clipped(void)
{
    const Sound loud = {SOUND_PCM, RATE, (const uint8_t[]){255, 0}, 2};
    Sampler sampler = {0};
    for (int effect = 0; effect < 3; effect++)
        sampler_play(&sampler, &loud, false);
    int16_t samples[3] = {5};
    sampler_add(&sampler, RATE, samples, 3);
    g_assert_cmpint(samples[0], ==, 5);
    g_assert_cmpint(samples[1], ==, INT16_MAX);
    g_assert_cmpint(samples[2], ==, INT16_MIN);
}

static void test_empty_loop_is_silent(void)
{
    Sampler sampler = {0};
    sampler_play(&sampler, &(Sound){SOUND_ADPCM_2, RATE}, true);
    EXPECT(&sampler, RATE, 0, 0);
    g_assert_false(sampler_is_playing(&sampler, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sampler/plays-once", test_plays_once);
    g_test_add_func("/sampler/interpolates", test_interpolates);
    g_test_add_func("/sampler/loops-until-stopped", test_loops_until_stopped);
    g_test_add_func("/sampler/effects-leave-a-loop-alone", test_effects_leave_a_loop_alone);
    g_test_add_func("/sampler/sum-is-clipped", test_sum_is_clipped);
    g_test_add_func("/sampler/empty-loop-is-silent", test_empty_loop_is_silent);
    return g_test_run();
}
