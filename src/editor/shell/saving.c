#include "editor/shell/saving.h"

#include <glib/gi18n.h>

#include "editor/shell/export_actions.h"
#include "editor/shell/recent.h"
#include "editor/widgets/dialogs.h"
#include "project/files.h"
#include "project/project_file.h"

/* Each step below owns this, and frees it or passes it on. */
typedef struct {
    MainWindow *window;
    SaveKind kind;
    char *path;
} Saving;

static void saving_free(Saving *saving)
{
    g_object_unref(saving->window);
    g_free(saving->path);
    g_free(saving);
}

static void write_project(Saving *saving)
{
    GtkWidget *window = GTK_WIDGET(saving->window);
    g_autoptr(GError) error = NULL;
    if (!document_save(main_window_document(saving->window), saving->path, &error)) {
        dialog_tell(window, _("Could Not Save"), error->message);
    } else {
        recent_add(saving->path);
        export_remembered(saving->window,
                          saving->kind == SAVE_AND_EXPORT ? EXPORT_ALL : EXPORT_THOSE_ON_SAVE);
        if (saving->kind == SAVE_AND_CLOSE && !dialog_is_open(window))
            gtk_window_destroy(GTK_WINDOW(window));
    }
    saving_free(saving);
}

static void ask_where(Saving *saving);

static void on_replace_answered(Answer answer, void *saving)
{
    if (answer == ANSWER_DESTRUCTIVE)
        write_project(saving);
    else if (answer == ANSWER_SAFE)
        ask_where(saving);
    else
        saving_free(saving);
}

static void ask_to_replace(Saving *saving, const char *reason)
{
    g_autofree char *name = g_filename_display_basename(saving->path);
    g_autofree char *heading = g_strdup_printf(_("Replace “%s”?"), name);
    const Question question = {heading, reason, _("_Replace"), _("Save _As…")};
    dialog_ask(GTK_WIDGET(saving->window), question, on_replace_answered, saving);
}

/* With a project's ending always, so that no file of another format is ever saved over. */
static void on_chosen(const char *path, void *data)
{
    Saving *saving = data;
    if (!path) {
        saving_free(saving);
        return;
    }
    const bool has_ending = path_has_ending(path, PROJECT_ENDING);
    g_free(saving->path);
    saving->path = g_strconcat(path, has_ending ? "" : PROJECT_ENDING, NULL);
    if (!has_ending && g_file_test(saving->path, G_FILE_TEST_EXISTS))
        ask_to_replace(saving, _("A project of that name exists already."));
    else
        write_project(saving);
}

static void ask_where(Saving *saving)
{
    Document *document = main_window_document(saving->window);
    g_autofree char *folder = saving->path ? g_path_get_dirname(saving->path) : NULL;
    g_autofree char *name = g_strconcat(document_name(document), PROJECT_ENDING, NULL);
    dialog_save(GTK_WIDGET(saving->window), _("Save Project"), folder, name, on_chosen, saving);
}

void saving_start(MainWindow *window, SaveKind kind)
{
    Document *document = main_window_document(window);
    main_window_flush_input(window);
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){g_object_ref(window), kind, g_strdup(document_path(document))};
    if (!saving->path || kind == SAVE_ELSEWHERE)
        ask_where(saving);
    else if (document_file_is_newer(document))
        ask_to_replace(saving, _("Another program has changed the file since it was opened here."));
    else
        write_project(saving);
}
