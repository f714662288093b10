#include "editor/shell/draft_store.h"
#include "project/project_file.h"
#include "room_gui.h"
#include "scratch.h"
#include "tool.h"

static char *in_drafts_folder(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "gravedit", name, NULL);
}

/* Those that can be read and have so many rooms. */
static int count_drafts(int rooms)
{
    g_autofree char *folder = in_drafts_folder(NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = in_drafts_folder(name);
        g_autoptr(Project) draft =
            g_str_has_suffix(name, PROJECT_ENDING) ? project_load(path, NULL) : NULL;
        count += draft && project_count(draft, ASSET_ROOM) == rooms;
    }
    return count;
}

static int count_rooms(void *window)
{
    return project_count(document_project(main_window_document(window)), ASSET_ROOM);
}

static MainWindow *start_again(void)
{
    drafts_flush();
    g_application_activate(g_application_get_default());
    return GRAVEDIT_MAIN_WINDOW(
        gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()))->data);
}

static bool screen_is_lit(void)
{
    g_autoptr(GBytes) header = gui_grab((Rect){300, 12, 1, 1});
    return *(const uint32_t *)g_bytes_get_data(header, NULL) != 0;
}

static void test_untitled_project_survives_a_kill(void)
{
    scratch_write_text("a.room", "title: Precious");
    g_autoptr(GSubprocess) editor = g_subprocess_new(0, NULL, g_getenv("GRAVEDIT"), "a.room", NULL);
    gui_wait_until(screen_is_lit());
    gui_move_on_screen((Point){300, 12});
    gui_keys_follow_pointer(true);
    gui_keys("<Control>d");
    gui_keys_follow_pointer(false);
    gui_wait_until(count_drafts(2) == 1);

    /* While its editor lives, a draft is not offered. */
    MainWindow *window = start_again();
    g_assert_true(gui_top_window() == GTK_WINDOW(window));
    gtk_window_destroy(GTK_WINDOW(window));
    g_subprocess_force_exit(editor);
    g_subprocess_wait(editor, NULL, NULL);

    g_autofree char *junk = in_drafts_folder("junk.gravedit");
    g_autofree char *half_written = in_drafts_folder("other.gravedit.X7Q2A1");
    scratch_write_text(junk, "{\"gravedit\": 1, \"rooms\": [{");
    scratch_write_text(half_written, "{");
    window = start_again();
    gui_answer("Cancel");
    gtk_window_destroy(GTK_WINDOW(window));
    window = start_again();
    gui_answer("Recover");
    g_assert_cmpint(count_rooms(window), ==, 2);
    g_assert_cmpstr(document_asset(main_window_document(window))->name, ==, "Precious");
    g_assert_cmpint(count_drafts(2), ==, 1);

    gui_keys("<Control>w");
    gui_answer("Discard");
    gui_wait_until(count_drafts(2) == 0);
}

static void test_several_windows_and_their_files(void)
{
    tool_run("new a.gravedit");
    tool_run("convert a.gravedit before.gravedit");
    GtkWindow *first = GTK_WINDOW(gui_open("a.gravedit"));
    gui_keys("<Control>d");
    GtkWindow *second = GTK_WINDOW(gui_open_template("gravitoid"));
    gui_keys("<Control>d <Control>d");
    gui_wait_until(count_drafts(2) == 1 && count_drafts(3) == 1);
    gui_settle();
    gtk_window_destroy(first);
    gtk_window_destroy(second);
    g_assert_true(scratch_same("a.gravedit", "before.gravedit"));

    start_again();
    gui_answer("Recover");
    for (int left = 2; left > 0; left--) {
        gui_wait_until(gtk_widget_get_mapped(GTK_WIDGET(gui_top_window())));
        const bool has_file = count_rooms(gui_top_window()) == 2;
        gui_keys("<Control>w");
        gui_answer(has_file ? "Save" : "Discard");
    }
    gui_wait_until(count_drafts(2) == 0 && count_drafts(3) == 0);
    g_autoptr(Project) saved = project_load("a.gravedit", NULL);
    g_assert_cmpint(project_count(saved, ASSET_ROOM), ==, 2);
}

static void test_file_changed_outside(void)
{
    tool_run("new a.gravedit");
    scratch_write_text("a.room", "title: Theirs");
    MainWindow *window = gui_open("a.gravedit");
    tool_run("import a.gravedit a.room");
    gui_wait_until(count_rooms(window) == 2);
    g_assert_false(document_is_modified(main_window_document(window)));

    scratch_write_text("a.gravedit", "{\n<<<<<<< HEAD\n");
    gui_wait_until(gui_shows_text(gui_top_window(), "line 2: a merge conflict"));
    gui_answer("Close");
    g_assert_cmpint(count_rooms(window), ==, 2);

    gui_keys("<Control>d");
    tool_run("convert a.room a.gravedit");
    gui_answer("Reload");
    g_assert_cmpint(count_rooms(window), ==, 1);
    gui_keys("<Control>z");
    g_assert_cmpint(count_rooms(window), ==, 3);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/recovery/kill", test_untitled_project_survives_a_kill);
    gui_add_test("/recovery/several-windows", test_several_windows_and_their_files);
    gui_add_test("/recovery/changed-outside", test_file_changed_outside);
    return gui_run();
}
