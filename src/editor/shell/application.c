#include "editor/shell/application.h"

#include <glib/gi18n.h>

#include "editor/shell/draft_store.h"
#include "editor/shell/drafts.h"
#include "editor/shell/file_actions.h"
#include "editor/shell/preferences.h"

/* Generated from ui/. */
void ui_register_resource(void);

static void on_quit(GSimpleAction *action, GVariant *parameter, void *application)
{
    /* Each window asks about its own changes. */
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (const GList *window = windows; window; window = window->next)
        gtk_window_close(window->data);
}

static void on_startup(GtkApplication *application)
{
    static const GActionEntry actions[] = {{"quit", on_quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    preferences_start();
    gtk_window_set_default_icon_name(APP_ID);
}

static void on_activate(GtkApplication *application)
{
    MainWindow *window = main_window_new(application);
    gtk_window_present(GTK_WINDOW(window));
    drafts_offer(window);
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    MainWindow *window = GRAVEDIT_MAIN_WINDOW(gtk_application_get_active_window(application));
    const bool is_first = !window;
    if (is_first)
        window = main_window_new(application);
    for (int index = 0; index < count; index++) {
        g_autofree char *path = g_file_is_native(files[index]) ? g_file_get_path(files[index])
                                                               : g_file_get_uri(files[index]);
        file_actions_open(window, path);
    }
    if (is_first)
        drafts_offer(window);
}

static int on_local_options(GApplication *application, GVariantDict *options)
{
    enum { GO_ON = -1 };
    if (!g_variant_dict_contains(options, "version"))
        return GO_ON;
    g_print("gravedit %s\n", APP_VERSION);
    return EXIT_SUCCESS;
}

GApplication *application_new(void)
{
    ui_register_resource();
    g_set_application_name("Gravedit");
    GApplication *application =
        G_APPLICATION(adw_application_new(APP_ID, G_APPLICATION_HANDLES_OPEN));
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "shutdown", drafts_flush, NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return application;
}
