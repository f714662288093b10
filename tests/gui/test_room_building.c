#include "project/room/cells.h"
#include "room_gui.h"

static int count_cells(MainWindow *window)
{
    const CellSet occupied = room_occupied_cells(gui_room(window));
    return cell_set_count(&occupied);
}

static Brick brick_at(MainWindow *window, int x, int y, int z)
{
    return room_brick(gui_room(window), cell_make(x, y, z));
}

static void test_add_erase_paint_pick(void)
{
    MainWindow *window = gui_open_empty_room();
    gui_click(gui_find_action(window, "room.colour(7)"));
    gui_click_face(window, cell_make(3, 5, 2), WALL_BOTTOM);
    gui_click_face(window, cell_make(3, 5, 2), WALL_TOP);
    g_assert_true(brick_equal(brick_at(window, 3, 5, 2), brick_make(BRICK_PLAIN, 7, false)));
    g_assert_true(brick_is_solid(brick_at(window, 3, 4, 2)));

    gui_click(gui_find_action(window, "room.type(15)"));
    gui_click(gui_find_action(window, "room.bonus(1)"));
    gui_keys("g");
    gui_click_face(window, cell_make(3, 4, 2), WALL_NEAR);
    g_assert_true(brick_equal(brick_at(window, 3, 4, 2), brick_make(BRICK_UNBREAKABLE, 7, true)));

    gui_keys("t");
    gui_hold(GDK_KEY_Alt_L, true);
    gui_click_face(window, cell_make(3, 5, 2), WALL_NEAR);
    gui_hold(GDK_KEY_Alt_L, false);
    g_assert_cmpint(gui_session(window)->type, ==, BRICK_PLAIN);
    g_assert_cmpint(gui_session(window)->bonus, ==, BONUS_NONE);

    gui_hold(GDK_KEY_Shift_L, true);
    gui_click_face(window, cell_make(3, 4, 2), WALL_NEAR);
    gui_hold(GDK_KEY_Shift_L, false);
    g_assert_cmpint(count_cells(window), ==, 1);
}

static void test_drag_is_one_step_and_never_builds_on_itself(void)
{
    MainWindow *window = gui_open_empty_room();
    const Vec2 there_and_back[] = {
        gui_face_point(window, cell_make(0, 5, 2), WALL_BOTTOM),
        gui_face_point(window, cell_make(5, 5, 2), WALL_BOTTOM),
        gui_face_point(window, cell_make(0, 5, 2), WALL_BOTTOM),
    };
    gui_stroke(gui_find_id(window, "view"), there_and_back, 3, GUI_LEFT);
    for (int x = 0; x < ROOM_SIDE; x++)
        g_assert_true(brick_is_solid(brick_at(window, x, 5, 2)));
    g_assert_cmpint(count_cells(window), ==, ROOM_SIDE);
    gui_keys("<Control>z");
    g_assert_cmpint(count_cells(window), ==, 0);
}

static void test_shapes_and_mirrors(void)
{
    MainWindow *window = gui_open_empty_room();
    gui_keys("u");
    gui_drag_cells(window, cell_make(0, 0, 0), cell_make(1, 2, 1));
    g_assert_cmpint(count_cells(window), ==, 12);
    gui_keys("<Control>z l");
    gui_drag_cells(window, cell_make(0, 0, 0), cell_make(5, 5, 5));
    g_assert_true(brick_is_solid(brick_at(window, 3, 3, 3)));
    g_assert_cmpint(count_cells(window), ==, 6);
    gui_keys("<Control>z f");
    gui_click_face(window, cell_make(3, 5, 2), WALL_BOTTOM);
    g_assert_cmpint(count_cells(window), ==, 36);
    gui_keys("<Control>z b 1 2 3");
    gui_click_spot(window, (Spot){cell_make(0, 1, 2), WALL_NONE}, GUI_LEFT);
    g_assert_true(brick_is_solid(brick_at(window, 5, 4, 3)));
    g_assert_cmpint(count_cells(window), ==, 8);
}

static void test_holes(void)
{
    MainWindow *window = gui_open_empty_room();
    const Spot on_top = grid_spot((Grid){WALL_TOP}, 1, 4);
    gui_click_spot(window, on_top, GUI_LEFT);
    g_assert_cmpint(gui_room(window)->holes[WALL_TOP][1][4], ==, 1);
    gui_click_spot(window, on_top, GUI_RIGHT);
    g_assert_cmpint(gui_room(window)->holes[WALL_TOP][1][4], ==, 0);

    gui_keys("h");
    gui_click_face(window, cell_make(4, 1, 5), WALL_FAR);
    g_assert_cmpint(gui_room(window)->holes[WALL_FAR][1][1], ==, 1);
    gui_hold(GDK_KEY_Control_L, true);
    gui_click_face(window, cell_make(1, 2, 0), WALL_NEAR);
    gui_hold(GDK_KEY_Control_L, false);
    g_assert_cmpint(gui_room(window)->holes[WALL_NEAR][2][1], ==, 1);
    g_assert_cmpint(count_cells(window), ==, 0);
}

static void test_cutaway_reaches_the_inside(void)
{
    MainWindow *window = gui_open_empty_room();
    gui_keys("u");
    gui_drag_cells(window, cell_make(0, 0, 0), cell_make(5, 5, 5));
    g_assert_cmpint(count_cells(window), ==, ROOM_CELLS);
    gui_keys("b r k k");
    gui_click_face(window, cell_make(3, 3, 2), WALL_NEAR);
    g_assert_true(brick_is_empty(brick_at(window, 3, 3, 2)));
    g_assert_cmpint(count_cells(window), ==, ROOM_CELLS - 1);
}

