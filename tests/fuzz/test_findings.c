/* What the fuzzer has found: each file is findings/TARGET.WHAT. */
#include "scratch.h"
#include "targets.h"

static void test_finding(const void *name)
{
    g_autofree char *id = g_strndup(name, strcspn(name, "."));
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fuzz", "findings", name, NULL);
    g_autoptr(GBytes) bytes = scratch_read(path);
    const FuzzTarget target = fuzz_target(id);
    target.take(&target, bytes);
}

static void test_empty_files(void)
{
    g_autoptr(GArray) targets = fuzz_targets();
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    for (guint row = 0; row < targets->len; row++) {
        const FuzzTarget *target = &g_array_index(targets, FuzzTarget, row);
        target->take(target, nothing);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fuzz", "findings", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_strconcat("/findings/", name, NULL);
        g_test_add_data_func_full(path, g_strdup(name), test_finding, g_free);
    }
    g_test_add_func("/findings/empty-files", test_empty_files);
    return g_test_run();
}
