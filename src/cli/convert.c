#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "cli/input.h"
#include "project/files.h"
#include "project/project_file.h"

static const Option option_format = {
    .name = "format",
    .help = N_("The format to write, instead of the one for OUT’s ending"),
    .type = OPTION_TEXT,
};

static const Option option_remember = {
    .name = "remember",
    .help = N_("Keep this export in the project, for “gravtool build”"),
    .type = OPTION_FLAG,
};

static bool remember(const Export *export, const char *source, GError **error)
{
    g_autoptr(Project) project = project_copy(export->project);
    export_remember(export, project, source);
    return project_save(project, source, error);
}

static bool convert_to_project(const Arguments *arguments, GError **error)
{
    const Settings *settings = arguments->settings;
    if (option_is_given(&option_room, settings) || option_is_given(&option_asset, settings) ||
        option_is_given(&option_remember, settings))
        return fail_usage(error,
                          _("--room, --asset and --remember do not apply when OUT is a project"));
    const char *in = arguments->operands[0];
    const char *out = arguments->operands[1];
    g_autoptr(Project) empty = project_new();
    g_autoptr(Project) project =
        path_has_ending(in, PROJECT_ENDING)
            ? input_open(arguments, in, NULL, error)
            : input_import(arguments, in, empty, ASSET_NONE, out, NULL, error);
    return project && project_save(project, out, error);
}

static bool run(const Arguments *arguments, GError **error)
{
    const char *in = arguments->operands[0];
    const char *out = arguments->operands[1];
    const char *id = option_text(&option_format, arguments->settings);
    if (!id && path_has_ending(out, PROJECT_ENDING))
        return convert_to_project(arguments, error);

    const bool remembers = option_flag(&option_remember, arguments->settings);
    const Format *format = id ? format_find(id, error) : format_for_writing(out, error);
    if (!format || (remembers && !project_check_path(in, error)))
        return false;
    g_autoptr(Project) project = input_open(arguments, in, format, error);
    AssetId subject = ASSET_NONE;
    if (!project || !input_find_subject(arguments, project, format->kinds, &subject, error))
        return false;

    g_autoptr(Export) export = export_new(project, out, format, subject);
    arguments_hand_over(arguments, format->export_options, export->settings);
    if (!export_run(export, error) ||
        !export_write(export, path_has_ending(in, PROJECT_ENDING) ? in : NULL, error))
        return false;
    print_notes(out, export->notes);
    return !remembers || remember(export, in, error);
}

const Command convert_command = {
    .name = "convert",
    .operands = "IN OUT",
    .summary = N_("Write a project, or any file that can be imported, in another format"),
    .options = OPTIONS(&option_format, &option_input_format, &option_asset, &option_room,
                       &option_remember),
    .takes_import_options = true,
    .takes_export_options = true,
    .run = run,
};
