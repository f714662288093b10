#include "editor/shell/file_actions.h"

#include <glib/gi18n.h>

#include "editor/import/importing.h"
#include "editor/import/links.h"
#include "editor/shell/drafts.h"
#include "editor/shell/recent.h"
#include "editor/shell/reloading.h"
#include "editor/shell/saving.h"
#include "editor/widgets/dialogs.h"
#include "formats/format.h"
#include "project/files.h"
#include "project/project_file.h"
#include "project/templates.h"

MainWindow *file_actions_window_showing(MainWindow *near, const char *path)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(near));
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        const char *shown = document_path(main_window_document(link->data));
        if (shown && file_is_same(shown, path))
            return link->data;
    }
    return NULL;
}

MainWindow *file_actions_show(MainWindow *near, const Project *project, const char *path,
                              const char *name)
{
    MainWindow *window = document_is_blank(main_window_document(near))
                             ? near
                             : main_window_new(gtk_window_get_application(GTK_WINDOW(near)));
    document_open(main_window_document(window), project, path, name);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

void file_actions_open(MainWindow *window, const char *path)
{
    MainWindow *showing = file_actions_window_showing(window, path);
    if (showing) {
        gtk_window_present(GTK_WINDOW(showing));
        return;
    }
    if (!path_has_ending(path, PROJECT_ENDING)) {
        gtk_window_present(GTK_WINDOW(window));
        importing_open(window, path);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) project = project_load(path, &error);
    if (project) {
        file_actions_show(window, project, path, NULL);
        recent_add(path);
    } else {
        gtk_window_present(GTK_WINDOW(window));
        dialog_tell(GTK_WIDGET(window), _("Could Not Open the Project"), error->message);
    }
}

static GtkFileFilter *append_filter(GListStore *filters, const char *name)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    g_list_store_append(filters, filter);
    return filter;
}

static GListStore *readable_filters(bool with_projects)
{
    GListStore *filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
    GtkFileFilter *known = append_filter(filters, _("All known formats"));
    if (with_projects) {
        const char *suffix = &PROJECT_ENDING[1];
        gtk_file_filter_add_suffix(known, suffix);
        gtk_file_filter_add_suffix(append_filter(filters, _("Gravedit projects")), suffix);
    }
    for (const Format *const *format = formats; *format; format++) {
        if (!(*format)->read || (*format)->needs_id)
            continue;
        GtkFileFilter *own = append_filter(filters, _((*format)->name));
        for (const char *const *ending = (*format)->endings; *ending; ending++) {
            gtk_file_filter_add_suffix(known, *ending + 1);
            gtk_file_filter_add_suffix(own, *ending + 1);
        }
    }
    gtk_file_filter_add_pattern(append_filter(filters, _("All files")), "*");
    return filters;
}

static void on_new(GSimpleAction *action, GVariant *id, void *window)
{
    const Template *chosen = template_find(g_variant_get_string(id, NULL), NULL);
    g_return_if_fail(chosen);
    g_autoptr(Project) project = template_open(chosen);
    file_actions_show(window, project, NULL, chosen->is_example ? _(chosen->name) : _("Untitled"));
}

static void open_chosen(const char *path, void *window)
{
    if (path)
        file_actions_open(window, path);
}

static void on_open(GSimpleAction *action, GVariant *parameter, void *window)
{
    dialog_open(window, _("Open"), readable_filters(true), open_chosen, window);
}

static void on_open_recent(GSimpleAction *action, GVariant *path, void *window)
{
    file_actions_open(window, g_variant_get_bytestring(path));
}

static void import_chosen(const char *path, void *window)
{
    if (!path)
        return;
    if (path_has_ending(path, PROJECT_ENDING) || document_is_blank(main_window_document(window)))
        file_actions_open(window, path);
    else
        importing_start(window, path);
}

static void on_import(GSimpleAction *action, GVariant *parameter, void *window)
{
    dialog_open(window, _("Import"), readable_filters(false), import_chosen, window);
}

static void on_import_file(GSimpleAction *action, GVariant *path, void *window)
{
    import_chosen(g_variant_get_bytestring(path), window);
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        void *window)
{
    for (const GSList *link = g_value_get_boxed(value); link; link = link->next)
        import_chosen(g_file_peek_path(link->data), window);
    return true;
}

static void on_save(GSimpleAction *action, GVariant *parameter, void *window)
{
    saving_start(window, SAVE_IN_PLACE);
}

static void on_save_as(GSimpleAction *action, GVariant *parameter, void *window)
{
    saving_start(window, SAVE_ELSEWHERE);
}

void file_actions_add(MainWindow *window)
{
    static const GActionEntry actions[] = {
        {"new", on_new, "s"},
        {"open", on_open},
        {"open-recent", on_open_recent, "ay"},
        {"import", on_import},
        {"import-file", on_import_file, "ay"},
        {"save", on_save},
        {"save-as", on_save_as},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
    drafts_keep(window);
    reloading_watch(window);
    links_watch(window);
}

static void on_close_answered(Answer answer, void *window)
{
    if (answer == ANSWER_SAFE) {
        saving_start(window, SAVE_AND_CLOSE);
    } else if (answer == ANSWER_DESTRUCTIVE) {
        drafts_discard(window);
        gtk_window_destroy(window);
    }
}

bool file_actions_may_close(MainWindow *window)
{
    Document *document = main_window_document(window);
    main_window_flush_input(window);
    if (!document_is_modified(document))
        return true;
    g_autofree char *body = g_strdup_printf(
        _("“%s” has changes that will be lost unless you save."), document_name(document));
    const Question question = {_("Save Changes?"), body, _("_Discard"), _("_Save")};
    dialog_ask(GTK_WIDGET(window), question, on_close_answered, window);
    return false;
}
