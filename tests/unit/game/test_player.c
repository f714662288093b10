/* gravplay from the title to the high scores, through its controls. */
#include <glib.h>

#include "engine/room/view/room_palette.h"
#include "player/controls.h"
#include "player/pages.h"
#include "scratch.h"

static Rooms rooms;
static Arcade arcade;
static Tour *const tour = &arcade.tour;
static Controls controls;

/* Left alone, the first room is won and the second is lost. Each test has its own shelf. */
static void open_arcade(void)
{
    g_autofree char *shelf = g_get_current_dir();
    g_setenv("XDG_DATA_HOME", shelf, true);
    rooms.count = 2;
    rooms.list[0] = rooms.list[1] = room_empty();
    rooms.list[0].bricks[cell_index(cell_make(2, 4, 2))] = brick_make(BRICK_PLAIN, 4, false);
    rooms.list[1].holes[WALL_BOTTOM][2][2] = 1;
    arcade_open(&arcade, &rooms);
}

static void start_tour(void)
{
    open_arcade();
    arcade_try_room(&arcade, 0, false);
}

/* The sanitizers watch every page being drawn. */
static void let_pass(int tenths_of_a_second)
{
    static uint8_t pixels[GAME_WIDTH * GAME_HEIGHT];
    while (tenths_of_a_second--) {
        arcade_advance(&arcade, 0.1);
        memset(pixels, INDEX_TRANSPARENT, sizeof pixels);
        pages_draw(&arcade, &(Surface){pixels, GAME_WIDTH, GAME_HEIGHT});
        g_assert_null(memchr(pixels, INDEX_TRANSPARENT, sizeof pixels));
    }
}

static void send_key(SDL_Scancode scancode, bool repeat)
{
    /* On a Russian layout, no key gives a Latin letter. */
    const SDL_Keysym key = {.scancode = scancode, .sym = 0x0437};
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = key}};
    controls_handle(&controls, &event, &arcade);
}

static void press(SDL_Scancode scancode)
{
    send_key(scancode, false);
}

static void type(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    g_strlcpy(event.text.text, text, sizeof event.text.text);
    controls_handle(&controls, &event, &arcade);
}

static void click_choice(int index)
{
    const Rect area = menu_choice(arcade.page, index).area;
    const SDL_MouseButtonEvent press = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = area.x,
                                        .y = area.y};
    controls_handle(&controls, &(SDL_Event){.button = press}, &arcade);
}

static void test_title_to_high_scores(void)
{
    open_arcade();
    let_pass(30);
    const SDL_MouseMotionEvent resting = {SDL_MOUSEMOTION, .x = 160, .y = 100};
    controls_handle(&controls, &(SDL_Event){.motion = resting}, &arcade);
    press(SDL_SCANCODE_RETURN);
    let_pass(30);
    g_assert_cmpint(tour->play.game.state, ==, GAME_WON);
    let_pass(45);
    g_assert_cmpint(tour->current, ==, 1);
    g_assert_cmpint(tour->play.game.state, ==, GAME_LOST);
    let_pass(20);
    g_assert_cmpint(tour->play.game.state, ==, GAME_PLAYING);
    press(SDL_SCANCODE_R);
    g_assert_cmpint(tour->play.game.lives, ==, LIVES_AT_START - 1);
    let_pass(100);
    g_assert_cmpint(arcade.page, ==, PAGE_NAME);

    press(SDL_SCANCODE_M);
    type("Máša ЖЖx");
    press(SDL_SCANCODE_BACKSPACE);
    click_choice(1);
    type("-and-so-on-and-on");
    press(SDL_SCANCODE_RETURN);
    let_pass(1);
    g_assert_cmpint(arcade.page, ==, PAGE_SCORES);

    open_arcade();
    click_choice(1);
    g_assert_true(arcade.switches.is_on[SWITCH_MUSIC]);
    g_assert_null(arcade.scores_note);
    g_assert_cmpstr(arcade.scores.rows[0].name, ==,
                    "M\xA0\xA8"
                    "a B-and-s");
    g_assert_cmpuint(arcade.scores.rows[0].points, ==, 1710);
    g_assert_cmpuint(arcade.scores.rows[0].rooms_won, ==, 1);
    press(SDL_SCANCODE_ESCAPE);
    g_assert_false(arcade.has_quit);
    press(SDL_SCANCODE_ESCAPE);
    g_assert_true(arcade.has_quit);
}

