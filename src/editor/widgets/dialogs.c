#include "editor/widgets/dialogs.h"

#include <glib/gi18n.h>

static GtkWindow *window_of(GtkWidget *near)
{
    return GTK_WINDOW(gtk_widget_get_root(near));
}

void toast_with_action(GtkWidget *near, const char *text, const char *label, const char *action)
{
    AdwToastOverlay *overlay = ADW_TOAST_OVERLAY(
        adw_application_window_get_content(ADW_APPLICATION_WINDOW(window_of(near))));
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *next = g_object_new(ADW_TYPE_TOAST, "title", markup, "timeout", action ? 5 : 3,
                                  "button-label", label, NULL);
    adw_toast_set_detailed_action_name(next, action);

    /* Toasts queue up, and old news should not hold back new. */
    AdwToast *shown = g_object_get_data(G_OBJECT(overlay), "toast");
    if (shown)
        adw_toast_dismiss(shown);
    g_object_set_data_full(G_OBJECT(overlay), "toast", g_object_ref(next), g_object_unref);
    adw_toast_overlay_add_toast(overlay, next);
}

void toast(GtkWidget *near, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    toast_with_action(near, text, NULL, NULL);
}

static AdwMessageDialog *message_new(GtkWidget *near, const char *heading, const char *body)
{
    g_autofree char *text = g_utf8_make_valid(body, -1);
    return ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(near), heading, text));
}

void dialog_tell(GtkWidget *near, const char *heading, const char *body)
{
    AdwMessageDialog *dialog = message_new(near, heading, body);
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

char *notes_join(const GPtrArray *notes, const char *between)
{
    GString *text = g_string_new(NULL);
    for (guint index = 0; index < notes->len; index++) {
        const char *note = notes->pdata[index];
        g_string_append(text, index ? between : "");
        g_string_append_unichar(text, g_unichar_totitle(g_utf8_get_char(note)));
        g_string_append(text, g_utf8_next_char(note));
    }
    return g_string_free(text, false);
}

void dialog_tell_notes(GtkWidget *near, const char *heading, const GPtrArray *notes)
{
    g_autofree char *body = notes_join(notes, "\n\n");
    if (notes->len > 0)
        dialog_tell(near, heading, body);
}

void dialog_about(GtkWidget *near)
{
    adw_show_about_window(window_of(near), "application-name", "Gravedit", "application-icon",
                          APP_ID, "version", APP_VERSION, "comments",
                          _("An editor for the levels and art of retro games"), "license-type",
                          GTK_LICENSE_GPL_3_0, NULL);
}

void dialog_show_file(GtkWidget *near, const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    gtk_show_uri(window_of(near), uri, GDK_CURRENT_TIME);
}

bool dialog_is_open(GtkWidget *near)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        if (ADW_IS_MESSAGE_DIALOG(link->data) &&
            gtk_window_get_transient_for(link->data) == window_of(near))
            return true;
    }
    return false;
}

typedef struct {
    Answered answered;
    void (*picked)(int choice, void *data);
    PathChosen chosen;
    void *data;
} Reply;

static void on_answer(AdwMessageDialog *dialog, const char *response, Reply *reply)
{
    Answer answer = ANSWER_CANCEL;
    if (g_str_equal(response, "destructive"))
        answer = ANSWER_DESTRUCTIVE;
    else if (g_str_equal(response, "safe"))
        answer = ANSWER_SAFE;
    g_signal_handlers_disconnect_by_data(dialog, reply);
    /* The dialog outlives this call, and the answer may be the end of its parent. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    reply->answered(answer, reply->data);
    g_free(reply);
}

void dialog_ask(GtkWidget *near, Question question, Answered answered, void *data)
{
    AdwMessageDialog *dialog = message_new(near, question.heading, question.body);
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    adw_message_dialog_set_default_response(dialog, question.safe ? "safe" : "close");
    if (question.destructive) {
        adw_message_dialog_add_response(dialog, "destructive", question.destructive);
        adw_message_dialog_set_response_appearance(dialog, "destructive", ADW_RESPONSE_DESTRUCTIVE);
    }
    if (question.safe) {
        adw_message_dialog_add_response(dialog, "safe", question.safe);
        adw_message_dialog_set_response_appearance(dialog, "safe", ADW_RESPONSE_SUGGESTED);
    }
    const Reply reply = {.answered = answered, .data = data};
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer), g_memdup2(&reply, sizeof reply));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_choice(AdwMessageDialog *dialog, const char *response, Reply *reply)
{
    g_signal_handlers_disconnect_by_data(dialog, reply);
    if (!g_str_equal(response, "close"))
        reply->picked((int)g_ascii_strtoll(response, NULL, 10), reply->data);
    g_free(reply);
}

void dialog_choose(GtkWidget *near, const char *heading, const char *body,
                   const char *const *labels, void (*chosen)(int choice, void *data), void *data)
{
    AdwMessageDialog *dialog = message_new(near, heading, body);
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    /* Buttons that do not fit side by side are stacked from the bottom up. */
    for (guint choice = g_strv_length((char **)labels); choice-- > 0;) {
        g_autofree char *response = g_strdup_printf("%u", choice);
        adw_message_dialog_add_response(dialog, response, labels[choice]);
    }
    const Reply reply = {.picked = chosen, .data = data};
    g_signal_connect(dialog, "response", G_CALLBACK(on_choice), g_memdup2(&reply, sizeof reply));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_file_response(GtkFileChooser *chooser, int response, Reply *reply)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_object_unref(chooser);
    reply->chosen(file ? g_file_peek_path(file) : NULL, reply->data);
    g_free(reply);
}

static GtkFileChooser *chooser_new(GtkWidget *near, const char *title, GtkFileChooserAction action,
                                   Reply reply)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, window_of(near), action, NULL, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), true);
    g_signal_connect(chooser, "response", G_CALLBACK(on_file_response),
                     g_memdup2(&reply, sizeof reply));
    return GTK_FILE_CHOOSER(chooser);
}

void dialog_open(GtkWidget *near, const char *title, GListStore *filters, PathChosen chosen,
                 void *data)
{
    GtkFileChooser *chooser = chooser_new(near, title, GTK_FILE_CHOOSER_ACTION_OPEN,
                                          (Reply){.chosen = chosen, .data = data});
    for (guint index = 0; index < g_list_model_get_n_items(G_LIST_MODEL(filters)); index++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(G_LIST_MODEL(filters), index);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    g_object_unref(filters);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void dialog_save(GtkWidget *near, const char *title, const char *folder, const char *name,
                 PathChosen chosen, void *data)
{
    GtkFileChooser *chooser = chooser_new(near, title, GTK_FILE_CHOOSER_ACTION_SAVE,
                                          (Reply){.chosen = chosen, .data = data});
    if (folder) {
        g_autoptr(GFile) start = g_file_new_for_path(folder);
        gtk_file_chooser_set_current_folder(chooser, start, NULL);
    }
    g_autofree char *safe_name = g_strdelimit(g_strdup(name), "/\n", '-');
    gtk_file_chooser_set_current_name(chooser, safe_name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
