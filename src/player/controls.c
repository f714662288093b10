#include "player/controls.h"

#include <stdlib.h>

enum { STICK_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 2 };

/* By a key's place and not its letter, so that every layout has them all. */
static const Command key_commands[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_LEFT] = COMMAND_LEFT,       [SDL_SCANCODE_RIGHT] = COMMAND_RIGHT,
    [SDL_SCANCODE_UP] = COMMAND_UP,           [SDL_SCANCODE_DOWN] = COMMAND_DOWN,
    [SDL_SCANCODE_PAGEDOWN] = COMMAND_NEAR,   [SDL_SCANCODE_PAGEUP] = COMMAND_FAR,
    [SDL_SCANCODE_P] = COMMAND_PAUSE,         [SDL_SCANCODE_PERIOD] = COMMAND_STEP,
    [SDL_SCANCODE_R] = COMMAND_RESTART,       [SDL_SCANCODE_N] = COMMAND_SKIP,
    [SDL_SCANCODE_F11] = COMMAND_FULL_SCREEN, [SDL_SCANCODE_ESCAPE] = COMMAND_QUIT,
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
    [SDL_CONTROLLER_BUTTON_START] = COMMAND_PAUSE,
    [SDL_CONTROLLER_BUTTON_BACK] = COMMAND_RESTART,
};

static bool is_steering(Command command)
{
    return command >= COMMAND_LEFT && command <= COMMAND_FAR;
}

static Command key_command(const SDL_KeyboardEvent *key)
{
    const Command command = key_commands[key->keysym.scancode];
    const bool repeats = is_steering(command) || command == COMMAND_STEP;
    return key->repeat && !repeats ? COMMAND_NONE : command;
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

/* SDL has already turned the window's pixels into the game's. */
static void click(Play *play, const SDL_MouseButtonEvent *press)
{
    const Point pixel = {press->x, press->y};
    if (press->button == SDL_BUTTON_LEFT)
        play_click(play, pixel, CLICK_FRONT_WALL);
    else if (press->button == SDL_BUTTON_RIGHT)
        play_click(play, pixel, CLICK_BACK_WALL);
}

static void obey(Command command, Tour *tour)
{
    if (is_steering(command))
        play_steer(&tour->play, (Steer)(command - COMMAND_LEFT));
    else if (command == COMMAND_PAUSE)
        tour->paused = !tour->paused;
    else if (command == COMMAND_STEP)
        tour_step(tour);
    else if (command == COMMAND_RESTART)
        tour_restart(tour);
    else if (command == COMMAND_SKIP)
        tour_skip_room(tour);
}

Command controls_handle(Controls *controls, const SDL_Event *event, Tour *tour)
{
    Command command = COMMAND_NONE;
    switch (event->type) {
    case SDL_QUIT:
        command = COMMAND_QUIT;
        break;
    case SDL_KEYDOWN:
        command = key_command(&event->key);
        break;
    case SDL_MOUSEBUTTONDOWN:
        click(&tour->play, &event->button);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        command = button_commands[event->cbutton.button];
        break;
    case SDL_CONTROLLERAXISMOTION:
        command = stick_command(controls, event->caxis.which);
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
    obey(command, tour);
    return command;
}
