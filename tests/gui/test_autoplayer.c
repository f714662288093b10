#include "analysis/autoplay/generator.h"
#include "editor/shell/asset_row.h"
#include "editor/widgets/paint.h"
#include "formats/picture/gif_codec.h"
#include "room_gui.h"
#include "scratch.h"
#include "tool.h"

static const Spot ABOVE_START = {{.along = {2, 0, 2}}, WALL_NONE};

static void wait_for_autoplayer(MainWindow *window)
{
    gui_wait_until(autoplayer_is_idle(autoplayer_of(main_window_document(window))));
    gui_settle();
}

static void choose_from_menu(MainWindow *window, const char *label)
{
    GtkMenuButton *button = gui_find_id(window, "autoplayer_button");
    gui_click(button);
    gui_wait_until(gtk_widget_get_mapped(GTK_WIDGET(gtk_menu_button_get_popover(button))));
    gui_click(gui_find_text(gtk_menu_button_get_popover(button), label));
}

static const char *badge_of(MainWindow *window, int position)
{
    GtkWidget *list = gtk_widget_get_parent(gui_find_type(window, GRAVEDIT_TYPE_ASSET_ROW));
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(list), position);
    return gtk_inscription_get_text(gui_find_id(row, "badge_text"));
}

/* The first room is won by a pull towards the top, and the second has nothing to break. */
static MainWindow *open_two_rooms(void)
{
    scratch_write_text("up.room", "title: Up\nslice 2\n. . 7 . . .\n. . . . . .\n. . . . . .\n"
                                  ". . . . . .\n. . . . . .\n. . . . . .\n");
    scratch_write_text("bare.room", "title: Bare");
    tool_run("import p.gravedit up.room");
    tool_run("import p.gravedit bare.room");
    MainWindow *window = gui_open("p.gravedit");
    wait_for_autoplayer(window);
    return window;
}

static void test_badges_and_chart(void)
{
    MainWindow *window = open_two_rooms();
    g_assert_true(g_str_has_prefix(badge_of(window, 0), "Won in "));
    g_assert_cmpstr(badge_of(window, 1), ==, "Cannot be won");
    g_assert_false(document_is_modified(main_window_document(window)));

    /* A version that has been tried is not tried again. */
    const Verdict *first = gui_session(window)->verdict;
    gui_click_spot(window, ABOVE_START, GUI_RIGHT);
    gui_wait_until(g_str_equal(badge_of(window, 0), "Cannot be won"));
    g_assert_true(gui_shows_text(gui_find_id(window, "verdict"), "There is nothing to break"));
    gui_keys("<Control>z");
    g_assert_true(gui_session(window)->verdict == first);

    choose_from_menu(window, "Difficulty of All Rooms");
    gui_wait_until(gui_top_window() != GTK_WINDOW(window));
    gui_wait_until(gui_shows_text(gui_top_window(), "1.0"));
    gui_click(gui_find_text(gui_top_window(), "Bare"));
    g_assert_cmpstr(document_asset(main_window_document(window))->name, ==, "Bare");
}

static void test_watch_scrub_keep_and_save(void)
{
    MainWindow *window = open_two_rooms();
    const Playback *playback = &gui_session(window)->playback;
    choose_from_menu(window, "Watch the Replay");
    gui_wait_until(playback->play.game.state == GAME_WON);
    GtkWidget *game = gui_find_id(window, "game");
    g_assert_cmpfloat(paint_fit(game, GAME_WIDTH, GAME_HEIGHT).size.height, ==, 2 * GAME_HEIGHT);

    gui_click(gui_find_id(window, "scrubber"));
    g_assert_true(playback->is_paused);
    g_assert_cmpfloat_with_epsilon(playback->play.game.step, playback->replay_steps / 2.0, 3);
    g_assert_cmpint(playback->play.game.pull, ==, WALL_TOP);

    gui_click(gui_find_action(window, "room.keep-replay"));
    g_assert_true(replay_equal(gui_session(window)->asset->replay, playback->replay));
    gui_click(gui_find_action(window, "room.save-gif"));
    gui_choose_file("up.gif");
    gui_wait_until(scratch_exists("up.gif"));
    g_autoptr(GBytes) gif = scratch_read("up.gif");
    g_autoptr(Picture) picture = picture_new();
    g_assert_true(gif_decode(gif, picture, NULL));
    g_assert_cmpint(picture_count(picture), >, playback->replay_steps / STEPS_PER_TICK);

    gui_click_spot(window, (Spot){cell_make(5, 5, 5), WALL_NONE}, GUI_LEFT);
    g_assert_false(playback->is_watching);
}

