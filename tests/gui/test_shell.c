#include "editor/shell/asset_row.h"
#include "project/project_file.h"
#include "room_gui.h"
#include "scratch.h"
#include "tool.h"

static const Project *project_of(MainWindow *window)
{
    return document_project(main_window_document(window));
}

static const char *title_at(MainWindow *window, int position)
{
    return project_nth(project_of(window), ASSET_ROOM, position)->name;
}

static GtkWidget *row_named(MainWindow *window, const char *name)
{
    return gtk_widget_get_ancestor(gui_find_text(gui_find_id(window, "assets"), name),
                                   GRAVEDIT_TYPE_ASSET_ROW);
}

static MainWindow *open_rooms(const char *titles)
{
    g_auto(GStrv) names = g_strsplit(titles, " ", -1);
    for (GStrv name = names; *name; name++) {
        g_autofree char *text = g_strconcat("title: ", *name, NULL);
        scratch_write_text("one.room", text);
        tool_run("import rooms.gravedit one.room");
    }
    return gui_open("rooms.gravedit");
}

static void test_list_of_rooms(void)
{
    MainWindow *window = open_rooms("Alpha Beta Gamma");
    GtkWidget *first = row_named(window, "Alpha");
    /* Unhurried, since a drag and drop begins only some time after the press. */
    gui_move(first, (Vec2){20, 20});
    gui_button(GUI_LEFT, true);
    for (int step = 1; step <= 20; step++) {
        g_usleep(10000);
        gui_move(first, (Vec2){20, 20 + 2.3 * gtk_widget_get_height(first) * step / 20});
    }
    gui_button(GUI_LEFT, false);
    gui_wait_until(g_str_equal(title_at(window, 2), "Alpha"));

    gui_click(row_named(window, "Beta"));
    gui_keys("<Control>d F2");
    gui_type("<b>&");
    gui_keys("Return");
    g_assert_cmpstr(title_at(window, 0), ==, "Beta");
    g_assert_cmpstr(title_at(window, 1), ==, "<b>&");

    gui_click(gui_find_id(row_named(window, "Gamma"), "exported"));
    gui_wait_until(project_room(project_of(window), 2)->draft);
    gui_click(row_named(window, "<b>&"));
    gui_keys("<Shift>Delete");
    g_assert_cmpstr(document_asset(main_window_document(window))->name, ==, "Gamma");
    gui_keys("<Control>z");
    g_assert_cmpstr(document_asset(main_window_document(window))->name, ==, "<b>&");
}

static bool is_plain(GtkWidget *widget)
{
    const Point corner = gui_on_screen(widget, (Vec2){8, 8});
    g_autoptr(GBytes) pixels = gui_grab((Rect){corner.x, corner.y, 32, 32});
    size_t size = 0;
    const uint32_t *words = g_bytes_get_data(pixels, &size);
    return memcmp(words, words + 1, size - sizeof *words) == 0;
}

static void test_rows_are_painted_as_they_come_into_sight(void)
{
    MainWindow *window = open_rooms("A B C D E F G H I J K L M N Omega");
    GtkWidget *thumbnail = gui_find_id(row_named(window, "Omega"), "thumbnail");
    GtkAdjustment *scroll =
        gtk_scrolled_window_get_vadjustment(gui_find_id(gui_find_id(window, "assets"), "scroller"));
    g_assert_cmpint(gui_on_screen(thumbnail, (Vec2){0, 0}).y, >, 720);
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
    gui_settle();
    gui_settle();
    g_assert_false(is_plain(thumbnail));
}

static void test_problem_leads_to_its_place_and_fix(void)
{
    MainWindow *window = open_rooms("Alpha Beta");
    const Spot start = {gui_room(window)->start, WALL_NONE};
    gui_click_spot(window, start, GUI_LEFT);
    gui_click(row_named(window, "Beta"));
    gui_click(gui_find_text(window, "2 problems"));
    gui_click(gui_find_text(window, "starts inside a brick"));
    g_assert_cmpstr(document_asset(main_window_document(window))->name, ==, "Alpha");
    g_assert_true(gui_session(window)->aim.is_set &&
                  spot_equal(gui_session(window)->aim.spot, start));

    gui_click(gui_find_text(window, "Remove Brick"));
    gui_wait_until(!gui_shows_text(window, "starts inside a brick"));
    g_assert_true(brick_is_empty(room_brick(gui_room(window), start.cell)));
}

static void test_every_way_out_asks(void)
{
    MainWindow *window = open_rooms("Alpha");
    gui_click_face(window, cell_make(3, 5, 2), WALL_BOTTOM);
    gui_keys("<Control>q");
    gui_answer("Cancel");
    gui_keys("<Control>n");
    g_assert_true(gui_top_window() != GTK_WINDOW(window));
    gui_keys("<Control>w");
    g_assert_true(gui_top_window() == GTK_WINDOW(window));
    gui_keys("<Control>w");
    gui_answer("Save");
    g_assert_null(gui_top_window());
    g_autoptr(Project) saved = project_load("rooms.gravedit", NULL);
    g_assert_cmpint(room_count_breakable(&project_room(saved, 0)->room), ==, 1);
}

