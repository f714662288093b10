#include "editor/import/links.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "editor/widgets/dialogs.h"
#include "formats/sprite/link.h"
#include "project/files.h"

/* One file that sprites follow. */
typedef struct {
    MainWindow *window;
    char *path;
    GFileMonitor *monitor;
    guint idle;
    bool has_asked;
} Source;

static void update_sprites(MainWindow *window, const char *path)
{
    Document *document = main_window_document(window);
    for (int position = 0; position < project_count(document_project(document), ASSET_SPRITE);
         position++) {
        const SpriteAsset *sprite = project_sprite(document_project(document), position);
        g_autofree char *own =
            sprite->link.path ? link_file(sprite, document_path(document)) : NULL;
        if (g_strcmp0(own, path) != 0)
            continue;
        g_autoptr(GError) error = NULL;
        g_autoptr(Import) import =
            link_refresh(document_project(document), document_path(document), sprite, &error);
        if (!import) {
            toast(GTK_WIDGET(window), "%s", error->message);
        } else if (!project_equal(import->project, document_project(document))) {
            g_autofree char *text =
                g_strdup_printf(_("Updated “%s” from its file"), sprite->asset.name);
            toast_with_action(GTK_WIDGET(window), text, _("_Undo"), "win.undo");
            document_commit(document, import->project, _("Update From File"));
        }
    }
}

typedef struct {
    MainWindow *window;
    char *path;
} Consent;

static void on_answered(Answer answer, void *data)
{
    Consent *consent = data;
    if (answer == ANSWER_SAFE) {
        document_trust(main_window_document(consent->window), consent->path);
        update_sprites(consent->window, consent->path);
    }
    g_free(consent->path);
    g_free(consent);
}

static gboolean follow(void *data)
{
    Source *source = data;
    Document *document = main_window_document(source->window);
    const char *project = document_path(document);
    g_autofree char *path = g_strdup(source->path);
    source->idle = 0;
    if (document_trusts(document, path) || (project && path_is_within_project(project, path))) {
        update_sprites(source->window, path);
    } else if (!source->has_asked) {
        source->has_asked = true;
        const Question question = {_("Read a Linked File Outside the Project’s Folder?"), path,
                                   NULL, _("_Read")};
        const Consent consent = {source->window, g_strdup(path)};
        dialog_ask(GTK_WIDGET(source->window), question, on_answered,
                   g_memdup2(&consent, sizeof consent));
    }
    return G_SOURCE_REMOVE;
}

static void on_file_changed(Source *source, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && !source->idle)
        source->idle = g_idle_add(follow, source);
}

static bool is_newer(const char *path, const char *than)
{
    GStatBuf first;
    GStatBuf second;
    return than && g_stat(path, &first) == 0 && g_stat(than, &second) == 0 &&
           first.st_mtime > second.st_mtime;
}

static Source *source_new(MainWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    Source *source = g_new(Source, 1);
    *source = (Source){window, g_strdup(path),
                       g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL)};
    if (source->monitor)
        g_signal_connect_swapped(source->monitor, "changed", G_CALLBACK(on_file_changed), source);
    /* It may have been saved while the project was closed. */
    Document *document = main_window_document(window);
    if (!document_is_modified(document) && is_newer(path, document_path(document)))
        source->idle = g_idle_add(follow, source);
    return source;
}

static void source_free(void *data)
{
    Source *source = data;
    if (source->monitor)
        g_signal_handlers_disconnect_by_data(source->monitor, source);
    g_clear_object(&source->monitor);
    g_clear_handle_id(&source->idle, g_source_remove);
    g_free(source->path);
    g_free(source);
}

static void on_document_changed(GObject *window, Document *document)
{
    GHashTable *old = g_object_get_data(window, "linked-files");
    GHashTable *sources = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, source_free);
    const Project *project = document_project(document);
    for (int position = 0; position < project_count(project, ASSET_SPRITE); position++) {
        const SpriteAsset *sprite = project_sprite(project, position);
        g_autofree char *path =
            sprite->link.path ? link_file(sprite, document_path(document)) : NULL;
        if (!path || g_hash_table_contains(sources, path))
            continue;
        Source *source = NULL;
        if (!old || !g_hash_table_steal_extended(old, path, NULL, (void **)&source))
            source = source_new(GRAVEDIT_MAIN_WINDOW(window), path);
        g_hash_table_insert(sources, source->path, source);
    }
    g_object_set_data_full(window, "linked-files", sources, (GDestroyNotify)g_hash_table_unref);
}

static void on_unrealize(GObject *window)
{
    g_object_set_data(window, "linked-files", NULL);
}

void links_watch(MainWindow *window)
{
    g_signal_connect_object(main_window_document(window), "changed",
                            G_CALLBACK(on_document_changed), window, G_CONNECT_SWAPPED);
    g_signal_connect(window, "unrealize", G_CALLBACK(on_unrealize), NULL);
}
