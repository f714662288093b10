#include "player/controls.h"

#include <stdlib.h>

enum { STICK_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 2 };

/* By a key's place and not its letter, so that every layout has them all. */
static const Command key_commands[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_LEFT] = COMMAND_LEFT,     [SDL_SCANCODE_RIGHT] = COMMAND_RIGHT,
    [SDL_SCANCODE_UP] = COMMAND_UP,         [SDL_SCANCODE_DOWN] = COMMAND_DOWN,
    [SDL_SCANCODE_PAGEDOWN] = COMMAND_NEAR, [SDL_SCANCODE_PAGEUP] = COMMAND_FAR,
    [SDL_SCANCODE_P] = COMMAND_PAUSE,       [SDL_SCANCODE_PERIOD] = COMMAND_STEP,
    [SDL_SCANCODE_R] = COMMAND_RESTART,     [SDL_SCANCODE_N] = COMMAND_SKIP,
    [SDL_SCANCODE_M] = COMMAND_MUSIC,       [SDL_SCANCODE_S] = COMMAND_EFFECTS,
    [SDL_SCANCODE_H] = COMMAND_SHARP,       [SDL_SCANCODE_F11] = COMMAND_FULL_SCREEN,
    [SDL_SCANCODE_RETURN] = COMMAND_CHOOSE, [SDL_SCANCODE_KP_ENTER] = COMMAND_CHOOSE,
    [SDL_SCANCODE_SPACE] = COMMAND_CHOOSE,  [SDL_SCANCODE_BACKSPACE] = COMMAND_ERASE,
    [SDL_SCANCODE_ESCAPE] = COMMAND_BACK,
};

static const Command button_commands[UINT8_MAX + 1] = {
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = COMMAND_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = COMMAND_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = COMMAND_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = COMMAND_DOWN,
    [SDL_CONTROLLER_BUTTON_A] = COMMAND_NEAR,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = COMMAND_NEAR,
    [SDL_CONTROLLER_BUTTON_Y] = COMMAND_FAR,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = COMMAND_FAR,
    [SDL_CONTROLLER_BUTTON_START] = COMMAND_MENU,
    [SDL_CONTROLLER_BUTTON_BACK] = COMMAND_RESTART,
};

static Command key_command(const SDL_KeyboardEvent *key, const Arcade *arcade)
{
    const Command command = key_commands[key->keysym.scancode];
    const bool repeats =
        command_is_direction(command) || command == COMMAND_STEP || command == COMMAND_ERASE;
    const bool is_text =
        key->keysym.scancode <= SDL_SCANCODE_Z || key->keysym.scancode == SDL_SCANCODE_SPACE;
    return (key->repeat && !repeats) || (is_text && arcade->page == PAGE_NAME) ? COMMAND_NONE
                                                                               : command;
}

static Command button_command(Uint8 button, const Arcade *arcade)
{
    if (arcade->page != PAGE_GAME && button == SDL_CONTROLLER_BUTTON_A)
        return COMMAND_CHOOSE;
    if (arcade->page != PAGE_GAME && button == SDL_CONTROLLER_BUTTON_B)
        return arcade->page == PAGE_NAME ? COMMAND_ERASE : COMMAND_MENU;
    return button_commands[button];
}

static Command stick_direction(SDL_GameController *pad)
{
    const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    if (abs(x) < STICK_THRESHOLD && abs(y) < STICK_THRESHOLD)
        return COMMAND_NONE;
    if (abs(x) > abs(y))
        return x < 0 ? COMMAND_LEFT : COMMAND_RIGHT;
    return y < 0 ? COMMAND_UP : COMMAND_DOWN;
}

static Command stick_command(Controls *controls, SDL_JoystickID pad)
{
    const Command before = controls->stick;
    controls->stick = stick_direction(SDL_GameControllerFromInstanceID(pad));
    return controls->stick == before ? COMMAND_NONE : controls->stick;
}

static void click(Arcade *arcade, const SDL_MouseButtonEvent *press)
{
    arcade_point(arcade, (Point){press->x, press->y});
    if (press->button == SDL_BUTTON_LEFT)
        arcade_click(arcade, CLICK_FRONT_WALL);
    else if (press->button == SDL_BUTTON_RIGHT)
        arcade_click(arcade, CLICK_BACK_WALL);
}

/* SDL has already turned the window's pixels into the game's. */
void controls_handle(Controls *controls, const SDL_Event *event, Arcade *arcade)
{
    switch (event->type) {
    case SDL_QUIT:
        arcade_obey(arcade, COMMAND_QUIT);
        break;
    case SDL_KEYDOWN:
        arcade_obey(arcade, key_command(&event->key, arcade));
        break;
    case SDL_TEXTINPUT:
        arcade_type(arcade, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        arcade_point(arcade, (Point){event->motion.x, event->motion.y});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            arcade_point(arcade, (Point){-1, -1});
        break;
    case SDL_MOUSEBUTTONDOWN:
        click(arcade, &event->button);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        arcade_obey(arcade, button_command(event->cbutton.button, arcade));
        break;
    case SDL_CONTROLLERAXISMOTION:
        arcade_obey(arcade, stick_command(controls, event->caxis.which));
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    default:
        break;
    }
}
