/* gravplay's tour of the rooms, and its controls. */
#include <glib.h>

#include "player/controls.h"

static Tour tour;
static Controls controls;

/* Left alone, the first room is won and the second is lost. */
static void start_tour(void)
{
    tour = (Tour){.rooms = {room_empty(), room_empty()}, .room_count = 2};
    tour.rooms[0].bricks[cell_index(cell_make(2, 4, 2))] = brick_make(BRICK_PLAIN, 4, false);
    tour.rooms[1].holes[WALL_BOTTOM][2][2] = 1;
    tour_enter(&tour, 0);
}

static void let_pass(int tenths_of_a_second)
{
    while (tenths_of_a_second--)
        tour_advance(&tour, 0.1);
}

static Command send_key(SDL_Scancode scancode, bool repeat)
{
    /* On a Russian layout, no key gives a Latin letter. */
    const SDL_Keysym key = {.scancode = scancode, .sym = 0x0437};
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = key}};
    return controls_handle(&controls, &event, &tour);
}

static Command press(SDL_Scancode scancode)
{
    return send_key(scancode, false);
}

static void test_rooms_in_order(void)
{
    start_tour();
    let_pass(20);
    g_assert_cmpint(tour.play.game.state, ==, GAME_WON);
    let_pass(30);
    g_assert_cmpint(tour.current, ==, 1);
    g_assert_cmpint(tour.play.game.state, ==, GAME_LOST);
    let_pass(15);
    g_assert_cmpint(tour.current, ==, 1);
    g_assert_cmpint(tour.play.game.state, ==, GAME_PLAYING);

    press(SDL_SCANCODE_N);
    press(SDL_SCANCODE_N);
    press(SDL_SCANCODE_PERIOD);
    let_pass(100);
    g_assert_true(tour_is_finished(&tour));
    g_assert_cmpint(tour.rooms_won, ==, 1);

    press(SDL_SCANCODE_R);
    g_assert_true(tour_is_running(&tour));
    g_assert_cmpint(tour.current, ==, 0);
    g_assert_cmpint(tour.rooms_won, ==, 0);
}

static void test_pause(void)
{
    start_tour();
    press(SDL_SCANCODE_P);
    send_key(SDL_SCANCODE_P, true);
    let_pass(10);
    g_assert_cmpuint(tour.play.game.step, ==, 0);

    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 125, .y = 100}};
    click.button.button = SDL_BUTTON_LEFT;
    controls_handle(&controls, &click, &tour);
    press(SDL_SCANCODE_PERIOD);
    g_assert_cmpint(tour.play.game.pull, ==, WALL_NEAR);

    click.button.button = SDL_BUTTON_RIGHT;
    controls_handle(&controls, &click, &tour);
    send_key(SDL_SCANCODE_PERIOD, true);
    g_assert_cmpint(tour.play.game.pull, ==, WALL_LEFT);
    g_assert_cmpuint(tour.play.game.step, ==, 2);

    press(SDL_SCANCODE_R);
    g_assert_cmpuint(tour.play.game.step, ==, 0);
    g_assert_true(tour.paused);
}

static void test_keys(void)
{
    const SDL_Scancode keys[WALL_COUNT] = {SDL_SCANCODE_LEFT,     SDL_SCANCODE_RIGHT,
                                           SDL_SCANCODE_UP,       SDL_SCANCODE_DOWN,
                                           SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEUP};
    start_tour();
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        press(keys[wall]);
        g_assert_cmpint(tour.play.wanted, ==, wall);
    }
    g_assert_cmpint(press(SDL_SCANCODE_F11), ==, COMMAND_FULL_SCREEN);
    g_assert_cmpint(press(SDL_SCANCODE_ESCAPE), ==, COMMAND_QUIT);
    g_assert_cmpint(press(SDL_SCANCODE_X), ==, COMMAND_NONE);
}

static void handle_events(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        controls_handle(&controls, &event, &tour);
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
    start_tour();
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    g_assert_cmpint(tour.play.wanted, ==, WALL_TOP);
    push_stick(pad, 5000, 5000);
    g_assert_cmpint(tour.play.wanted, ==, WALL_TOP);
    push_stick(pad, -30000, 20000);
    g_assert_cmpint(tour.play.wanted, ==, WALL_LEFT);

    tap(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    push_stick(pad, -29000, 19000);
    g_assert_cmpint(tour.play.wanted, ==, WALL_FAR);
    push_stick(pad, 0, 32767);
    g_assert_cmpint(tour.play.wanted, ==, WALL_BOTTOM);

    tap(pad, SDL_CONTROLLER_BUTTON_START);
    g_assert_true(tour.paused);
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
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/player/rooms-in-order", test_rooms_in_order);
    g_test_add_func("/player/pause", test_pause);
    g_test_add_func("/player/keys", test_keys);
    g_test_add_func("/player/gamepads-come-and-go", test_gamepads_come_and_go);
    return g_test_run();
}
