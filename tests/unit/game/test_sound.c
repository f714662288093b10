#include <glib.h>

#include "engine/room/game/play.h"
#include "engine/room/game/sounds.h"
#include "games.h"

static double seconds_of(const char *text)
{
    double seconds = 0;
    Tune tune = tune_begin(text);
    for (Note note; tune_next_note(&tune, &note);)
        seconds += note.seconds;
    return seconds;
}

/* The waves in the mixer's next second. */
static int count_waves(Mixer *mixer)
{
    static int16_t samples[MIXER_RATE];
    mixer_fill(mixer, samples, MIXER_RATE);
    int waves = 0;
    for (int at = 1; at < MIXER_RATE; at++)
        waves += samples[at - 1] > 0 && samples[at] < 0;
    return waves;
}

static void test_notation(void)
{
    static const Note expected[] = {
        {440, 0.5}, {261.63, 0.25}, {554.37, 0.75}, {0, 2}, {233.08, 0.25}, {98, 1},
    };
    Tune tune = tune_begin("a c8 | >c+. r1 t60 l16 o3 b- <g4");
    Note note;
    for (size_t index = 0; index < G_N_ELEMENTS(expected); index++) {
        g_assert_true(tune_next_note(&tune, &note));
        g_assert_cmpfloat_with_epsilon(note.hertz, expected[index].hertz, 0.01);
        g_assert_cmpfloat_with_epsilon(note.seconds, expected[index].seconds, 1e-9);
    }
    g_assert_false(tune_next_note(&tune, &note));
}

static void test_effects_end_and_music_loops(void)
{
    Mixer mixer = {0};
    g_assert_cmpint(count_waves(&mixer), ==, 0);
    mixer_play_effect(&mixer, "a");
    g_assert_cmpint(count_waves(&mixer), ==, 220);
    g_assert_cmpint(count_waves(&mixer), ==, 0);

    const Music music = {{"<a r", ""}};
    for (int second = 0; second < 3; second++) {
        mixer_set_music(&mixer, &music);
        g_assert_cmpint(count_waves(&mixer), ==, 110);
    }
    mixer_set_music(&mixer, NULL);
    g_assert_cmpint(count_waves(&mixer), ==, 0);
}

static void test_the_games_tunes(void)
{
    g_assert_cmpfloat_with_epsilon(seconds_of(title_music.parts[0]), 16 * 240.0 / 138, 1e-9);
    g_assert_cmpfloat_with_epsilon(seconds_of(title_music.parts[1]), 16 * 240.0 / 138, 1e-9);
    g_assert_cmpfloat_with_epsilon(seconds_of(room_music.parts[0]), 16 * 240.0 / 112, 1e-9);
    g_assert_cmpfloat_with_epsilon(seconds_of(room_music.parts[1]), 16 * 240.0 / 112, 1e-9);
    for (int event = 0; event < EVENT_COUNT; event++)
        g_assert_cmpfloat(seconds_of(effect_of_events(1U << event)), >, 0.02);
}

static void test_play_gives_each_effect_once(void)
{
    const Room room = with(room_empty(), BELOW, PLAIN);
    Play play;
    play_start(&play, &room);
    for (int step = 0; step < 70; step++)
        play_step(&play);
    g_assert_cmpstr(play_take_effect(&play), ==, effect_of_events(1U << EVENT_WON));
    g_assert_null(play_take_effect(&play));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound/notation", test_notation);
    g_test_add_func("/sound/effects-end-and-music-loops", test_effects_end_and_music_loops);
    g_test_add_func("/sound/the-games-tunes", test_the_games_tunes);
    g_test_add_func("/sound/play-gives-each-effect-once", test_play_gives_each_effect_once);
    return g_test_run();
}