static void test_saving_in_mid_drag_and_over_a_newer_file(void)
{
    MainWindow *window = open_rooms("Alpha");
    gui_move(gui_find_id(window, "view"), gui_face_point(window, cell_make(3, 5, 2), WALL_BOTTOM));
    gui_button(GUI_LEFT, true);
    gui_keys("<Control>s");
    gui_button(GUI_LEFT, false);
    g_autoptr(Project) saved = project_load("rooms.gravedit", NULL);
    g_assert_cmpint(room_count_breakable(&project_room(saved, 0)->room), ==, 1);

    gui_click_face(window, cell_make(0, 2, 2), WALL_LEFT);
    tool_run("import rooms.gravedit one.room");
    gui_answer("Cancel");
    gui_keys("<Control>s");
    gui_wait_until(gui_shows_text(gui_top_window(), "Replace “rooms.gravedit”?"));
    gui_answer("Cancel");
    g_autoptr(Project) kept = project_load("rooms.gravedit", NULL);
    g_assert_cmpint(project_count(kept, ASSET_ROOM), ==, 2);
}

static void test_other_files_are_never_saved_over(void)
{
    tool_run("new a.gravedit");
    tool_run("convert a.gravedit rooms.dat");
    tool_run("convert a.gravedit same.dat");
    MainWindow *window = gui_open("rooms.dat");
    gui_click_face(window, cell_make(0, 2, 2), WALL_LEFT);
    gui_keys("<Control>s");
    gui_choose_file("other.dat");
    g_assert_true(scratch_same("rooms.dat", "same.dat"));
    g_assert_true(scratch_exists("other.dat.gravedit"));
}

static void test_damaged_file_loses_nothing(void)
{
    MainWindow *window = open_rooms("Alpha");
    tool_run("convert rooms.gravedit good.dat");
    g_autoptr(GBytes) whole = scratch_read("good.dat");
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, 100);
    scratch_write("bad.dat", cut);
    gui_keys("<Control>i");
    gui_choose_file("bad.dat");
    g_assert_true(gui_shows_text(gui_top_window(), "room 1, offset"));
    gui_answer("Close");
    g_assert_cmpstr(title_at(window, 0), ==, "Alpha");
    g_assert_false(document_is_modified(main_window_document(window)));
}

static void test_export_as_and_outside_the_folder(void)
{
    g_assert_cmpint(g_mkdir_with_parents("in", 0700), ==, 0);
    tool_run("new in/a.gravedit");
    tool_run("convert in/a.gravedit outside.dat --remember");
    g_assert_cmpint(rename("outside.dat", "stored.dat"), ==, 0);
    gui_open("in/a.gravedit");
    gui_keys("<Control>e");
    gui_answer("Cancel");
    g_assert_false(scratch_exists("outside.dat"));

    gui_keys("<Control><Shift>e");
    GtkWindow *dialog = gui_top_window();
    gui_find_text(dialog, "715 bytes");
    gui_click(gui_find_type(dialog, GTK_TYPE_SWITCH));
    gui_wait_until(!gui_shows_text(dialog, "715 bytes"));
    gui_click(gui_find_id(dialog, "export_button"));
    gui_choose_file("packed.dat");
    tool_run("convert stored.dat expected.dat --compress");
    g_assert_true(scratch_same("packed.dat", "expected.dat"));
}

static void test_export_on_save(void)
{
    tool_run("new a.gravedit");
    tool_run("convert a.gravedit rooms.dat --remember");
    tool_run("convert a.gravedit other.dat --remember");
    MainWindow *window = gui_open("a.gravedit");
    gui_keys("<Control><Shift>p");
    gui_type("list exports");
    gui_keys("Return");
    gui_click(gui_find_text(gui_top_window(), "On Save"));
    gui_keys("Escape");
    gui_click_face(window, cell_make(0, 2, 2), WALL_LEFT);
    gui_keys("<Control>s");
    tool_run("convert a.gravedit expected.dat");
    g_assert_true(scratch_same("rooms.dat", "expected.dat"));
    g_assert_false(scratch_same("other.dat", "expected.dat"));
}

static void test_welcome_and_command_search(void)
{
    gtk_window_destroy(GTK_WINDOW(open_rooms("Alpha")));
    MainWindow *window = gui_open(NULL);
    gui_click(gui_find_text(gui_find_id(window, "recent"), "rooms.gravedit"));
    gui_wait_until(main_window_page(window));
    gui_keys("<Control><Shift>p");
    gui_type("mirror top");
    gui_keys("Return");
    g_assert_true(gui_session(window)->mirror[AXIS_Y]);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/shell/list-of-rooms", test_list_of_rooms);
    gui_add_test("/shell/rows-in-sight", test_rows_are_painted_as_they_come_into_sight);
    gui_add_test("/shell/problems", test_problem_leads_to_its_place_and_fix);
    gui_add_test("/shell/every-way-out-asks", test_every_way_out_asks);
    gui_add_test("/shell/saving", test_saving_in_mid_drag_and_over_a_newer_file);
    gui_add_test("/shell/other-files", test_other_files_are_never_saved_over);
    gui_add_test("/shell/damaged-file", test_damaged_file_loses_nothing);
    gui_add_test("/shell/export-as", test_export_as_and_outside_the_folder);
    gui_add_test("/shell/export-on-save", test_export_on_save);
    gui_add_test("/shell/welcome", test_welcome_and_command_search);
    return gui_run();
}
