#include <glib/gi18n.h>

#include "cli/input.h"
#include "formats/sprite/link.h"
#include "project/files.h"
#include "project/project_file.h"

static const Option option_allow_outside = {
    .name = "allow-outside",
    .help = N_("Let the project read and write outside its own folder"),
    .type = OPTION_FLAG,
};

/* The project as it would be with its linked sprites up to date. Its file stays as it is. */
static Project *load_with_links(const Arguments *arguments, GError **error)
{
    const char *source = arguments->operands[0];
    g_autoptr(Project) project = project_load(source, error);
    for (int position = 0; project && position < project_count(project, ASSET_SPRITE); position++) {
        const SpriteAsset *sprite = project_sprite(project, position);
        if (!sprite->link.path)
            continue;
        g_autofree char *path = link_file(sprite, source);
        if (!path_is_within_project(source, path) &&
            !option_flag(&option_allow_outside, arguments->settings)) {
            fail(error, _("this is outside the project’s folder; give --allow-outside to read it"));
            fail_in_file(error, path);
            return NULL;
        }
        g_autoptr(Import) import = link_refresh(project, source, sprite, error);
        if (!import)
            return NULL;
        print_notes(path, import->notes);
        project_unref(project);
        project = g_steal_pointer(&import->project);
    }
    return g_steal_pointer(&project);
}

static Export *prepare(const Arguments *arguments, const Project *project, int position,
                       GError **error)
{
    const char *source = arguments->operands[0];
    g_autoptr(Export) export =
        export_recall(project, source, project_export(project, position), error);
    if (!export || !export_run(export, error) || !export_can_write(export, source, error))
        return NULL;
    if (export_stays_within(export, source) ||
        option_flag(&option_allow_outside, arguments->settings))
        return g_steal_pointer(&export);
    fail(error, _("this is outside the project’s folder; give --allow-outside to write it"));
    fail_in_file(error, export->path);
    return NULL;
}

static bool run(const Arguments *arguments, GError **error)
{
    const char *source = arguments->operands[0];
    g_autoptr(Project) project = load_with_links(arguments, error);
    if (!project)
        return false;
    if (project_count(project, ASSET_EXPORT) == 0) {
        fail(error, _("the project remembers no exports; export once in the editor, or with "
                      "“gravtool convert --remember”"));
        return fail_in_file(error, source);
    }

    /* Nothing is written unless everything can be. */
    g_autoptr(GPtrArray) exports = g_ptr_array_new_with_free_func((GDestroyNotify)export_free);
    for (int position = 0; position < project_count(project, ASSET_EXPORT); position++) {
        Export *export = prepare(arguments, project, position, error);
        if (!export)
            return false;
        g_ptr_array_add(exports, export);
    }
    for (guint index = 0; index < exports->len; index++) {
        const Export *export = exports->pdata[index];
        if (!export_write(export, source, error))
            return false;
        puts(export->path);
        print_notes(export->path, export->notes);
    }
    return true;
}

const Command build_command = {
    .name = "build",
    .operands = "PROJECT",
    .summary = N_("Write every export that the project remembers"),
    .options = OPTIONS(&option_allow_outside),
    .run = run,
};
