/* What is past a limit, or claims a size that it does not have, is refused quickly and cheaply. */
#include <stdint.h>
#include <sys/resource.h>
#include <unistd.h>
#include <zlib.h>

#include "project/files.h"
#include "scratch.h"
#include "tool.h"

/* Time on the processor does not depend on what else the machine is doing. */
static double seconds_used(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static void assert_refuses(const char *command, const char *path, const char *message)
{
    struct rusage before;
    struct rusage after;
    g_autofree char *arguments = g_strconcat(command, " ", path, NULL);
    getrusage(RUSAGE_CHILDREN, &before);
    tool_fails(arguments, 1, message);
    getrusage(RUSAGE_CHILDREN, &after);
    const double seconds = seconds_used(&after) - seconds_used(&before);
    g_test_message("%s: %.2f s; at most %ld MB so far", path, seconds, after.ru_maxrss >> 10);
#ifndef __SANITIZE_ADDRESS__
    g_assert_cmpfloat(seconds, <, 1);
    g_assert_cmpint(after.ru_maxrss >> 10, <, 200);
#endif
}

static void assert_refused(const char *path, const char *message)
{
    assert_refuses("info", path, message);
}

static GByteArray *read_fixture(const char *folder, const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures", folder, name, NULL);
    return g_bytes_unref_to_array(scratch_read(path));
}

static void write_array(const char *path, const GByteArray *array)
{
    g_autoptr(GBytes) bytes = g_bytes_new(array->data, array->len);
    scratch_write(path, bytes);
}

/* Otherwise the checksum would be the cause. */
static void seal_png_header(uint8_t *png)
{
    enum { START = 12, LENGTH = 17 };
    const guint32 sum = GUINT32_TO_BE((guint32)crc32(0, png + START, LENGTH));
    memcpy(png + START + LENGTH, &sum, sizeof sum);
}

static void test_pictures(void)
{
    static const struct {
        const char *file;
        size_t width, height; /* the offsets of their low 16 bits */
        bool may_be_blank;    /* so that it needs no pixels to be large */
    } rows[] = {
        {"vga.pcx", 8, 10},         {"rgb24.pcx", 8, 10},       {"os2.bmp", 18, 20},
        {"rgba32.bmp", 18, 22},     {"planes.iff", 20, 22},     {"rgb24.iff", 20, 22},
        {"interlaced.png", 18, 22}, {"rgba16.png", 18, 22},     {"masked.sev", 10, 12},
        {"rle8.bmp", 18, 22, true}, {"moving.gif", 6, 8, true}, {"layers.aseprite", 8, 10, true},
    };
    enum { PAST_THE_LIMIT = 0x7F, JUST_WITHIN = 0x1F };
    for (size_t index = 0; index < 2 * G_N_ELEMENTS(rows); index++) {
        const size_t row = index / 2;
        const bool is_past = index % 2 || rows[row].may_be_blank;
        g_autoptr(GByteArray) file = read_fixture("pictures", rows[row].file);
        memset(file->data + rows[row].width, is_past ? PAST_THE_LIMIT : JUST_WITHIN, 2);
        memset(file->data + rows[row].height, is_past ? PAST_THE_LIMIT : JUST_WITHIN, 2);
        if (path_has_ending(rows[row].file, ".png"))
            seal_png_header(file->data);
        write_array(rows[row].file, file);
        assert_refused(rows[row].file, is_past ? "limit" : rows[row].file);
    }
}

static void test_sound(void)
{
    enum { COUNT_OF_FRAMES = 22 }; /* its low 32 bits, in a FLAC's first block */
    g_autoptr(GByteArray) file = read_fixture("sounds", "stereo.flac");
    memset(file->data + COUNT_OF_FRAMES, 0xFF, 4);
    write_array("long.flac", file);
    assert_refused("long.flac", "long.flac");
}

static void test_file_size(void)
{
    scratch_write_text("large.png", "");
    g_assert_cmpint(truncate("large.png", FILE_SIZE_MAX + 1), ==, 0);
    assert_refused("large.png", "the limit of 1024 MB");
    assert_refused("/dev/zero", "not an ordinary file");
}

static void test_projects(void)
{
    static const char *const claims[][3] = {
        {"\"width\": 8,", "\"width\": 2000000000,", "width"},
        {"\"width\": 8,", "\"width\": 8192,", "expected 8192 pixels"},
        {"\"height\": 3,", "\"height\": 8192,", "8192 in all"},
        {"\"width\": 96,", "\"width\": 2000000000,", "width"},
        {"\"end\": 181", "\"end\": 2000000000", "end"},
    };
    g_autoptr(GByteArray) good = read_fixture("versions", "1.gravedit");
    for (size_t row = 0; row < G_N_ELEMENTS(claims); row++) {
        g_autoptr(GString) text = g_string_new_len((const char *)good->data, good->len);
        g_assert_cmpuint(g_string_replace(text, claims[row][0], claims[row][1], 0), >, 0);
        scratch_write_text("claim.gravedit", text->str);
        assert_refused("claim.gravedit", claims[row][2]);
    }
    g_autofree char *brackets = g_strnfill(10 << 20, '[');
    g_autofree char *deep = g_strconcat("{\"gravedit\": 1, \"rooms\": ", brackets, NULL);
    scratch_write_text("deep.gravedit", deep);
    assert_refused("deep.gravedit", "too deep");
}

static void test_script(void)
{
    g_autofree char *brackets = g_strnfill(1 << 20, '(');
    g_autofree char *deep = g_strconcat("var deep = ", brackets, NULL);
    scratch_write_text("deep.gvs", deep);
    assert_refuses("run", "deep.gvs", "100");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    g_unsetenv("MALLOC_PERTURB_"); /* meson's; it has every page touched that is asked for */
    scratch_add_test("/limits/pictures", test_pictures);
    scratch_add_test("/limits/sound", test_sound);
    scratch_add_test("/limits/file-size", test_file_size);
    scratch_add_test("/limits/projects", test_projects);
    scratch_add_test("/limits/script", test_script);
    return scratch_run();
}
