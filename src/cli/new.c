#include <glib/gi18n.h>

#include "cli/command.h"
#include "project/files.h"
#include "project/project_file.h"
#include "project/templates.h"

static const Option option_template = {
    .name = "template",
    .help = N_("The template or example to start from"),
    .type = OPTION_TEXT,
    .fallback = "gravitoid",
};

static bool run(const Arguments *arguments, GError **error)
{
    const char *path = arguments->operands[0];
    const Template *chosen =
        template_find(option_text(&option_template, arguments->settings), error);
    if (!chosen || !project_check_path(path, error))
        return false;
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        fail(error, _("the file exists already"));
        return fail_in_file(error, path);
    }
    g_autoptr(Project) project = template_open(chosen);
    return project_save(project, path, error);
}

const Command new_command = {
    .name = "new",
    .operands = "PROJECT",
    .summary = N_("Create a project from a template"),
    .options = OPTIONS(&option_template),
    .run = run,
};
