#include <glib/gi18n.h>

#include "cli/input.h"
#include "project/project_file.h"

static bool run(const Arguments *arguments, GError **error)
{
    const char *path = arguments->operands[0];
    if (!project_check_path(path, error))
        return false;
    g_autoptr(Project) before =
        g_file_test(path, G_FILE_TEST_EXISTS) ? project_load(path, error) : project_new();
    if (!before)
        return false;
    g_autoptr(Project) after =
        input_import(arguments, arguments->operands[1], before, path, NULL, error);
    return after && project_save(after, path, error);
}

const Command import_command = {
    .name = "import",
    .operands = "PROJECT FILE",
    .summary = N_("Add a file to a project, which is created if need be"),
    .options = OPTIONS(&option_input_format),
    .takes_import_options = true,
    .run = run,
};
