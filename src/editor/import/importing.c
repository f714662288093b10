#include "editor/import/importing.h"

#include <glib/gi18n.h>

#include "editor/import/import_dialog.h"
#include "editor/shell/file_actions.h"
#include "editor/shell/recent.h"
#include "editor/widgets/dialogs.h"
#include "formats/sprite/cutter.h"
#include "project/files.h"
#include "project/merge.h"

static bool can_be_cut(const Import *import)
{
    return option_find(import->format->import_options, option_origin.name);
}

static void add_to_project(GtkWindow *window, const Import *import)
{
    Document *document = main_window_document(GRAVEDIT_MAIN_WINDOW(window));
    g_autofree char *name = path_stem(import->path);
    document_trust(document, import->path);
    /* While a dialog was open, another import or a reload may have changed the project. */
    g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Project) project =
        project_merge(import->base, document_project(document), import->project, conflicts);
    document_commit(document, project, _("Import"));
    dialog_tell_notes(GTK_WIDGET(window), _("The Project Changed Meanwhile"), conflicts);
    document_select(document, import->first);
    toast(GTK_WIDGET(window), _("Imported “%s”"), name);
}

static void show_as_project(GtkWindow *near, const Import *import)
{
    g_autofree char *name = path_stem(import->path);
    MainWindow *window = file_actions_show(GRAVEDIT_MAIN_WINDOW(near), import->project, NULL, name);
    document_trust(main_window_document(window), import->path);
    document_select(main_window_document(window), import->first);
    recent_add(import->path);
    if (can_be_cut(import) && !option_is_given(&option_frame, import->settings)) {
        g_autoptr(GVariant) path = g_variant_ref_sink(g_variant_new_bytestring(import->path));
        g_autofree char *action = g_action_print_detailed_name("win.import-file", path);
        toast_with_action(GTK_WIDGET(window), _("Opened as it is"), _("_Cut Into Frames…"), action);
    }
}

/* With a NULL format if it is unknown. */
static Import *read_file(MainWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autoptr(GBytes) bytes = file_read(whole, &error);
    if (bytes)
        return import_new(whole, bytes, format_for_reading(whole, bytes, NULL));
    dialog_tell(GTK_WIDGET(window), _("Could Not Read the File"), error->message);
    return NULL;
}

/* Takes the import. */
static void run(MainWindow *window, Import *request, const Project *project, bool asks,
                ImportAccepted accepted)
{
    g_autoptr(Import) import = request;
    g_autoptr(GError) error = NULL;
    if (!asks && import->format && !import_run(import, project, &error))
        dialog_tell(GTK_WIDGET(window), _("Could Not Read the File"), error->message);
    else if (asks || !import->format || import->notes->len > 0)
        import_dialog_open(GTK_WINDOW(window), g_steal_pointer(&import), project, accepted);
    else
        accepted(GTK_WINDOW(window), import);
}

void importing_start(MainWindow *window, const char *path)
{
    Document *document = main_window_document(window);
    Import *import = read_file(window, path);
    if (!import)
        return;
    import->project_path = g_strdup(document_path(document));
    const Asset *shown = document_asset(document);
    import->subject = shown && shown->kind == ASSET_SCENE ? shown->id : ASSET_NONE;
    /* A name alone is not worth a dialog. */
    const Option *const *options = import->format ? import->format->import_options : NULL;
    run(window, import, document_project(document), options && options[1], add_to_project);
}

void importing_open(MainWindow *window, const char *path)
{
    g_autoptr(Project) empty = project_new();
    Import *import = read_file(window, path);
    if (import)
        run(window, import, empty, false, show_as_project);
}