static void test_menu(void)
{
    open_arcade();
    click_choice(0);
    press(SDL_SCANCODE_ESCAPE);
    let_pass(30);
    g_assert_cmpuint(tour->play.game.step, ==, 0);
    click_choice(2);
    g_assert_cmpint(tour->current, ==, 1);

    /* No points make no high score. */
    press(SDL_SCANCODE_ESCAPE);
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_SPACE);
    g_assert_cmpint(arcade.page, ==, PAGE_SCORES);
}

static void test_pause(void)
{
    start_tour();
    press(SDL_SCANCODE_P);
    send_key(SDL_SCANCODE_P, true);
    let_pass(10);
    g_assert_cmpuint(tour->play.game.step, ==, 0);

    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 125, .y = 100}};
    click.button.button = SDL_BUTTON_LEFT;
    controls_handle(&controls, &click, &arcade);
    press(SDL_SCANCODE_PERIOD);
    g_assert_cmpint(tour->play.game.pull, ==, WALL_NEAR);

    click.button.button = SDL_BUTTON_RIGHT;
    controls_handle(&controls, &click, &arcade);
    send_key(SDL_SCANCODE_PERIOD, true);
    g_assert_cmpint(tour->play.game.pull, ==, WALL_LEFT);
    g_assert_cmpuint(tour->play.game.step, ==, 2);

    press(SDL_SCANCODE_R);
    g_assert_cmpuint(tour->play.game.step, ==, 0);
    g_assert_true(tour->paused);
}

static void test_keys(void)
{
    const SDL_Scancode keys[WALL_COUNT] = {SDL_SCANCODE_LEFT,     SDL_SCANCODE_RIGHT,
                                           SDL_SCANCODE_UP,       SDL_SCANCODE_DOWN,
                                           SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEUP};
    start_tour();
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        press(keys[wall]);
        g_assert_cmpint(tour->play.wanted, ==, wall);
    }
    press(SDL_SCANCODE_F11);
    press(SDL_SCANCODE_M);
    press(SDL_SCANCODE_ESCAPE);
    g_assert_true(arcade.has_quit);

    open_arcade();
    g_assert_true(arcade.switches.is_on[SWITCH_FULL_SCREEN]);
    g_assert_false(arcade.switches.is_on[SWITCH_MUSIC]);
    g_assert_true(arcade.switches.is_on[SWITCH_EFFECTS]);
}

static void handle_events(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        controls_handle(&controls, &event, &arcade);
}

static void tap(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    handle_events();
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    handle_events();
}

static void push_stick(SDL_Joystick *pad, Sint16 x, Sint16 y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    handle_events();
}

static void play_with(SDL_Joystick *pad)
{
    open_arcade();
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    g_assert_cmpint(tour->play.wanted, ==, WALL_TOP);
    push_stick(pad, 5000, 5000);
    g_assert_cmpint(tour->play.wanted, ==, WALL_TOP);
    push_stick(pad, -30000, 20000);
    g_assert_cmpint(tour->play.wanted, ==, WALL_LEFT);

    tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    push_stick(pad, -29000, 19000);
    g_assert_cmpint(tour->play.wanted, ==, WALL_FAR);
    push_stick(pad, 0, 32767);
    g_assert_cmpint(tour->play.wanted, ==, WALL_BOTTOM);

    tap(pad, SDL_CONTROLLER_BUTTON_START);
    tour->play.game.score = 5;
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    tap(pad, SDL_CONTROLLER_BUTTON_B);
    tap(pad, SDL_CONTROLLER_BUTTON_START);
    g_assert_cmpstr(arcade.scores.rows[arcade.newest_rank].name, ==, "J");
}

static void test_gamepads_come_and_go(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    g_assert_cmpint(SDL_Init(SDL_INIT_GAMECONTROLLER), ==, 0);
    for (int round = 0; round < 2; round++) {
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        handle_events();
        g_assert_nonnull(SDL_GameControllerFromInstanceID(id));

        play_with(SDL_JoystickFromInstanceID(id));
        SDL_JoystickDetachVirtual(device);
        handle_events();
        g_assert_null(SDL_GameControllerFromInstanceID(id));
    }
    SDL_Quit();
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/player/title-to-high-scores", test_title_to_high_scores);
    scratch_add_test("/player/menu", test_menu);
    scratch_add_test("/player/pause", test_pause);
    scratch_add_test("/player/keys", test_keys);
    scratch_add_test("/player/gamepads-come-and-go", test_gamepads_come_and_go);
    return scratch_run();
}
