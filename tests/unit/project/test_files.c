#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "project/files.h"
#include "scratch.h"

enum { NOBODY = 65534, LARGE = 200000 };

static GBytes *filled_with(char letter)
{
    return g_bytes_new_take(g_strnfill(LARGE, letter), LARGE);
}

static void assert_refused(const char *path, const char *cause)
{
    g_autoptr(GBytes) bytes = filled_with('n');
    g_autoptr(GError) error = NULL;
    g_assert_false(file_write(path, bytes, &error));
    g_assert_nonnull(strstr(error->message, path));
    g_assert_nonnull(strstr(error->message, cause));
}

static void assert_untouched_and_alone(const char *name)
{
    g_autofree char *text = scratch_read_text(name);
    g_assert_cmpstr(text, ==, "old");
    g_autoptr(GDir) entries = g_dir_open(".", 0, NULL);
    g_assert_cmpstr(g_dir_read_name(entries), ==, name);
    g_assert_null(g_dir_read_name(entries));
}

static void in_child(void (*work)(void))
{
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    g_assert_cmpint(status, ==, 0);
}

static void test_links_and_permissions(void)
{
    g_autoptr(GBytes) bytes = filled_with('n');
    g_assert_cmpint(g_mkdir("far", 0700), ==, 0);
    scratch_write_text("far/real", "old");
    g_assert_cmpint(g_chmod("far/real", 0662), ==, 0);
    g_assert_cmpint(symlink("real", "far/link"), ==, 0);
    g_assert_cmpint(symlink("far/link", "link"), ==, 0);
    g_assert_true(file_write("link", bytes, NULL));

    GStatBuf status;
    g_assert_cmpint(g_stat("far/real", &status), ==, 0);
    g_assert_cmpint(status.st_size, ==, LARGE);
    g_assert_cmpint(status.st_mode & 0777, ==, 0662);
    g_assert_true(g_file_test("link", G_FILE_TEST_IS_SYMLINK));
}

/* A limit on the size of files stops a write half way, as a full disk does, and needs no root. */
static void write_without_space(void)
{
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGE / 2, LARGE / 2});
    assert_refused("mine", "too large");
}

static void test_no_space(void)
{
    scratch_write_text("mine", "old");
    in_child(write_without_space);
    assert_untouched_and_alone("mine");
}

static void write_without_permission(void)
{
    g_assert_true(getuid() != 0 || setuid(NOBODY) == 0);
    assert_refused("mine", "Permission denied");
}

static void test_folder_read_only_or_gone(void)
{
    scratch_write_text("mine", "old");
    g_assert_cmpint(g_chmod(".", 0555), ==, 0);
    in_child(write_without_permission);
    g_assert_cmpint(g_chmod(".", 0755), ==, 0);
    assert_refused("gone/mine", "No such file");
    assert_untouched_and_alone("mine");
}

static void write_for_ever(GBytes *first, GBytes *second)
{
    for (;;) {
        file_write("mine", first, NULL);
        file_write("mine", second, NULL);
    }
}

static void test_kills(void)
{
    g_autoptr(GBytes) first = filled_with('a');
    g_autoptr(GBytes) second = filled_with('b');
    scratch_write("mine", first);
    int seen[2] = {0};
    for (int kills = 0; kills < 200 || !seen[false] || !seen[true]; kills++) {
        const pid_t child = fork();
        if (child == 0)
            write_for_ever(kills % 2 ? first : second, kills % 2 ? second : first);
        /* On a slow disk, wait longer and longer until a write gets through. */
        g_usleep((gulong)g_test_rand_int_range(0, 6000 + 20 * kills));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        g_autoptr(GBytes) left = scratch_read("mine");
        g_assert_true(g_bytes_equal(left, first) || g_bytes_equal(left, second));
        seen[g_bytes_equal(left, second)]++;
    }
}

static void test_what_cannot_be_read(void)
{
    scratch_write_text("huge", "");
    g_assert_cmpint(truncate("huge", FILE_SIZE_MAX + 1L), ==, 0);
    static const char *const cases[][2] = {
        {"huge", "limit"}, {"/dev/zero", "ordinary"}, {".", "ordinary"}};
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(file_read(cases[index][0], &error));
        g_assert_nonnull(strstr(error->message, cases[index][1]));
    }
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/files/links-and-permissions", test_links_and_permissions);
    scratch_add_test("/files/no-space", test_no_space);
    scratch_add_test("/files/folder-read-only-or-gone", test_folder_read_only_or_gone);
    scratch_add_test("/files/kills", test_kills);
    scratch_add_test("/files/what-cannot-be-read", test_what_cannot_be_read);
    return scratch_run();
}
