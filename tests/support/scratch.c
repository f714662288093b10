#include "scratch.h"

#include <ftw.h>
#include <glib/gstdio.h>

#include "project/files.h"

static char *home;

void scratch_make_home(void)
{
    static const char *const folders[] = {
        "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR",
    };
    home = g_dir_make_tmp("gravedit-test-XXXXXX", NULL);
    g_assert_nonnull(home);
    for (size_t index = 0; index < G_N_ELEMENTS(folders); index++)
        g_setenv(folders[index], home, true);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

void scratch_remove_home(void)
{
    nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void scratch_init(int *argc, char ***argv)
{
    scratch_make_home();
    g_test_init(argc, argv, NULL);
}

int scratch_run(void)
{
    const int status = g_test_run();
    scratch_remove_home();
    return status;
}

void scratch_enter(void)
{
    g_autofree char *folder = g_build_filename(home, "case-XXXXXX", NULL);
    g_assert_cmpint(g_chdir(g_mkdtemp(folder)), ==, 0);
}

static void run_test(const void *test)
{
    scratch_enter();
    ((GTestFunc)test)();
}

void scratch_add_test(const char *path, GTestFunc test)
{
    g_test_add_data_func(path, (const void *)test, run_test);
}

GBytes *scratch_read(const char *path)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = file_read(path, &error);
    g_assert_no_error(error);
    return bytes;
}

char *scratch_read_text(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

void scratch_write(const char *path, GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_assert_true(g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                           0666, NULL));
}

void scratch_write_text(const char *path, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    scratch_write(path, bytes);
}

bool scratch_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool scratch_same(const char *a, const char *b)
{
    g_autoptr(GBytes) first = scratch_read(a);
    g_autoptr(GBytes) second = scratch_read(b);
    return g_bytes_equal(first, second);
}
