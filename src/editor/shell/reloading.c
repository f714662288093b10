#include "editor/shell/reloading.h"

#include <glib/gi18n.h>

#include "editor/widgets/dialogs.h"

typedef struct {
    MainWindow *window;
    char *path;
    GFileMonitor *monitor;
    char *seen; /* the version of the file that was dealt with last; one save can signal twice */
    bool is_asking;
} Watcher;

static void reload(MainWindow *window)
{
    g_autoptr(GError) error = NULL;
    if (document_reload(main_window_document(window), &error))
        toast(GTK_WIDGET(window), _("Reloaded the changed file"));
    else
        dialog_tell(GTK_WIDGET(window), _("Could Not Reload the Changed File"), error->message);
}

static void on_answered(Answer answer, void *data)
{
    Watcher *watcher = data;
    watcher->is_asking = false;
    if (answer == ANSWER_DESTRUCTIVE)
        reload(watcher->window);
}

static void on_file_changed(Watcher *watcher, GFile *file, GFile *other, GFileMonitorEvent event)
{
    Document *document = main_window_document(watcher->window);
    if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || watcher->is_asking ||
        !document_file_is_newer(document))
        return;
    g_autofree char *before = watcher->seen;
    watcher->seen = document_read_etag(document);
    if (g_strcmp0(before, watcher->seen) == 0)
        return;
    if (!document_is_modified(document)) {
        reload(watcher->window);
        return;
    }
    const Question question = {
        _("Reload the Project?"),
        _("Another program has changed its file. Reloading replaces your unsaved changes; Undo "
          "brings them back."),
        _("_Reload"),
    };
    watcher->is_asking = true;
    dialog_ask(GTK_WIDGET(watcher->window), question, on_answered, watcher);
}

static void stop_watching(Watcher *watcher)
{
    if (watcher->monitor)
        g_signal_handlers_disconnect_by_data(watcher->monitor, watcher);
    g_clear_object(&watcher->monitor);
    g_clear_pointer(&watcher->path, g_free);
    g_clear_pointer(&watcher->seen, g_free);
}

static void on_document_changed(Document *document, Watcher *watcher)
{
    if (g_strcmp0(document_path(document), watcher->path) == 0)
        return;
    stop_watching(watcher);
    watcher->path = g_strdup(document_path(document));
    g_autoptr(GFile) file = g_file_new_for_path(watcher->path);
    watcher->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (watcher->monitor)
        g_signal_connect_swapped(watcher->monitor, "changed", G_CALLBACK(on_file_changed), watcher);
}

static void on_unrealize(MainWindow *window, Watcher *watcher)
{
    g_signal_handlers_disconnect_by_data(main_window_document(window), watcher);
    stop_watching(watcher);
}

void reloading_watch(MainWindow *window)
{
    Watcher *watcher = g_new0(Watcher, 1);
    watcher->window = window;
    g_object_set_data_full(G_OBJECT(window), "file-watcher", watcher, g_free);
    g_signal_connect(main_window_document(window), "changed", G_CALLBACK(on_document_changed),
                     watcher);
    g_signal_connect(window, "unrealize", G_CALLBACK(on_unrealize), watcher);
}
