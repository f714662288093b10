/* gravplay's command line. The program's path is this one's argument. */
#include <gio/gio.h>
#include <glib/gstdio.h>

#include "engine/pack/rooms_file.h"

static const char *gravplay;

/* `expected` is a pattern for standard output on success, and else for standard error. */
static void assert_run(const char *arguments, int status, const char *expected)
{
    g_autofree char *quoted = g_shell_quote(gravplay);
    g_autofree char *command = g_strjoin(" ", quoted, arguments, NULL);
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    int wait_status;
    g_assert_true(g_spawn_command_line_sync(command, &out, &err, &wait_status, NULL));
    g_test_message("%s%s", out, err);

    g_autoptr(GError) error = NULL;
    g_spawn_check_wait_status(wait_status, &error);
    g_assert_cmpint(error ? error->code : 0, ==, status);
    g_assert_true(g_pattern_match_simple(expected, status ? err : out));
    g_assert_cmpstr(status ? out : err, ==, "");
}

static void write_two_rooms(size_t bytes_missing)
{
    const Room rooms[] = {room_empty(), room_empty()};
    g_autofree uint8_t *data = g_malloc(rooms_file_bound(2));
    const size_t size = rooms_file_write(rooms, 2, false, data) - bytes_missing;
    g_assert_true(g_file_set_contents("rooms.dat", (char *)data, (gssize)size, NULL));
}

static void test_usage(void)
{
    assert_run("--help", 0, "Usage: gravplay *--room N*");
    assert_run("--version", 0, "gravplay " APP_VERSION "\n");
    assert_run("", 2, "gravplay: name one file*--help*");
    assert_run("a.dat b.dat", 2, "gravplay: name one file*");
    assert_run("--fast a.dat", 2, "*--fast*");
    assert_run("a.dat --room 0", 2, "*--room takes a number*");
    assert_run("--room=2x a.dat", 2, "*2x*");
}

static void test_failures(void)
{
    assert_run("none.dat", 1, "gravplay: none.dat: No such file or directory\n");
    assert_run(".", 1, "gravplay: .: Is a directory\n");

    write_two_rooms(29);
    assert_run("rooms.dat", 1, "gravplay: rooms.dat: room 2, offset 1400: the file is cut short\n");
    write_two_rooms(0);
    assert_run("--room 3 rooms.dat", 1, "*: there is no room 3; the last is room 2\n");

    g_setenv("XDG_DATA_HOME", "/dev/null", TRUE);
    g_setenv("SDL_VIDEODRIVER", "none-such", TRUE);
    assert_run("--room 2 rooms.dat", 1, "gravplay: cannot open a window: *");
    g_remove("rooms.dat");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 2);
    g_autofree char *path = g_canonicalize_filename(argv[1], NULL);
    gravplay = path;

    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_assert_no_errno(g_chdir(folder));
    g_test_add_func("/gravplay/usage", test_usage);
    g_test_add_func("/gravplay/failures", test_failures);
    const int status = g_test_run();
    g_rmdir(folder);
    return status;
}
