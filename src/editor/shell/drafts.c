#include "editor/shell/drafts.h"

#include <glib/gi18n.h>

#include "editor/shell/draft_store.h"
#include "editor/shell/file_actions.h"
#include "editor/widgets/dialogs.h"
#include "project/project_file.h"

/* From the first edit that the draft lacks, not the last, so that steady work is kept too. */
enum { DRAFT_DELAY_MS = 1000 };

typedef struct {
    MainWindow *window;
    Draft *draft;
    const Project *drafted; /* NULL while there is no draft on disk */
    guint timer;
    bool is_writing;
    bool has_complained;
} Keeper;

static Keeper *keeper_of(void *window)
{
    return g_object_get_data(window, "draft-keeper");
}

static void keeper_free(void *data)
{
    Keeper *keeper = data;
    g_clear_handle_id(&keeper->timer, g_source_remove);
    g_clear_pointer(&keeper->drafted, project_unref);
    draft_unref(keeper->draft);
    g_free(keeper);
}

static void on_changed(MainWindow *window);

static void on_written(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(MainWindow) window = data;
    g_autoptr(GError) error = NULL;
    Keeper *keeper = keeper_of(window);
    if (!keeper)
        return;
    keeper->is_writing = false;
    if (!g_task_propagate_boolean(G_TASK(result), &error) && !keeper->has_complained) {
        keeper->has_complained = true;
        toast(GTK_WIDGET(window), _("No draft can be kept, so save often. %s"), error->message);
    }
    on_changed(window);
}

static gboolean write_draft(void *data)
{
    Keeper *keeper = data;
    Document *document = main_window_document(keeper->window);
    const DraftOrigin origin = {(char *)document_name(document), (char *)document_path(document),
                                (char *)document_etag(document)};
    keeper->timer = 0;
    keeper->is_writing = true;
    g_clear_pointer(&keeper->drafted, project_unref);
    keeper->drafted = project_ref(document_project(document));
    draft_write(keeper->draft, keeper->drafted, &origin,
                g_task_new(NULL, NULL, on_written, g_object_ref(keeper->window)));
    return G_SOURCE_REMOVE;
}

void drafts_discard(MainWindow *window)
{
    Keeper *keeper = keeper_of(window);
    g_clear_handle_id(&keeper->timer, g_source_remove);
    if (keeper->drafted)
        draft_remove(keeper->draft);
    g_clear_pointer(&keeper->drafted, project_unref);
}

static void on_changed(MainWindow *window)
{
    Keeper *keeper = keeper_of(window);
    Document *document = main_window_document(window);
    if (!keeper)
        return;
    if (!document_is_modified(document))
        drafts_discard(window);
    else if (!keeper->timer && !keeper->is_writing && keeper->drafted != document_project(document))
        keeper->timer = g_timeout_add(DRAFT_DELAY_MS, write_draft, keeper);
}

static void on_unrealize(GObject *window)
{
    g_object_set_data(window, "draft-keeper", NULL);
}

void drafts_keep(MainWindow *window)
{
    Keeper *keeper = g_new0(Keeper, 1);
    keeper->window = window;
    keeper->draft = draft_new();
    g_object_set_data_full(G_OBJECT(window), "draft-keeper", keeper, keeper_free);
    g_signal_connect(window, "unrealize", G_CALLBACK(on_unrealize), NULL);
    g_signal_connect_object(main_window_document(window), "changed", G_CALLBACK(on_changed), window,
                            G_CONNECT_SWAPPED);
}

typedef struct {
    Draft *draft;
    const Project *project;
} Found;

typedef struct {
    MainWindow *near;
    GArray *found;
} Offer;

static void found_clear(void *data)
{
    Found *found = data;
    draft_unref(found->draft);
    project_unref(found->project);
}

static char *name_of(const Draft *draft)
{
    const char *name = draft_origin(draft)->name;
    return g_utf8_make_valid(name ? name : _("Untitled"), -1);
}

/* Recovering is one undo step on top of the project's own file, if that is still there. */
static void recover(MainWindow *near, Found *found)
{
    const DraftOrigin *origin = draft_origin(found->draft);
    g_autoptr(Project) saved = origin->path ? project_load(origin->path, NULL) : NULL;
    g_autoptr(Project) empty = project_new();
    g_autofree char *name = name_of(found->draft);
    MainWindow *window = saved ? file_actions_window_showing(near, origin->path) : NULL;
    const bool is_taken = window && document_is_modified(main_window_document(window));
    if (!saved || is_taken)
        window = file_actions_show(near, empty, NULL, name);
    else if (!window)
        window = file_actions_show(near, saved, origin->path, NULL);

    Document *document = main_window_document(window);
    Keeper *keeper = keeper_of(window);
    Draft *unused = keeper->draft;
    keeper->draft = found->draft;
    keeper->drafted = project_ref(found->project);
    found->draft = unused;
    document_set_etag(document, origin->etag);
    document_commit(document, found->project, _("Recover"));
    on_changed(window);
}

static void on_offer_answered(Answer answer, void *data)
{
    Offer *offer = data;
    for (guint index = 0; index < offer->found->len; index++) {
        Found *found = &g_array_index(offer->found, Found, index);
        if (answer == ANSWER_SAFE)
            recover(offer->near, found);
        else if (answer == ANSWER_DESTRUCTIVE)
            draft_remove(found->draft);
    }
    g_array_unref(offer->found);
    g_free(offer);
}

void drafts_offer(MainWindow *near)
{
    g_autoptr(GPtrArray) drafts = drafts_find_abandoned();
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(Found));
    g_array_set_clear_func(found, found_clear);
    g_autoptr(GString) body = g_string_new(_("Gravedit stopped before these were saved:"));
    while (drafts->len > 0) {
        g_autoptr(Draft) draft = g_ptr_array_steal_index(drafts, 0);
        /* What cannot be read stays where it is: a later version may have written it. */
        const Project *project = project_load(draft_path(draft), NULL);
        if (!project)
            continue;
        g_autofree char *name = name_of(draft);
        g_string_append_printf(body, found->len ? ", %s" : " %s", name);
        const Found next = {g_steal_pointer(&draft), project};
        g_array_append_val(found, next);
    }
    if (found->len == 0)
        return;
    const Offer offer = {near, g_steal_pointer(&found)};
    const Question question = {_("Recover Unsaved Work?"), body->str, _("_Discard"), _("_Recover")};
    dialog_ask(GTK_WIDGET(near), question, on_offer_answered, g_memdup2(&offer, sizeof offer));
}
