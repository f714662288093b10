/* The window, which shows the game's screen at the largest whole-number scale that fits. */
#pragma once

#include <SDL.h>

#include "engine/gfx/surface.h"
#include "engine/room/view/camera.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Palette palette;
} Screen;

/* On failure SDL_GetError() says why. Either way, the screen is to be closed. */
bool screen_open(Screen *screen, const char *title, const Palette *palette);
void screen_close(Screen *screen);

/* `picture` is GAME_WIDTH × GAME_HEIGHT. */
void screen_show(Screen *screen, const Surface *picture, const char *title);

void screen_toggle_full(Screen *screen);
