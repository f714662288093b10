#include "formats/bytes.h"
#include "scratch.h"
#include "tool.h"

static void copy_fixture(const char *name, const char *path)
{
    g_autofree char *source = g_test_build_filename(G_TEST_DIST, "fixtures", "sounds", name, NULL);
    g_autoptr(GBytes) bytes = scratch_read(source);
    scratch_write(path, bytes);
}

static void expect_wav(const char *path, int rate, int channels, int bits, int frames)
{
    g_autoptr(GBytes) bytes = scratch_read(path);
    Reader reader = reader_of(bytes);
    reader_bytes(&reader, 22);
    g_assert_cmpint(reader_u16le(&reader), ==, channels);
    g_assert_cmpint(reader_u32le(&reader), ==, rate);
    reader_bytes(&reader, 6);
    g_assert_cmpint(reader_u16le(&reader), ==, bits);
    g_assert_cmpint((int)reader.size, ==, 44 + frames * channels * bits / 8);
}

static void test_wav_keeps_the_source_unless_a_target_is_named(void)
{
    copy_fixture("stereo24.wav", "in.WAV");
    tool_run("convert in.WAV out.wav");
    expect_wav("out.wav", 48000, 2, 24, 48);
    tool_run("convert in.WAV out.wav --target free");
    expect_wav("out.wav", 48000, 2, 24, 48);
    tool_run("convert in.WAV out.wav --target vga");
    expect_wav("out.wav", 22050, 1, 8, 22);
    tool_run("convert in.WAV out.wav --rate 8000");
    expect_wav("out.wav", 8000, 1, 8, 8);

    tool_run("import p.gravedit in.WAV --name door --encoding adpcm4");
    tool_run("convert p.gravedit out.wav --asset door");
    expect_wav("out.wav", 48000, 2, 24, 48);
    tool_run("convert p.gravedit out.wav --target vga");
    expect_wav("out.wav", 11025, 1, 8, 11);
    tool_run("import p.gravedit in.WAV --name door --target vga");
    tool_run("convert p.gravedit out.wav");
    expect_wav("out.wav", 22050, 1, 8, 22);
}

static void test_voc_holds_what_the_game_hears(void)
{
    static const char *const encodings[] = {"pcm", "adpcm4", "adpcm2.6", "adpcm2"};
    copy_fixture("stereo.flac", "in.flac");
    for (size_t at = 0; at < 2 * G_N_ELEMENTS(encodings); at++) {
        const bool is_old_block = at % 2;
        g_autofree char *import =
            g_strdup_printf("import p.gravedit in.flac --encoding %s --rate %d", encodings[at / 2],
                            is_old_block ? 11111 : 11025);
        tool_run(import);
        tool_run("convert p.gravedit heard.wav --target vga");
        tool_run("convert p.gravedit out.voc");
        tool_run("convert out.voc back.wav");
        g_assert_true(scratch_same("heard.wav", "back.wav"));

        tool_run("convert p.gravedit out.bin --format raw-sound");
        g_autoptr(GBytes) voc = scratch_read("out.voc");
        g_autoptr(GBytes) raw = scratch_read("out.bin");
        const size_t headers = is_old_block ? 32 : 42;
        g_autoptr(GBytes) block =
            g_bytes_new_from_bytes(voc, headers, g_bytes_get_size(voc) - headers - 1);
        g_assert_true(g_bytes_equal(block, raw));
    }
}

static void test_adpcm_stays_adpcm(void)
{
    copy_fixture("adpcm2.6.voc", "in.voc");
    copy_fixture("adpcm2.6.voc.expected.wav", "expected.wav");
    tool_run("convert in.voc out.voc");
    tool_run("convert out.voc out.wav");
    g_assert_true(scratch_same("out.wav", "expected.wav"));
    tool_run("convert out.voc zap.h --format raw-sound");
    g_autofree char *source = scratch_read_text("zap.h");
    g_assert_nonnull(
        strstr(source, "out_rate 8000\n#define out_encoding 2\n#define out_size 91\n"));
}

#define VOC(blocks) "Creative Voice File\x1A\x1A\0\x0A\x01\x29\x11" blocks, 26 + sizeof(blocks) - 1
#define BLIP "\1\3\0\0\x83\0\x90"

static void test_refusals_name_the_cause(void)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *message;
    } files[] = {
        {VOC("\0"), "there are no samples"},
        {VOC(BLIP "\2\x10\0\0abc"), "the block at byte 33 is cut short"},
        {VOC(BLIP "\1\3\0\0\x9C\0\x90"), "byte 33*changes from 8000 Hz*to 10000 Hz"},
        {VOC("\1\3\0\0\x83\6\x90"), "codec 6 is neither"},
        {VOC("\6\2\0\0\xFE\xFF" BLIP "\3\3\0\0\xFF\xFF\x83\7\0\0\0"), "more than 10 minutes"},
    };
    for (size_t at = 0; at < G_N_ELEMENTS(files); at++) {
        g_autoptr(GBytes) bytes = g_bytes_new(files[at].bytes, files[at].size);
        scratch_write("in.voc", bytes);
        tool_fails("convert in.voc out.wav", 1, files[at].message);
    }
    copy_fixture("stereo.flac", "in.flac");
    tool_fails("convert in.flac out.wav --encoding adpcm2 --rate 22050", 2, "up to 11111 Hz");
    scratch_write_text("text.wav", "This is no sound at all, whatever its ending says.");
    tool_fails("convert text.wav out.wav", 1, "text.wav: it cannot be read as a sound");
    g_assert_false(scratch_exists("out.wav"));
}

static void test_endless_repeat_is_taken_once(void)
{
    g_autoptr(GBytes) bytes = g_bytes_new(VOC("\6\2\0\0\xFF\xFF" BLIP "\7\0\0\0"));
    scratch_write("in.voc", bytes);
    tool_fails("convert in.voc out.wav", 0, "note: a part that repeats for ever");
    expect_wav("out.wav", 8000, 1, 8, 1);
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/sounds/wav-keeps-the-source-unless-a-target-is-named",
                     test_wav_keeps_the_source_unless_a_target_is_named);
    scratch_add_test("/sounds/voc-holds-what-the-game-hears", test_voc_holds_what_the_game_hears);
    scratch_add_test("/sounds/adpcm-stays-adpcm", test_adpcm_stays_adpcm);
    scratch_add_test("/sounds/refusals-name-the-cause", test_refusals_name_the_cause);
    scratch_add_test("/sounds/endless-repeat-is-taken-once", test_endless_repeat_is_taken_once);
    return scratch_run();
}
