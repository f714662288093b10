#include "cli/input.h"

#include <glib/gi18n.h>

#include "cli/arguments.h"
#include "project/files.h"
#include "project/project_file.h"

const Option option_input_format = {
    .name = "input-format",
    .help = N_("The format to read, where the file does not show it"),
    .type = OPTION_TEXT,
};

const Option option_asset = {
    .name = "asset",
    .help = N_("The asset of this name"),
    .type = OPTION_TEXT,
};

const Option option_room = {
    .name = "room",
    .help = N_("This room, counting from 1"),
    .type = OPTION_NUMBER,
    .low = 1,
    .high = UINT16_MAX,
};

const Option option_json = {
    .name = "json",
    .help = N_("Print JSON"),
    .type = OPTION_FLAG,
};

Project *input_import(const Arguments *arguments, const char *path, const Project *project,
                      AssetId subject, const char *project_path, const Format *writing,
                      GError **error)
{
    const char *id = option_text(&option_input_format, arguments->settings);
    const Format *format = id ? format_find(id, error) : NULL;
    if (id && !format)
        return NULL;
    g_autoptr(Import) import = import_open(path, format, error);
    if (!import || !arguments_check_used(arguments, import->format, writing, error))
        return NULL;
    import->subject = subject;
    import->project_path = g_strdup(project_path);
    arguments_hand_over(arguments, import->format->import_options, import->settings);
    if (!import_run(import, project, error))
        return NULL;
    print_notes(path, import->notes);
    return g_steal_pointer(&import->project);
}

Project *input_open(const Arguments *arguments, const char *path, const Format *writing,
                    GError **error)
{
    if (path_has_ending(path, PROJECT_ENDING))
        return arguments_check_used(arguments, NULL, writing, error) ? project_load(path, error)
                                                                     : NULL;
    g_autoptr(Project) empty = project_new();
    return input_import(arguments, path, empty, ASSET_NONE, NULL, writing, error);
}

/* A sprite and its animation share a name. Later kinds are built from earlier ones, and go first.
 */
static const Asset *find_name(const Project *project, unsigned kinds, const char *name)
{
    const Asset *asset = NULL;
    for (AssetKind kind = ASSET_KIND_COUNT; kind-- > 0 && !asset;) {
        if (kinds & KIND_BIT(kind))
            asset = project_find_name(project, kind, name);
    }
    return asset;
}

bool input_find_subject(const Arguments *arguments, const Project *project, unsigned kinds,
                        AssetId *subject, GError **error)
{
    const char *name = option_text(&option_asset, arguments->settings);
    const int number = option_number(&option_room, arguments->settings);
    if (name && number)
        return fail_usage(error, _("give --room or --asset, not both"));

    const Asset *asset = project_nth(project, ASSET_ROOM, number - 1);
    if (name) {
        asset = find_name(project, kinds, name);
        if (!asset)
            asset = find_name(project, ~KIND_BIT(ASSET_EXPORT), name);
    }
    *subject = asset ? asset->id : ASSET_NONE;
    if (asset || !(name || number))
        return true;
    if (name)
        fail(error, _("there is no asset named “%s”"), name);
    else
        fail(error, _("there is no room %d; the number of rooms is %d"), number,
             project_count(project, ASSET_ROOM));
    return fail_in_file(error, arguments->operands[0]);
}

void print_notes(const char *path, const GPtrArray *notes)
{
    g_autofree char *name = g_filename_display_name(path);
    for (guint index = 0; index < notes->len; index++)
        g_printerr(_("gravtool: %s: note: %s\n"), name, (const char *)notes->pdata[index]);
}

void print_json(json_object *object)
{
    g_autoptr(GBytes) text = json_to_text(object, "");
    size_t size = 0;
    const char *data = g_bytes_get_data(text, &size);
    printf("%.*s\n", (int)size, data);
}
