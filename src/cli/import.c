#include <glib/gi18n.h>

#include "cli/input.h"
#include "formats/sprite/sprite_import.h"
#include "project/project_file.h"

static bool run(const Arguments *arguments, GError **error)
{
    const char *path = arguments->operands[0];
    if (!project_check_path(path, error))
        return false;
    g_autoptr(Project) before =
        g_file_test(path, G_FILE_TEST_EXISTS) ? project_load(path, error) : project_new();
    AssetId subject = ASSET_NONE;
    if (!before || !input_find_subject(arguments, before, KIND_BIT(ASSET_SCENE), &subject, error))
        return false;
    if (subject != ASSET_NONE && !option_is_given(&option_as, arguments->settings))
        return fail_usage(error, _("--asset needs --as scene, click-map or walk-map"));
    g_autoptr(Project) after =
        input_import(arguments, arguments->operands[1], before, subject, path, NULL, error);
    return after && project_save(after, path, error);
}

const Command import_command = {
    .name = "import",
    .operands = "PROJECT FILE",
    .summary = N_("Add a file to a project, which is created if need be"),
    .options = OPTIONS(&option_input_format, &option_asset),
    .takes_import_options = true,
    .run = run,
};
