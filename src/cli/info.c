#include <glib/gi18n.h>

#include "cli/input.h"

static void print_as_json(const Project *project)
{
    g_autoptr(json_object) root = json_object_new_object();
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        const AssetClass *class = asset_class(kind);
        json_object *list = json_put_list(root, class->key);
        for (int position = 0; position < project_count(project, kind); position++) {
            const Asset *asset = project_nth(project, kind, position);
            json_object *facts = json_object_new_object();
            json_put_int(facts, "number", position + 1);
            json_put_text(facts, class->name_key, asset->name);
            class->describe(asset, facts);
            json_object_array_add(list, facts);
        }
    }
    print_json(root);
}

static void print_as_text(const Project *project)
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        const AssetClass *class = asset_class(kind);
        for (int position = 0; position < project_count(project, kind); position++) {
            const Asset *asset = project_nth(project, kind, position);
            g_autofree char *summary = class->summarise(asset);
            printf(_("%s %d “%s”: %s\n"), _(class->noun), position + 1, asset->name, summary);
        }
    }
}

static bool run(const Arguments *arguments, GError **error)
{
    g_autoptr(Project) project = input_open(arguments, arguments->operands[0], NULL, error);
    if (!project)
        return false;
    if (option_flag(&option_json, arguments->settings))
        print_as_json(project);
    else
        print_as_text(project);
    return true;
}

const Command info_command = {
    .name = "info",
    .operands = "FILE",
    .summary = N_("List what a file holds"),
    .options = OPTIONS(&option_json, &option_input_format),
    .takes_import_options = true,
    .run = run,
};
