#include "formats/import.h"

#include <glib/gi18n.h>

#include "project/animation/mend.h"
#include "project/files.h"
#include "project/pixel/plane.h"

const Option option_name = {
    .name = "name",
    .label = N_("Name"),
    .help = N_("The name of what is imported, instead of the file’s"),
    .type = OPTION_TEXT,
};

Import *import_new(const char *path, GBytes *bytes, const Format *format)
{
    Import *import = g_new0(Import, 1);
    import->path = g_strdup(path);
    import->bytes = g_bytes_ref(bytes);
    import->format = format;
    import->settings = settings_new();
    import->notes = g_ptr_array_new_with_free_func(g_free);
    import->clashes = g_ptr_array_new_with_free_func((GDestroyNotify)plane_unref);
    return import;
}

Import *import_copy(const Import *import)
{
    Import *copy = import_new(import->path, import->bytes, import->format);
    g_tree_unref(copy->settings);
    copy->settings = settings_copy(import->settings);
    copy->subject = import->subject;
    copy->project_path = g_strdup(import->project_path);
    return copy;
}

Import *import_open(const char *path, const Format *format, GError **error)
{
    if (format && !format->read) {
        fail_usage(error, _("the format “%s” can be written but not read"), format->id);
        return NULL;
    }
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes)
        return NULL;
    if (!format)
        format = format_for_reading(path, bytes, error);
    if (!format) {
        fail_in_file(error, path);
        return NULL;
    }
    return import_new(path, bytes, format);
}

void import_free(Import *import)
{
    g_free(import->path);
    g_free(import->project_path);
    g_bytes_unref(import->bytes);
    g_tree_unref(import->settings);
    g_clear_pointer(&import->project, project_unref);
    g_clear_pointer(&import->base, project_unref);
    g_ptr_array_unref(import->notes);
    g_ptr_array_unref(import->clashes);
    g_free(import);
}

bool import_run(Import *import, const Project *project, GError **error)
{
    const Format *format = import->format;
    Project *copy = project_copy(project);
    project_ref(project);
    g_clear_pointer(&import->base, project_unref);
    import->base = project;
    g_clear_pointer(&import->project, project_unref);
    import->project = copy;
    import->first = ASSET_NONE;
    g_ptr_array_set_size(import->notes, 0);
    g_ptr_array_set_size(import->clashes, 0);
    if (format_check_settings(format, format->import_options, import->settings, error) &&
        format->read(import, error)) {
        project_mend_animations(import->project);
        return true;
    }
    g_clear_pointer(&import->project, project_unref);
    return fail_in_file(error, import->path);
}

AssetId import_add(Import *import, Asset *asset)
{
    const Asset *namesake = asset_class(asset->kind)->names_repeat
                                ? NULL
                                : project_find_name(import->project, asset->kind, asset->name);
    if (namesake)
        asset->id = namesake->id;
    if (import->first == ASSET_NONE)
        import->first = asset->id;
    project_put(import->project, asset);
    return asset->id;
}

void import_note(Import *import, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_ptr_array_add(import->notes, g_strdup_vprintf(format, values));
    va_end(values);
}

char *import_name(const Import *import)
{
    const char *name = option_text(&option_name, import->settings);
    return name ? g_strdup(name) : path_stem(import->path);
}
