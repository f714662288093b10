#include "editor/shell/window_actions.h"

#include <glib/gi18n.h>

#include "editor/shell/command_search.h"
#include "editor/shell/installation.h"
#include "editor/shell/preferences.h"
#include "editor/widgets/dialogs.h"

const Command window_commands[] = {
    {"win.new::gravitoid", N_("New Project"), "<Control>n", KEYS_FIRST},
    {"win.open", N_("Open"), "<Control>o", KEYS_FIRST},
    {"win.save", N_("Save"), "<Control>s", KEYS_FIRST},
    {"win.save-as", N_("Save As"), "<Control><Shift>s", KEYS_FIRST},
    {"win.import", N_("Import"), "<Control>i", KEYS_FIRST},
    {"win.export", N_("Export"), "<Control>e", KEYS_FIRST},
    {"win.export-as", N_("Export As"), "<Control><Shift>e", KEYS_FIRST},
    {"win.export-all", N_("Export All")},
    {"win.exports", N_("List the Exports")},
    {"win.undo", N_("Undo"), "<Control>z", KEYS_FIRST},
    {"win.redo", N_("Redo"), "<Control><Shift>z|<Control>y", KEYS_FIRST},
    {"win.play", N_("Play or Stop"), "F5", KEYS_FIRST},
    {"win.add-alike", N_("Add Another Asset"), "<Control>t", KEYS_FIRST},
    {"win.duplicate", N_("Duplicate Asset"), "<Control>d"},
    {"win.rename", N_("Rename Asset"), "F2", KEYS_FIRST},
    {"win.delete", N_("Delete Asset"), "<Shift>Delete"},
    {"win.step(-1)", N_("Previous Asset"), "<Alt>Page_Up", KEYS_FIRST},
    {"win.step(1)", N_("Next Asset"), "<Alt>Page_Down", KEYS_FIRST},
    {"win.move(-1)", N_("Move Asset Up"), "<Alt><Shift>Page_Up", KEYS_FIRST},
    {"win.move(1)", N_("Move Asset Down"), "<Alt><Shift>Page_Down", KEYS_FIRST},
    {"win.find", N_("Search Assets"), "<Control>f", KEYS_FIRST},
    {"win.problems", N_("Problems"), "F8", KEYS_FIRST},
    {"win.commands", N_("Commands and Keys"), "<Control><Shift>p|<Control>question", KEYS_FIRST},
    {"win.preferences", N_("Preferences"), "<Control>comma", KEYS_FIRST},
    {"win.help", N_("Manual"), "F1", KEYS_FIRST},
    {"win.about", N_("About Gravedit")},
    {"window.close", N_("Close Window"), "<Control>w", KEYS_FIRST},
    {"app.quit", N_("Quit"), "<Control>q", KEYS_FIRST},
    {0},
};

static void on_undo(GSimpleAction *action, GVariant *parameter, void *window)
{
    document_undo(main_window_document(window));
}

static void on_redo(GSimpleAction *action, GVariant *parameter, void *window)
{
    document_redo(main_window_document(window));
}

static void on_play(GSimpleAction *action, GVariant *parameter, void *window)
{
    Page *page = main_window_page(window);
    main_window_flush_input(window);
    GRAVEDIT_PAGE_GET_CLASS(page)->play(page, !page_status(page)->is_playing);
}

static void on_commands(GSimpleAction *action, GVariant *parameter, void *window)
{
    Page *page = main_window_page(window);
    const Command *tables[] = {window_commands,
                               page ? GRAVEDIT_PAGE_GET_CLASS(page)->commands : NULL, NULL};
    command_search_open(page ? GTK_WIDGET(page) : window, tables);
}

static void on_preferences(GSimpleAction *action, GVariant *parameter, void *window)
{
    preferences_show(window);
}

static void on_help(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autofree char *path =
        installation_find("../../docs/manual/index.html", "gravedit/manual/index.html");
    if (path)
        dialog_show_file(window, path);
    else
        toast(window, _("The manual was not installed"));
}

static void on_about(GSimpleAction *action, GVariant *parameter, void *window)
{
    dialog_about(window);
}

static gboolean on_unclaimed_key(GtkEventController *controller, guint key, guint code,
                                 GdkModifierType modifiers, void *window)
{
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    Page *page = main_window_page(window);
    const Command *command = commands_find_foreign(window_commands, event);
    if (!command && page)
        command = commands_find_foreign(GRAVEDIT_PAGE_GET_CLASS(page)->commands, event);
    if (command)
        command_run(command, page ? GTK_WIDGET(page) : window);
    return command != NULL;
}

void window_actions_add(MainWindow *window)
{
    static const GActionEntry actions[] = {
        {"undo", on_undo},
        {"redo", on_redo},
        {"play", on_play},
        {"commands", on_commands},
        {"preferences", on_preferences},
        {"help", on_help},
        {"about", on_about},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    commands_install(window_commands, GTK_WIDGET(window));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_unclaimed_key), window);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    window_actions_update(window);
}

void window_actions_update(MainWindow *window)
{
    static const char *const need_project[] = {
        "save", "save-as", "import", "add", "add-alike", "export-all", "exports",
    };
    static const char *const need_asset[] = {
        "export", "export-as", "duplicate", "rename", "delete", "step", "move",
    };
    GActionMap *actions = G_ACTION_MAP(window);
    Document *document = main_window_document(window);
    Page *page = main_window_page(window);
    for (size_t index = 0; index < G_N_ELEMENTS(need_project); index++)
        action_set_enabled(actions, need_project[index], !document_is_blank(document));
    for (size_t index = 0; index < G_N_ELEMENTS(need_asset); index++)
        action_set_enabled(actions, need_asset[index], page);
    action_set_enabled(actions, "undo", history_next_undo(document_history(document)));
    action_set_enabled(actions, "redo", history_next_redo(document_history(document)));
    action_set_enabled(actions, "play", page && GRAVEDIT_PAGE_GET_CLASS(page)->play);
}
