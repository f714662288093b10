#include "editor/shell/export_actions.h"

#include <glib/gi18n.h>

#include "editor/shell/export_dialog.h"
#include "editor/shell/exports_window.h"
#include "editor/shell/saving.h"
#include "editor/widgets/dialogs.h"
#include "formats/room/room_formats.h"
#include "project/files.h"

/* Exports on their way to the disk. Each step below owns this, and frees it or passes it on. */
typedef struct {
    MainWindow *window;
    GPtrArray *exports;
} Batch;

static Batch *batch_new(MainWindow *window)
{
    Batch *batch = g_new(Batch, 1);
    batch->window = g_object_ref(window);
    batch->exports = g_ptr_array_new_with_free_func((GDestroyNotify)export_free);
    return batch;
}

static void batch_free(Batch *batch)
{
    g_object_unref(batch->window);
    g_ptr_array_unref(batch->exports);
    g_free(batch);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

static bool report(MainWindow *window, const GError *error)
{
    dialog_tell(GTK_WIDGET(window), _("Could Not Export"), error->message);
    return false;
}

static bool write_batch(const Batch *batch)
{
    Document *document = main_window_document(batch->window);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint index = 0; index < batch->exports->len; index++) {
        const Export *export = batch->exports->pdata[index];
        g_autoptr(GError) error = NULL;
        if (!export_write(export, document_path(document), &error))
            return report(batch->window, error);
        document_trust(document, export->path);
        g_autofree char *name = g_filename_display_basename(export->path);
        g_string_append_printf(names, index ? ", %s" : "%s", name);
    }
    toast(GTK_WIDGET(batch->window), _("Exported %s"), names->str);
    return true;
}

static void on_path_chosen(const char *path, void *data)
{
    g_autoptr(Batch) batch = data;
    if (!path)
        return;
    Export *export = batch->exports->pdata[0];
    g_free(export->path);
    export->path = g_strdup(path);
    g_autoptr(GError) error = NULL;
    if (!(export_run(export, &error) ? write_batch(batch) : report(batch->window, error)))
        return;

    Document *document = main_window_document(batch->window);
    g_autoptr(Project) project = project_copy(document_project(document));
    export_remember(export, project, document_path(document));
    document_commit(document, project, _("Remember Export"));
}

/* Takes an export whose path is only a name to suggest. */
static void ask_where(Export *export, void *window)
{
    g_autoptr(Batch) batch = batch_new(window);
    g_ptr_array_add(batch->exports, export);
    g_autoptr(GError) error = NULL;
    if (!export_run(export, &error)) {
        report(window, error);
        return;
    }
    const char *project = document_path(main_window_document(window));
    g_autofree char *folder = project ? g_path_get_dirname(project) : NULL;
    dialog_save(window, _("Export"), folder, export->path, on_path_chosen, g_steal_pointer(&batch));
}

static void on_export_as(GSimpleAction *action, GVariant *parameter, void *window)
{
    main_window_flush_input(window);
    export_dialog_open(window, main_window_document(window), ask_where, window);
}

static void on_outside_answered(Answer answer, void *data)
{
    g_autoptr(Batch) batch = data;
    if (answer == ANSWER_DESTRUCTIVE)
        write_batch(batch);
}

void export_remembered(MainWindow *window, ExportChoice choice)
{
    Document *document = main_window_document(window);
    const Project *project = document_project(document);
    const char *source = document_path(document);
    g_autoptr(Batch) batch = batch_new(window);
    g_autoptr(GString) outside = g_string_new(NULL);
    for (int position = 0; position < project_count(project, ASSET_EXPORT); position++) {
        const ExportAsset *remembered = project_export(project, position);
        if (choice == EXPORT_THOSE_ON_SAVE && !remembered->on_save)
            continue;
        /* An example's exports go beside it, so it needs a place first. */
        if (!source && !g_path_is_absolute(remembered->asset.name)) {
            saving_start(window, SAVE_AND_EXPORT);
            return;
        }
        g_autoptr(GError) error = NULL;
        g_autoptr(Export) export = export_recall(project, source, remembered, &error);
        if (!export || !export_run(export, &error) || !export_can_write(export, source, &error)) {
            report(window, error);
            return;
        }
        if (!document_trusts(document, export->path) &&
            !(source && export_stays_within(export, source)))
            g_string_append_printf(outside, "%s\n", export->path);
        g_ptr_array_add(batch->exports, g_steal_pointer(&export));
    }
    if (batch->exports->len == 0)
        return;
    if (outside->len == 0) {
        write_batch(batch);
        return;
    }
    const Question question = {_("Export Outside the Project’s Folder?"), g_strchomp(outside->str),
                               _("_Export")};
    dialog_ask(GTK_WIDGET(window), question, on_outside_answered, g_steal_pointer(&batch));
}

static bool is_remembered(const Project *project, const Asset *asset)
{
    for (int position = 0; position < project_count(project, ASSET_EXPORT); position++) {
        const ExportAsset *export = project_export(project, position);
        const Format *format = format_find(export->format, NULL);
        const bool has_all = format && format->kinds & KIND_BIT(asset->kind) && !export->subject;
        /* One room sent out as text is no reason to go without rooms.dat. */
        if (has_all || (export->subject == asset->id && asset->kind != ASSET_ROOM))
            return true;
    }
    return false;
}

static void on_export(GSimpleAction *action, GVariant *parameter, void *window)
{
    main_window_flush_input(window);
    Document *document = main_window_document(window);
    const Project *project = document_project(document);
    const Asset *asset = document_asset(document);
    if (is_remembered(project, asset))
        export_remembered(window, EXPORT_ALL);
    else if (asset->kind == ASSET_ROOM)
        ask_where(export_new(project, "rooms.dat", &rooms_format, ASSET_NONE), window);
    else
        on_export_as(action, parameter, window);
}

static void on_export_all(GSimpleAction *action, GVariant *parameter, void *window)
{
    export_remembered(window, EXPORT_ALL);
}

static void on_exports(GSimpleAction *action, GVariant *parameter, void *window)
{
    exports_window_open(window, main_window_document(window));
}

void export_actions_add(MainWindow *window)
{
    static const GActionEntry actions[] = {
        {"export", on_export},
        {"export-as", on_export_as},
        {"export-all", on_export_all},
        {"exports", on_exports},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
