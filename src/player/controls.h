/* What the mouse, the keys and gamepads do. */
#pragma once

#include <SDL.h>

#include "player/tour.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_LEFT, /* these six in the order of Steer */
    COMMAND_RIGHT,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_NEAR,
    COMMAND_FAR,
    COMMAND_PAUSE,
    COMMAND_STEP,
    COMMAND_RESTART,
    COMMAND_SKIP,
    COMMAND_FULL_SCREEN,
    COMMAND_QUIT,
} Command;

/* It starts as zeros. */
typedef struct {
    Command stick; /* where a stick was last pushed, so that its jitter does not steer again */
} Controls;

/* Applies the event to the tour, and opens and closes gamepads as they come and go. Returns the
 * command that the event gave; the last two are left to the caller. */
Command controls_handle(Controls *controls, const SDL_Event *event, Tour *tour);
