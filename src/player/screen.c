#include "player/screen.h"

#include <stdlib.h>
#include <string.h>

#include "engine/gfx/rect.h"
#include "player/messages.h"

/* The window opens as large as fits in this. */
enum { FIRST_WIDTH = 1280, FIRST_HEIGHT = 640 };

/* Without a display, SDL picks a driver that shows nothing, and the game would seem to hang. */
static bool is_invisible(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool was_asked_for = SDL_GetHint("SDL_VIDEODRIVER");
    return !was_asked_for && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0);
}

bool screen_open(Screen *screen, const char *title, const Palette *palette, Point size)
{
    *screen = (Screen){.palette = *palette};
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    if (is_invisible()) {
        SDL_SetError("%s", _("there is no display"));
        return false;
    }
    const int scale = SDL_max(SDL_min(FIRST_WIDTH / size.x, FIRST_HEIGHT / size.y), 1);
    screen->window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * size.x,
                         scale * size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!screen->window)
        return false;

    screen->renderer = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!screen->renderer)
        return false;
    screen_set_size(screen, size);
    SDL_RenderSetIntegerScale(screen->renderer, SDL_TRUE);
    return true;
}

void screen_set_size(Screen *screen, Point size)
{
    if (point_equal(size, screen->size))
        return;
    screen->size = size;
    SDL_SetWindowMinimumSize(screen->window, size.x, size.y);
    SDL_RenderSetLogicalSize(screen->renderer, size.x, size.y);
}

void screen_close(Screen *screen)
{
    free(screen->picture.pixels);
    if (screen->renderer)
        SDL_DestroyRenderer(screen->renderer); /* and with it the texture */
    if (screen->window)
        SDL_DestroyWindow(screen->window);
    SDL_Quit();
}

static int window_scale(const Screen *screen)
{
    Surface window = {0};
    SDL_GetRendererOutputSize(screen->renderer, &window.width, &window.height);
    return game_scale(&window);
}

Surface *screen_picture(Screen *screen, bool sharp)
{
    const int scale = sharp ? window_scale(screen) : 1;
    Surface *picture = &screen->picture;
    if (picture->width != scale * screen->size.x || picture->height != scale * screen->size.y) {
        free(picture->pixels);
        if (screen->texture)
            SDL_DestroyTexture(screen->texture);
        *picture = (Surface){NULL, scale * screen->size.x, scale * screen->size.y};
        picture->pixels = malloc((size_t)picture->width * (size_t)picture->height);
        screen->texture =
            SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              picture->width, picture->height);
    }
    return picture->pixels && screen->texture ? picture : NULL;
}

void screen_show(Screen *screen, const char *title)
{
    void *words;
    int pitch;
    if (SDL_LockTexture(screen->texture, NULL, &words, &pitch) == 0) {
        surface_to_rgb(&screen->picture, &screen->palette, words, (size_t)pitch / sizeof(uint32_t));
        SDL_UnlockTexture(screen->texture);
    }
    SDL_RenderClear(screen->renderer);
    SDL_RenderCopy(screen->renderer, screen->texture, NULL, NULL);
    SDL_RenderPresent(screen->renderer);

    if (strcmp(title, SDL_GetWindowTitle(screen->window)) != 0)
        SDL_SetWindowTitle(screen->window, title);
}

void screen_set_full(Screen *screen, bool full)
{
    if (full != screen->is_full)
        SDL_SetWindowFullscreen(screen->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    screen->is_full = full;
}
