#include "editor/shell/installation.h"

#include "project/files.h"

char *installation_find(const char *built, const char *installed)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *shared = g_build_filename("..", "share", installed, NULL);
    const char *const places[] = {built, shared};
    for (size_t index = 0; program && index < G_N_ELEMENTS(places); index++) {
        g_autofree char *path = path_beside_project(program, places[index]);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_canonicalize_filename(path, NULL);
    }
    return NULL;
}
