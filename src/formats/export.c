#include "formats/export.h"

#include <glib/gi18n.h>

#include "project/files.h"

static void output_clear(void *data)
{
    Output *output = data;
    g_free(output->path);
    g_bytes_unref(output->bytes);
}

Export *export_new(const Project *project, const char *path, const Format *format, AssetId subject)
{
    Export *export = g_new0(Export, 1);
    export->project = project_ref(project);
    export->path = g_strdup(path);
    export->format = format;
    export->subject = project_find(project, subject);
    export->settings = settings_new();
    export->outputs = g_array_new(false, false, sizeof(Output));
    g_array_set_clear_func(export->outputs, output_clear);
    export->notes = g_ptr_array_new_with_free_func(g_free);
    return export;
}

Export *export_recall(const Project *project, const char *project_path,
                      const ExportAsset *remembered, GError **error)
{
    g_autofree char *path = path_beside_project(project_path, remembered->asset.name);
    const Format *format = format_find(remembered->format, NULL);
    if (!format) {
        fail(error, _("there is no format “%s”"), remembered->format);
    } else if (remembered->subject != ASSET_NONE && !project_find(project, remembered->subject)) {
        fail(error, _("what it was exported from has been deleted"));
    } else {
        Export *export = export_new(project, path, format, remembered->subject);
        g_tree_unref(export->settings);
        export->settings = settings_copy(remembered->settings);
        return export;
    }
    fail_in_file(error, path);
    return NULL;
}

void export_free(Export *export)
{
    project_unref(export->project);
    g_free(export->path);
    g_tree_unref(export->settings);
    g_array_unref(export->outputs);
    g_ptr_array_unref(export->notes);
    g_free(export);
}

/* Of a lone sprite's several animations, the one with its name stands for it. */
static const Asset *main_animation(const Project *project)
{
    return project_count(project, ASSET_SPRITE) == 1
               ? project_find_name(project, ASSET_ANIMATION,
                                   project_nth(project, ASSET_SPRITE, 0)->name)
               : NULL;
}

/* Later kinds are built from earlier ones, so they say more, and go first. */
static bool choose_subject(Export *export, GError **error)
{
    for (AssetKind kind = ASSET_KIND_COUNT; kind-- > 0;) {
        const int count = project_count(export->project, kind);
        if (!(export->format->kinds & KIND_BIT(kind)) || count == 0)
            continue;
        if (kind == ASSET_ANIMATION && (export->subject = main_animation(export->project)))
            return true;
        if (count > 1 && !export->format->holds_many)
            return fail_usage(error,
                              _("the format “%s” holds one asset, and the project has %d; "
                                "choose one with %s"),
                              export->format->id, count, kind == ASSET_ROOM ? "--room" : "--asset");
        if (!export->format->holds_many)
            export->subject = project_nth(export->project, kind, 0);
        return true;
    }
    return fail(error, _("there is nothing that the format “%s” can hold"), export->format->id);
}

static bool check_request(Export *export, GError **error)
{
    const Format *format = export->format;
    if (!format->write)
        return fail_usage(error, _("the format “%s” can be read but not written"), format->id);
    if (!format_check_settings(format, format->export_options, export->settings, error))
        return false;
    if (!export->subject)
        return choose_subject(export, error);
    if (!(format->kinds & KIND_BIT(export->subject->kind)))
        return fail(error, _("the format “%s” cannot hold the %s “%s”"), format->id,
                    _(asset_class(export->subject->kind)->noun), export->subject->name);
    return true;
}

bool export_run(Export *export, GError **error)
{
    g_array_set_size(export->outputs, 0);
    g_ptr_array_set_size(export->notes, 0);
    if (check_request(export, error) && export->format->write(export, error))
        return true;
    g_array_set_size(export->outputs, 0);
    return fail_in_file(error, export->path);
}

bool export_can_write(const Export *export, const char *source, GError **error)
{
    for (guint index = 0; index < export->outputs->len; index++) {
        const char *path = g_array_index(export->outputs, Output, index).path;
        if (source && file_is_same(path, source)) {
            fail(error, _("an export cannot replace the project that it comes from"));
            return fail_in_file(error, path);
        }
        if (!file_can_write(path, error))
            return false;
    }
    return true;
}

bool export_stays_within(const Export *export, const char *source)
{
    for (guint index = 0; index < export->outputs->len; index++) {
        if (!path_is_within_project(source, g_array_index(export->outputs, Output, index).path))
            return false;
    }
    return true;
}

bool export_write(const Export *export, const char *source, GError **error)
{
    if (!export_can_write(export, source, error))
        return false;
    for (guint index = 0; index < export->outputs->len; index++) {
        const Output *output = &g_array_index(export->outputs, Output, index);
        if (!file_write(output->path, output->bytes, error))
            return false;
    }
    return true;
}

void export_remember(const Export *export, Project *project, const char *project_path)
{
    g_autofree char *path = path_from_project(project_path, export->path);
    project_remember_export(project, path, export->format->id,
                            export->subject ? export->subject->id : ASSET_NONE, export->settings);
}

void export_put(Export *export, GBytes *bytes)
{
    const Output output = {g_strdup(export->path), bytes};
    g_array_prepend_val(export->outputs, output);
}

void export_put_beside(Export *export, const char *ending, GBytes *bytes)
{
    const Output output = {path_with_ending(export->path, ending), bytes};
    g_array_append_val(export->outputs, output);
}

void export_note(Export *export, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_ptr_array_add(export->notes, g_strdup_vprintf(format, values));
    va_end(values);
}
