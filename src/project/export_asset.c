#include "project/export_asset.h"

#include <glib/gi18n.h>

static void share(Asset *copy)
{
    ExportAsset *export = (ExportAsset *)copy;
    export->format = g_strdup(export->format);
    export->settings = settings_copy(export->settings);
}

static void clear(Asset *asset)
{
    ExportAsset *export = (ExportAsset *)asset;
    g_free(export->format);
    g_tree_unref(export->settings);
}

static bool equal(const Asset *a, const Asset *b)
{
    const ExportAsset *first = (const ExportAsset *)a;
    const ExportAsset *second = (const ExportAsset *)b;
    return g_str_equal(first->format, second->format) && first->subject == second->subject &&
           first->on_save == second->on_save && settings_equal(first->settings, second->settings);
}

static void write_json(const Asset *asset, json_object *object)
{
    const ExportAsset *export = (const ExportAsset *)asset;
    json_put_text(object, "format", export->format);
    if (export->subject != ASSET_NONE)
        json_put_id(object, "asset", export->subject);
    json_put_flag(object, "on-save", export->on_save);
    json_put_settings(object, "options", export->settings);
}

static void read_json(Asset *asset, Fields *fields)
{
    ExportAsset *export = (ExportAsset *)asset;
    export->format = g_strdup(fields_text(fields, "format"));
    if (fields_has(fields, "asset"))
        export->subject = fields_id(fields, "asset");
    export->on_save = fields_flag(fields, "on-save");
    export->settings = fields_settings(fields, "options");
}

static char *summarise(const Asset *asset)
{
    return g_strdup(((const ExportAsset *)asset)->format);
}

const AssetClass export_asset_class = {
    .key = "exports",
    .name_key = "path",
    .noun = N_("export"),
    .size = sizeof(ExportAsset),
    .share = share,
    .clear = clear,
    .equal = equal,
    .write = write_json,
    .read = read_json,
    .summarise = summarise,
    .describe = write_json,
};

const ExportAsset *project_export(const Project *project, int position)
{
    return (const ExportAsset *)project_nth(project, ASSET_EXPORT, position);
}

void project_remember_export(Project *project, const char *path, const char *format,
                             AssetId subject, const Settings *settings)
{
    ExportAsset *export = asset_new(ASSET_EXPORT, path);
    const Asset *earlier = project_find_name(project, ASSET_EXPORT, path);
    if (earlier) {
        export->asset.id = earlier->id;
        export->on_save = ((const ExportAsset *)earlier)->on_save;
    }
    export->format = g_strdup(format);
    export->subject = subject;
    export->settings = settings_copy(settings);
    project_put(project, &export->asset);
}
