/* A monkey works the editor. Nothing may crash or warn, every version of the project must survive a
 * save, and undoing everything must give the starting bytes.
 *
 * test_monkey [SEED STEPS]     The seed also chooses the example. */
#include "antics.h"
#include "project/project_file.h"
#include "project/templates.h"
#include "scratch.h"

#define PROJECT "Monkey" PROJECT_ENDING

static int seed;
static int steps = 20;

/* The templates, and in place of the row that ends them a project with every kind of asset. */
static int example_count(void)
{
    int count = 0;
    while (templates[count].id)
        count++;
    return count + 1;
}

static Project *open_example(void)
{
    const Template *example = &templates[seed % example_count()];
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "fixtures", "versions", "1" PROJECT_ENDING, NULL);
    g_test_message("seed %d, on %s", seed, example->id ? example->id : path);
    return example->id ? template_open(example) : project_load(path, NULL);
}

static gboolean refuse_to_close(void)
{
    return GDK_EVENT_STOP;
}

/* No other windows, and nothing that starts a browser. */
static void fence_in(MainWindow *window)
{
    static const char *const ways_out[] = {"new", "open-recent", "help", "about"};
    for (size_t index = 0; index < G_N_ELEMENTS(ways_out); index++)
        action_set_enabled(G_ACTION_MAP(window), ways_out[index], false);
    action_set_enabled(G_ACTION_MAP(g_application_get_default()), "quit", false);
    g_signal_connect(window, "close-request", G_CALLBACK(refuse_to_close), NULL);
}

/* Without a window manager GTK moves a window itself, and goes on doing so after it has closed. */
static void pin_down(GtkWidget *widget)
{
    if (GTK_IS_WINDOW_HANDLE(widget)) {
        g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
        for (guint index = 0; index < g_list_model_get_n_items(controllers); index++) {
            g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, index);
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
        }
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        pin_down(child);
}

static void cancel_file_dialogs(void)
{
    while (GTK_IS_DIALOG(gui_top_window())) {
        gtk_dialog_response(GTK_DIALOG(gui_top_window()), GTK_RESPONSE_CANCEL);
        gui_settle();
    }
}

static void close_dialogs(MainWindow *window)
{
    while (gui_top_window() != GTK_WINDOW(window)) {
        gtk_window_close(gui_top_window());
        gui_settle();
    }
}

/* What is on the screen then depends on the seed, and not on the speed of the machine. */
static bool is_checked(Document *document)
{
    const Project *checked = NULL;
    document_problems(document, &checked);
    return checked && project_equal(checked, document_project(document));
}

static void assert_changes_survive_saving(const Project *project, const Project *before)
{
    g_autoptr(Project) changes = project_new();
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        for (int position = 0; position < project_count(project, kind); position++) {
            const Asset *asset = project_nth(project, kind, position);
            if (asset != project_find(before, asset->id))
                project_put(changes, asset_ref(asset));
        }
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = project_to_bytes(changes);
    g_autoptr(Project) loaded = project_from_bytes(saved, &error);
    g_assert_no_error(error);
    g_assert_true(project_equal(loaded, changes));
}

static void run_wild(MainWindow *window)
{
    Document *document = main_window_document(window);
    Random random = {(uint64_t)seed};
    for (int step = 0; step < steps; step++) {
        g_autoptr(Project) before = (Project *)project_ref(document_project(document));
        gui_wait_until(is_checked(document));
        pin_down(GTK_WIDGET(gui_top_window()));
        antic_perform(window, (Random){random_next(&random)});
        cancel_file_dialogs();
        assert_changes_survive_saving(document_project(document), before);
    }
    close_dialogs(window);
}

static void test_monkey(void)
{
    g_autoptr(Project) project = open_example();
    g_assert_true(project_save(project, PROJECT, NULL));
    g_autoptr(GBytes) start = scratch_read(PROJECT);
    MainWindow *window = gui_open(PROJECT);
    fence_in(window);
    run_wild(window);

    Document *document = main_window_document(window);
    int undone = 0;
    for (; history_next_undo(document_history(document)); undone++)
        document_undo(document);
    gui_settle();
    g_test_message("%d steps undone", undone);
    g_autoptr(GBytes) end = project_to_bytes(document_project(document));
    g_assert_true(g_bytes_equal(start, end));
    /* An asset keeps its text, so that would hide a change to something that versions share. */
    g_assert_true(project_equal(document_project(document), project));
    seed++;
}

/* GTK's own: after drag and drop has taken the pointer, and when a text view changes its scroll
 * bar in the middle of a frame. A GtkGizmo is a part of one of its widgets. */
static bool is_excused(const char *message)
{
    return g_str_has_prefix(message, "Broken accounting of active state") ||
           g_str_has_prefix(message, "Trying to snapshot GtkGizmo");
}

static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, size_t count,
                                  void *data)
{
    for (size_t index = 0; index < count; index++) {
        if (g_str_equal(fields[index].key, "MESSAGE") && is_excused(fields[index].value))
            return G_LOG_WRITER_HANDLED;
    }
    return g_log_writer_default(level, fields, count, data);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 0, "gtk-decoration-layout",
                 ":close", NULL);
    g_log_set_writer_func(write_log, NULL, NULL);
    const bool is_told = argc == 3;
    if (is_told) {
        seed = (int)g_ascii_strtoll(argv[1], NULL, 10);
        steps = (int)g_ascii_strtoll(argv[2], NULL, 10);
    }
    for (int round = 0; round < (is_told ? 1 : example_count()); round++) {
        g_autofree char *path = g_strdup_printf("/monkey/%d", seed + round);
        gui_add_test(path, test_monkey);
    }
    return gui_run();
}
