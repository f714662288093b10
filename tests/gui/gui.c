/* The X server, the application and its windows. */
#include "gui.h"

#include "editor/shell/application.h"
#include "editor/shell/file_actions.h"
#include "scratch.h"

enum { PATIENCE_SECONDS = 40 };

static GtkApplication *the_application(void)
{
    return GTK_APPLICATION(g_application_get_default());
}

static int documents_alive;

static void on_document_gone(void *unused, GObject *document)
{
    documents_alive--;
}

static void on_window_added(GtkApplication *application, GtkWindow *window)
{
    documents_alive++;
    g_object_weak_ref(G_OBJECT(main_window_document(GRAVEDIT_MAIN_WINDOW(window))),
                      on_document_gone, NULL);
}

/* It picks a free display, says which, and ends when its last client has gone. */
static void start_x_server(int width, int height)
{
    g_autofree char *screen = g_strdup_printf("%dx%dx24", width, height);
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) server = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "Xvfb",
        "-displayfd", "1", "-terminate", "-nolisten", "tcp", "-screen", "0", screen, NULL);
    g_assert_no_error(error);
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, &error);
    g_assert_nonnull(number);
    g_autofree char *display = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", display, true);
}

void gui_start(int width, int height)
{
    static const char *const settings[][2] = {
        {"GDK_BACKEND", "x11"},       {"GDK_DEBUG", "gl-disable"},
        {"GSK_RENDERER", "cairo"},    {"GSETTINGS_BACKEND", "memory"},
        {"GTK_A11Y", "none"},         {"GTK_IM_MODULE", "gtk-im-context-simple"},
        {"GIO_USE_VFS", "local"},     {"GIO_USE_VOLUME_MONITOR", "unix"},
        {"SDL_VIDEODRIVER", "x11"},   {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
        {"SDL_AUDIODRIVER", "dummy"}, {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(settings); index++)
        g_setenv(settings[index][0], settings[index][1], true);
    start_x_server(width, height);

    GApplication *application = application_new();
    g_application_set_flags(application, G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN);
    g_assert_true(g_application_register(application, NULL, NULL));
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", false, "gtk-cursor-blink",
                 false, "gtk-font-name", "Cantarell 11", NULL);
}

void gui_init(int *argc, char ***argv)
{
    scratch_init(argc, argv);
    gui_start(1280, 720);
}

int gui_run(void)
{
    return scratch_run();
}

/* The toolkit leaks, and lacks the frame pointers to tell its leaks from ours, so the sanitizer
 * does not look for any here. A document that outlives its window gives most of ours away. */
void gui_close_windows(void)
{
    for (GtkWindow *window; (window = gui_top_window());)
        gtk_window_destroy(window);
    gui_wait_until(documents_alive == 0);
}

static void run_test(const void *test)
{
    scratch_enter();
    gui_move_on_screen((Point){0, 0});
    ((GTestFunc)test)();
    gui_close_windows();
}

void gui_add_test(const char *path, GTestFunc test)
{
    g_test_add_data_func(path, (const void *)test, run_test);
}

MainWindow *gui_open(const char *path)
{
    MainWindow *window = main_window_new(the_application());
    if (path)
        file_actions_open(window, path);
    else
        gtk_window_present(GTK_WINDOW(window));
    gui_wait_until(gtk_widget_get_mapped(GTK_WIDGET(window)));
    gui_settle();
    return window;
}

MainWindow *gui_open_template(const char *id)
{
    MainWindow *window = main_window_new(the_application());
    g_action_group_activate_action(G_ACTION_GROUP(window), "new", g_variant_new_string(id));
    gui_wait_until(gtk_widget_get_mapped(GTK_WIDGET(window)));
    gui_settle();
    return window;
}

GtkWindow *gui_top_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint index = g_list_model_get_n_items(windows); index-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, index);
        if (gtk_widget_get_visible(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

void gui_wait_more(gint64 since, const char *condition)
{
    if (g_get_monotonic_time() - since > PATIENCE_SECONDS * (gint64)G_USEC_PER_SEC)
        g_error("this never came true: %s", condition);
    gui_settle();
    g_usleep(1000);
}

void gui_choose_file(const char *name)
{
    gui_wait_until(GTK_IS_DIALOG(gui_top_window()));
    g_autoptr(GtkWindow) dialog = g_object_ref(gui_top_window());
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    gui_settle();
    gui_keys("<Control>l <Control>a");
    /* Pasted, since the dialog completes a path while it is typed. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(dialog)), path);
    gui_keys("<Control>v");
    GtkEditable *entry = GTK_EDITABLE(gtk_window_get_focus(dialog));
    gui_wait_until(g_str_equal(gtk_editable_get_text(entry), path));
    gui_wait_until(gtk_widget_is_sensitive(gtk_window_get_default_widget(dialog)));
    gui_keys("Return");
    gui_wait_until(gui_top_window() != dialog);
    gui_settle();
}

void gui_answer(const char *label)
{
    gui_wait_until(ADW_IS_MESSAGE_DIALOG(gui_top_window()));
    gui_settle();
    g_autoptr(GtkWindow) dialog = g_object_ref(gui_top_window());
    gui_click(gui_find_button(dialog, label));
    gui_wait_until(gui_top_window() != dialog);
}