static void test_view_moves_and_clicks_still_land(void)
{
    MainWindow *window = gui_open_empty_room();
    GtkWidget *view = gui_find_id(window, "view");
    const Viewpoint before = gui_session(window)->viewpoint;
    gui_drag(view, (Vec2){100, 100}, (Vec2){220, 130}, GUI_RIGHT);
    gui_drag(view, (Vec2){100, 100}, (Vec2){140, 80}, GUI_MIDDLE);
    const Vec2 under_pointer = gui_face_point(window, cell_make(2, 5, 3), WALL_BOTTOM);
    gui_click_at(view, under_pointer, GUI_WHEEL_UP);
    const Viewpoint after = gui_session(window)->viewpoint;
    g_assert_true(after.yaw < before.yaw && after.pitch > before.pitch && after.zoom > before.zoom);

    gui_click_at(view, under_pointer, GUI_LEFT);
    g_assert_true(brick_is_solid(brick_at(window, 2, 5, 3)));
    gui_keys("<Control>z");
    g_assert_cmpfloat(gui_session(window)->viewpoint.yaw, ==, after.yaw);
}

static void test_keyboard_alone(void)
{
    MainWindow *window = gui_open_template("empty");
    gui_keys("<Control>t Return u Right Return Right Down Page_Up Return");
    g_assert_cmpint(count_cells(window), ==, 1 + 8);
    gui_keys("Page_Up Page_Up Page_Up b Return");
    g_assert_cmpint(gui_room(window)->holes[WALL_LEFT][3][4], ==, 1);
    gui_keys("<Control>a <Control>Left <Control>Left <Control>Left");
    g_assert_true(brick_is_solid(brick_at(window, 0, 2, 2)));
    gui_keys("Escape <Shift>x");
    g_assert_true(brick_is_solid(brick_at(window, 5, 2, 2)));
    g_assert_cmpint(gui_room(window)->start.x, ==, 3);
    g_assert_cmpint(gui_room(window)->holes[WALL_RIGHT][3][1], ==, 1);
}

static void test_selection_moves_and_pastes_between_windows(void)
{
    MainWindow *window = gui_open_empty_room();
    gui_drag_cells(window, cell_make(0, 5, 0), cell_make(1, 5, 0));
    gui_keys("m");
    gui_drag_cells(window, cell_make(0, 4, 0), cell_make(2, 5, 0));
    gui_drag_cells(window, cell_make(0, 5, 0), cell_make(2, 3, 4));
    g_assert_true(brick_is_solid(brick_at(window, 3, 3, 4)));
    gui_keys("<Control>x");
    g_assert_cmpint(count_cells(window), ==, 0);

    MainWindow *other = gui_open_empty_room();
    gui_keys("<Control>v");
    gui_wait_until(count_cells(other) == 2);
    gui_keys("z");
    g_assert_true(brick_is_solid(brick_at(other, 2, 4, 4)));
}

static void test_slider_drag_is_one_step(void)
{
    MainWindow *window = gui_open_empty_room();
    const float gravity = gui_room(window)->gravity;
    const Vec3 fallen = gui_session(window)->path[20];
    GtkWidget *slider = gtk_widget_get_prev_sibling(gui_find_id(window, "gravity"));
    const double middle = gtk_widget_get_height(slider) / 2.0;
    gui_drag(slider, (Vec2){40, middle}, (Vec2){100, middle}, GUI_LEFT);
    g_assert_cmpfloat(gui_room(window)->gravity, >, 500);
    g_assert_cmpfloat(gui_session(window)->path[20].y, >, fallen.y);
    gui_keys("<Control>z");
    g_assert_cmpfloat(gui_room(window)->gravity, ==, gravity);
}

static void test_typing_a_title_works_no_tool(void)
{
    MainWindow *window = gui_open_empty_room();
    gui_click(gui_find_id(main_window_page(window), "title"));
    gui_keys("<Control>a");
    gui_type("Grim box 123");
    g_assert_cmpstr(document_asset(main_window_document(window))->name, ==, "Grim box 123");
    g_assert_cmpint(gui_session(window)->tool, ==, ROOM_TOOL_ADD);
    g_assert_false(gui_session(window)->mirror[AXIS_X]);
    gui_keys("<Control>z");
    g_assert_cmpstr(document_asset(main_window_document(window))->name, ==, "Room 1");
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/building/add-erase-paint-pick", test_add_erase_paint_pick);
    gui_add_test("/building/drag", test_drag_is_one_step_and_never_builds_on_itself);
    gui_add_test("/building/shapes-and-mirrors", test_shapes_and_mirrors);
    gui_add_test("/building/holes", test_holes);
    gui_add_test("/building/cutaway", test_cutaway_reaches_the_inside);
    gui_add_test("/building/view", test_view_moves_and_clicks_still_land);
    gui_add_test("/building/keyboard", test_keyboard_alone);
    gui_add_test("/building/selection", test_selection_moves_and_pastes_between_windows);
    gui_add_test("/building/slider", test_slider_drag_is_one_step);
    gui_add_test("/building/title", test_typing_a_title_works_no_tool);
    return gui_run();
}
