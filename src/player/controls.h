/* What the mouse, the keys and gamepads do. */
#pragma once

#include <SDL.h>

#include "player/arcade.h"

/* It starts as zeros. */
typedef struct {
    Command stick; /* where a stick was last pushed, so that its jitter does not steer again */
} Controls;

/* Applies the event, and opens and closes gamepads as they come and go. */
void controls_handle(Controls *controls, const SDL_Event *event, Arcade *arcade);
