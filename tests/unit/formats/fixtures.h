/* Finding the files that have answers: see tests/fixtures/README.md. */
#pragma once

#include "formats/import.h"
#include "project/files.h"

/* Adds a test for each such file in the folder, which it gives as the test's data. */
static inline bool add_file_tests(const char *prefix, const char *folder, GTestDataFunc test)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; files && (name = g_dir_read_name(files));) {
        g_autofree char *test_path = g_strconcat(prefix, "/", name, NULL);
        if (!strstr(name, ".expected."))
            g_test_add_data_func_full(test_path, g_build_filename(folder, name, NULL), test,
                                      g_free);
    }
    return files != NULL;
}

static inline void add_fixture_tests(const char *prefix, const char *kind, GTestDataFunc test)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fixtures", kind, NULL);
    g_assert_true(add_file_tests(prefix, folder, test));
}
