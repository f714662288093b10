/* Other people's keyboards, and other people's names for things. */
#include "room_gui.h"

#include <X11/XKBlib.h>
#include <gdk/x11/gdkx.h>

#include "project/project_file.h"
#include "project/references.h"

/* The last of the layouts is the one in use. */
static void use_layouts(const char *layouts)
{
    g_autofree char *command = g_strconcat("setxkbmap ", layouts, NULL);
    int status = -1;
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    gui_settle();
    gui_keys("Escape");
    XkbLockGroup(gdk_x11_display_get_xdisplay(gdk_display_get_default()), XkbUseCoreKbd,
                 strchr(layouts, ',') != NULL);
    gui_settle();
}

static gboolean note_key(guint *last, guint key)
{
    *last = key;
    return GDK_EVENT_PROPAGATE;
}

static void test_layouts(void)
{
    static const struct {
        const char *layouts;
        guint telltale;
    } rows[] = {
        {"us,ru", GDK_KEY_Cyrillic_zhe}, {"cz", GDK_KEY_uring},
        {"de", GDK_KEY_odiaeresis},      {"fr", GDK_KEY_m},
        {"us", GDK_KEY_semicolon},
    };
    static guint last_key;
    MainWindow *window = gui_open_empty_room();
    Document *document = main_window_document(window);
    GtkEventController *watch = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(watch, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(watch, "key-pressed", G_CALLBACK(note_key), &last_key);
    gtk_widget_add_controller(GTK_WIDGET(window), watch);

    for (size_t row = 0; row < G_N_ELEMENTS(rows); row++) {
        g_test_message("%s", rows[row].layouts);
        use_layouts(rows[row].layouts);
        gui_hold(rows[row].telltale, true);
        gui_hold(rows[row].telltale, false);
        g_assert_cmphex(last_key, ==, rows[row].telltale);

        gui_keys("r");
        g_assert_cmpint(gui_session(window)->tool, ==, ROOM_TOOL_ERASE);
        gui_keys("t 1");
        g_assert_cmpint(gui_session(window)->tool, ==, ROOM_TOOL_ADD);
        g_assert_true(gui_session(window)->mirror[AXIS_X] == (row % 2 == 0));
        gui_keys("<Control>d <Control>z <Control>y");
        g_assert_cmpint(project_count(document_project(document), ASSET_ROOM), ==, 2);
        gui_keys("<Control>z <Control><Shift>z <Control>z");
        g_assert_cmpint(project_count(document_project(document), ASSET_ROOM), ==, 1);
    }
}

#define ODD_NAME "<b>_R&D\" %s%n"

/* Taken for markup, the name would give a warning, which is fatal. */
static void test_names_stay_text(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "fixtures", "versions", "1.gravedit", NULL);
    g_autoptr(Project) project = project_load(path, NULL);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (kind != ASSET_EXPORT)
            g_assert_true(project_rename(project, project_nth(project, kind, 0)->id, ODD_NAME));
    }
    g_assert_true(project_save(project, ODD_NAME PROJECT_ENDING, NULL));
    MainWindow *window = gui_open(ODD_NAME PROJECT_ENDING);
    gui_keys("F8");
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (kind == ASSET_EXPORT)
            continue;
        document_select(main_window_document(window), project_nth(project, kind, 0)->id);
        gui_keys("<Control><Shift>e");
        gui_wait_until(gui_top_window() != GTK_WINDOW(window));
        gui_settle();
        gtk_window_close(gui_top_window());
    }
    gui_find_text(gui_find_id(window, "assets"), ODD_NAME);
    gui_find_text(gui_find_id(window, "title"), ODD_NAME);

    document_select(main_window_document(window), project_nth(project, ASSET_ROOM, 0)->id);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.delete", NULL);
    gui_find_text(window, "Deleted “" ODD_NAME "”");
    gui_keys("<Control>w");
    gui_wait_until(gui_top_window() != GTK_WINDOW(window));
    gui_find_text(gui_top_window(), "“" ODD_NAME "” has changes");
    gui_answer("Cancel");
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/keyboards/layouts", test_layouts);
    gui_add_test("/keyboards/names-stay-text", test_names_stay_text);
    return gui_run();
}