static void test_own_win(void)
{
    MainWindow *window = open_two_rooms();
    const RoomSession *session = gui_session(window);
    gui_keys("F5 p <Shift>F5 period period period Up p");
    gui_wait_until(session->playback.replay);
    gui_settle();
    gui_click(gui_find_action(window, "room.keep-replay"));
    g_assert_cmpuint(session->asset->replay->count, ==, 1);
    g_assert_cmpuint(session->asset->replay->pulls[0].step, ==, 3);

    /* A win that an edit on the way has helped along is none. */
    gui_keys("p <Shift>F5 Up period period period period period period");
    gui_click(gtk_widget_get_prev_sibling(gui_find_id(window, "gravity")));
    gui_click(gui_find_action(window, "room.pause"));
    gui_wait_until(session->playback.play.game.state == GAME_WON);
    g_assert_null(session->playback.replay);
}

static GBytes *grab_view(MainWindow *window)
{
    const Point corner = gui_on_screen(gui_find_id(window, "view"), (Vec2){260, 80});
    return gui_grab((Rect){corner.x, corner.y, 200, 200});
}

static bool view_shows(MainWindow *window, GBytes *picture)
{
    g_autoptr(GBytes) shown = grab_view(window);
    return g_bytes_equal(shown, picture);
}

static void test_heat_map(void)
{
    MainWindow *window = open_two_rooms();
    choose_from_menu(window, "Where Balls Are Lost");
    g_autoptr(GBytes) cold = grab_view(window);
    choose_from_menu(window, "Where the Ball Goes");
    gui_wait_until(!view_shows(window, cold));
    g_assert_cmpint(gui_session(window)->viewpoint.heat, ==, HEAT_VISITS);
    g_assert_false(document_is_modified(main_window_document(window)));
}

static void test_generator(void)
{
    MainWindow *window = open_two_rooms();
    choose_from_menu(window, "Generate Rooms…");
    gui_wait_until(gui_top_window() != GTK_WINDOW(window));
    gui_settle();
    GtkWindow *dialog = gui_top_window();
    gui_click(gui_find_id(dialog, "seed_entry"));
    gui_keys("<Control>a 7 Return");
    GtkWidget *second = gtk_grid_get_child_at(gui_find_id(dialog, "pictures"), 1, 0);
    gui_wait_until(gtk_widget_is_sensitive(second));
    gui_click(second);
    gui_click(gui_find_id(dialog, "add_button"));

    RoomAsset *expected = generate_room((Recipe){7, SYMMETRY_QUARTERS, 25}, 1, NULL);
    g_assert_true(room_equal(gui_room(window), &expected->room));
    g_assert_true(replay_equal(gui_session(window)->asset->replay, expected->replay));
    asset_unref(&expected->asset);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/autoplayer/badges-and-chart", test_badges_and_chart);
    gui_add_test("/autoplayer/watch-scrub-keep-save", test_watch_scrub_keep_and_save);
    gui_add_test("/autoplayer/own-win", test_own_win);
    gui_add_test("/autoplayer/heat-map", test_heat_map);
    gui_add_test("/autoplayer/generator", test_generator);
    return gui_run();
}
