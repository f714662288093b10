/* The window, which shows the game's screen at the largest whole-number scale that fits. */
#pragma once

#include <SDL.h>

#include "engine/gfx/surface.h"
#include "engine/room/view/camera.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Point size; /* of the game's screen */
    Surface picture;
    Palette palette;
    bool is_full;
} Screen;

/* It starts SDL, and closing ends that. On failure SDL_GetError() says why.
 * Either way, the screen is to be closed. */
bool screen_open(Screen *screen, const char *title, const Palette *palette, Point size);
void screen_set_size(Screen *screen, Point size);
void screen_close(Screen *screen);

/* What to draw the next frame on: the game's screen or, if `sharp`, every pixel that this would be
 * enlarged to. NULL if there is no memory for that. */
Surface *screen_picture(Screen *screen, bool sharp);
void screen_show(Screen *screen, const char *title);

void screen_set_full(Screen *screen, bool full);
