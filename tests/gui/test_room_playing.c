#include "editor/widgets/paint.h"
#include "room_gui.h"
#include "scratch.h"
#include "tool.h"

static const Game *game_of(MainWindow *window)
{
    return &gui_session(window)->playback.play.game;
}

static void test_build_play_undo_save_reopen_export(void)
{
    MainWindow *window = gui_open_empty_room();
    Document *document = main_window_document(window);
    gui_click_face(window, cell_make(2, 5, 2), WALL_BOTTOM);
    const Room built = *gui_room(window);

    gui_keys("F5");
    gui_wait_until(game_of(window)->state == GAME_WON);
    gui_keys("Escape");
    g_assert_true(room_equal(gui_room(window), &built));

    gui_click_face(window, cell_make(4, 5, 1), WALL_BOTTOM);
    g_assert_false(room_equal(gui_room(window), &built));
    gui_keys("<Control>z <Control>s");
    gui_choose_file("mine");
    g_assert_false(document_is_modified(document));
    gui_keys("<Control>w");
    g_assert_null(gui_top_window());

    window = gui_open(NULL);
    gui_keys("<Control>o");
    gui_choose_file("mine.gravedit");
    g_assert_true(room_equal(gui_room(window), &built));
    gui_keys("<Control>e");
    gui_choose_file("rooms.dat");
    tool_run("convert mine.gravedit expected.dat");
    g_assert_true(scratch_same("rooms.dat", "expected.dat"));

    /* The second time, it does not ask; and the project passes that on to gravtool. */
    gui_click_face(window, cell_make(4, 5, 1), WALL_BOTTOM);
    gui_keys("<Control>e <Control>s");
    g_assert_false(scratch_same("rooms.dat", "expected.dat"));
    g_assert_cmpint(rename("rooms.dat", "expected.dat"), ==, 0);
    tool_run("build mine.gravedit");
    g_assert_true(scratch_same("rooms.dat", "expected.dat"));
}

static void test_editing_a_running_game(void)
{
    MainWindow *window = gui_open_template("gravitoid");
    gui_keys("F5 p <Shift>F5 period period");
    g_assert_cmpuint(game_of(window)->step, ==, 2);
    g_assert_false(document_is_modified(main_window_document(window)));

    const Spot far_off = {cell_make(5, 0, 5), WALL_NONE};
    const Spot at_ball = {gui_room(window)->start, WALL_NONE};
    gui_click_spot(window, far_off, GUI_LEFT);
    gui_click_spot(window, at_ball, GUI_LEFT);
    g_assert_true(brick_is_solid(room_brick(&game_of(window)->room, far_off.cell)));
    g_assert_true(brick_is_empty(room_brick(&game_of(window)->room, at_ball.cell)));
    g_assert_cmpuint(game_of(window)->step, ==, 2);

    gui_keys("p");
    gui_wait_until(brick_is_solid(room_brick(&game_of(window)->room, at_ball.cell)));
}

static void test_the_games_sprites_can_be_edited(void)
{
    MainWindow *window = gui_open_template("gravitoid");
    Document *document = main_window_document(window);
    const RoomSession *session = gui_session(window);
    const AssetId room = document_asset(document)->id;
    g_assert_null(art_sprite(&session->sprites->art, SHEET_BALL, 0));

    gui_keys("<Control><Shift>p");
    gui_type("edit the game");
    gui_keys("Return");
    gui_wait_until(g_str_equal(document_asset(document)->name, game_sprite_name(SHEET_BONUSES)));
    document_select(document, room);
    gui_settle();
    g_assert_nonnull(art_sprite(&session->sprites->art, SHEET_BALL, 0));
}

static Point screen_pixel(Rect screen, int x, int y)
{
    const int scale = screen.width / GAME_WIDTH;
    return (Point){screen.x + x * scale + scale / 2, screen.y + y * scale + scale / 2};
}

static void give_inputs(Rect screen)
{
    gui_move_on_screen(screen_pixel(screen, 180, 90));
    gui_button(GUI_RIGHT, true);
    gui_button(GUI_RIGHT, false);
    gui_type("..................................................");
    gui_keys("Down");
    gui_type("..................................................");
    gui_move_on_screen(screen_pixel(screen, 130, 120));
    gui_button(GUI_LEFT, true);
    gui_button(GUI_LEFT, false);
    gui_type("..................................................");
}

/* One word for each of the game's pixels. */
static GBytes *grab_game(Rect screen)
{
    g_autoptr(GBytes) scaled = gui_grab(screen);
    const uint32_t *words = g_bytes_get_data(scaled, NULL);
    const int scale = screen.width / GAME_WIDTH;
    uint32_t *pixels = g_new(uint32_t, GAME_WIDTH * GAME_HEIGHT);
    for (int y = 0; y < GAME_HEIGHT; y++) {
        for (int x = 0; x < GAME_WIDTH; x++)
            pixels[y * GAME_WIDTH + x] = words[(y * screen.width + x) * scale];
    }
    return g_bytes_new_take(pixels, sizeof *pixels * GAME_WIDTH * GAME_HEIGHT);
}

static bool screen_shows(Rect screen, GBytes *picture)
{
    g_autoptr(GBytes) shown = grab_game(screen);
    return g_bytes_equal(shown, picture);
}

static void test_gravplay_gives_the_same_pixels(void)
{
    MainWindow *window = gui_open_template("tower");
    gui_keys("F5 p <Shift>F5");
    GtkWidget *game = gui_find_id(window, "game");
    const graphene_rect_t fit = paint_fit(game, GAME_WIDTH, GAME_HEIGHT);
    const Point corner = gui_on_screen(game, (Vec2){fit.origin.x, fit.origin.y});
    const Rect preview = {corner.x, corner.y, (int)fit.size.width, (int)fit.size.height};
    g_assert_cmpint(preview.width, ==, 2 * GAME_WIDTH);
    gui_move_on_screen((Point){0, 0});
    g_autoptr(GBytes) at_start = grab_game(preview);
    give_inputs(preview);
    g_assert_cmpuint(game_of(window)->step, ==, 150);
    g_autoptr(GBytes) at_end = grab_game(preview);
    g_assert_false(g_bytes_equal(at_start, at_end));
    gtk_window_destroy(GTK_WINDOW(window));
    gui_move_on_screen((Point){0, 0});

    tool_run("new tower.gravedit --template tower");
    tool_run("convert tower.gravedit rooms.dat");
    g_autoptr(GSubprocess) player =
        g_subprocess_new(0, NULL, g_getenv("GRAVPLAY"), "--paused", "rooms.dat", NULL);
    const Rect played = {160, 60, 3 * GAME_WIDTH, 3 * GAME_HEIGHT};
    gui_wait_until(screen_shows(played, at_start));
    gui_keys_follow_pointer(true);
    give_inputs(played);
    gui_wait_until(screen_shows(played, at_end));
    gui_keys("Escape");
    gui_keys_follow_pointer(false);
    g_assert_true(g_subprocess_wait_check(player, NULL, NULL));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/playing/whole-job", test_build_play_undo_save_reopen_export);
    gui_add_test("/playing/editing-a-running-game", test_editing_a_running_game);
    gui_add_test("/playing/the-games-sprites", test_the_games_sprites_can_be_edited);
    gui_add_test("/playing/same-pixels", test_gravplay_gives_the_same_pixels);
    return gui_run();
}
