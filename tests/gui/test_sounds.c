#include "editor/sound/waveform.h"
#include "engine/sound/mixer.h"
#include "gui.h"
#include "project/project_file.h"
#include "project/sound/mastering.h"
#include "scratch.h"

enum { RATE = 44100, LENGTH = RATE / 4, LEAD = 2000 };

/* A quiet sawtooth, after some silence. */
static MainWindow *open_sound(void)
{
    uint8_t bytes[LENGTH];
    for (int at = 0; at < LENGTH; at++)
        bytes[at] = (uint8_t)(SOUND_SILENCE + (at < LEAD ? 0 : 1 + at % 100 / 4));
    g_autoptr(GBytes) samples = g_bytes_new(bytes, LENGTH);
    g_autoptr(Project) project = project_new();
    project_put(project, &sound_asset_new("saw", &(Recording){RATE, 1, DEPTH_8, samples})->asset);
    g_assert_true(project_save(project, "saw.gravedit", NULL));
    return gui_open("saw.gravedit");
}

static const SoundAsset *shown(MainWindow *window)
{
    const Asset *asset = document_asset(main_window_document(window));
    g_assert_cmpint(asset->kind, ==, ASSET_SOUND);
    return (const SoundAsset *)asset;
}

static Vec2 point_at(Waveform *waveform, Lane lane, int frame)
{
    const WavePicture *picture = waveform_picture(waveform);
    return (Vec2){wave_picture_x(picture, frame), wave_picture_lane(picture, lane).y + 20};
}

static void drag(Waveform *waveform, int from, int to)
{
    gui_drag(waveform, point_at(waveform, LANE_RECORDING, from),
             point_at(waveform, LANE_RECORDING, to), GUI_LEFT);
}

static void expect_kept(MainWindow *window, int start, int end, int within)
{
    g_assert_cmpint(ABS(shown(window)->kept.start - start), <=, within);
    g_assert_cmpint(ABS(shown(window)->kept.end - end), <=, within);
}

static bool is_playing(MainWindow *window)
{
    return page_status(main_window_page(window))->is_playing;
}

static void test_trimming(void)
{
    enum { PIXEL = 16, STEP = LENGTH / 200 };
    MainWindow *window = open_sound();
    Waveform *waveform = gui_find_id(window, "waveform");
    gui_keys("t");
    expect_kept(window, LEAD, LENGTH, 0);
    gui_keys("Right Right <Shift>Left");
    expect_kept(window, LEAD + 2 * STEP, LENGTH - STEP, 0);
    gui_keys("<Control>z <Control>z");
    expect_kept(window, LEAD, LENGTH, 0);

    drag(waveform, LENGTH, 9000);
    expect_kept(window, LEAD, 9000, PIXEL);
    drag(waveform, 7000, 4000);
    expect_kept(window, 4000, 7000, PIXEL);
    gui_keys("<Control>z");
    expect_kept(window, LEAD, 9000, PIXEL);

    for (int notch = 0; notch < 6; notch++)
        gui_click_at(waveform, point_at(waveform, LANE_RECORDING, LEAD), GUI_WHEEL_UP);
    drag(waveform, LEAD, LEAD + 300);
    g_assert_cmpint(ABS(shown(window)->kept.start - LEAD - 300), <=, 2);

    gui_click(gui_find_text(window, "Keep All"));
    gui_click_at(gui_find_id(window, "start_spin"), (Vec2){20, 10}, GUI_LEFT);
    gui_keys("<Control>a");
    gui_type("0.1");
    gui_keys("Return");
    expect_kept(window, RATE / 10, LENGTH, 0);
}

static void test_quality_and_size(void)
{
    MainWindow *window = open_sound();
    g_assert_true(gui_shows_text(window, "0.250 s · 22050 Hz · 5513 bytes"));
    gui_click(gui_find_text(window, "2-Bit ADPCM"));
    g_assert_true(gui_shows_text(window, "0.250 s · 11025 Hz · 690 bytes"));
    gui_keys("1");
    g_assert_cmpint(shown(window)->rate, ==, 22050);

    gui_click(gui_find_id(window, "rate"));
    gui_keys("Home Down Down Return");
    g_assert_true(gui_shows_text(window, "0.250 s · 8000 Hz · 2000 bytes"));
    gui_keys("<Control>z");
    g_assert_cmpint(shown(window)->rate, ==, 22050);
}

/* The samples that SDL was given hold those of the engine's mixer, one for one. */
static void test_what_is_played(void)
{
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_setenv("SDL_DISKAUDIOFILE", "played.raw", true);
    MainWindow *window = open_sound();
    gui_keys("n t 3 Return");
    gui_wait_until(!is_playing(window));

    const Sound heard = sound_heard(shown(window));
    g_assert_cmpint(heard.encoding, ==, SOUND_ADPCM_2_6);
    Mixer mixer = {0};
    int16_t expected[2 * MIXER_BUFFER];
    sampler_play(&mixer.sampler, &heard, false);
    mixer_fill(&mixer, expected, G_N_ELEMENTS(expected));
    int loudest = 0;
    for (size_t at = 0; at < G_N_ELEMENTS(expected); at++)
        loudest = MAX(loudest, expected[at]);
    g_assert_cmpint(loudest, >, 12000);

    g_autoptr(GBytes) played = scratch_read("played.raw");
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(played, &size);
    bool is_found = false;
    for (size_t at = 0; at + sizeof expected <= size && !is_found; at += sizeof *expected)
        is_found = memcmp(bytes + at, expected, sizeof expected) == 0;
    g_assert_true(is_found);
}

static void test_without_a_device(void)
{
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_setenv("SDL_DISKAUDIOFILE", "no/such/folder", true);
    MainWindow *window = open_sound();
    Waveform *waveform = gui_find_id(window, "waveform");
    gui_keys("l F5");
    gui_wait_until(waveform_picture(waveform)->playhead > LENGTH / 2.0);
    gui_wait_until(waveform_picture(waveform)->playhead < LENGTH / 2.0);
    gui_keys("2");
    g_assert_true(is_playing(window));
    gui_keys("Escape");
    g_assert_false(is_playing(window));

    gui_keys("Return <Shift>Delete");
    g_assert_null(document_asset(main_window_document(window)));
    gui_keys("<Control>z");
    g_assert_false(is_playing(window));
}

static void test_import(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "fixtures", "sounds", "adpcm4.voc", NULL);
    g_autoptr(GBytes) bytes = scratch_read(path);
    scratch_write("zap.voc", bytes);
    MainWindow *window = gui_open_template("empty");
    gui_click(gui_find_action(window, "win.add::sounds"));
    gui_choose_file("zap.voc");
    gui_wait_until(gui_top_window() != GTK_WINDOW(window));
    GtkWidget *button = gui_find_id(gui_top_window(), "import_button");
    gui_wait_until(gtk_widget_get_sensitive(button));
    gui_click(button);
    g_assert_cmpint(shown(window)->encoding, ==, SOUND_ADPCM_4);
    g_assert_cmpint(shown(window)->rate, ==, 8000);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/sounds/trimming", test_trimming);
    gui_add_test("/sounds/quality-and-size", test_quality_and_size);
    gui_add_test("/sounds/what-is-played", test_what_is_played);
    gui_add_test("/sounds/without-a-device", test_without_a_device);
    gui_add_test("/sounds/import", test_import);
    return gui_run();
}
