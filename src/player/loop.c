#include "player/loop.h"

#include "player/controls.h"
#include "player/messages.h"
#include "player/screen.h"

enum { PAD_POLL_MS = 50 };

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void show(Screen *screen, const Tour *tour)
{
    char title[256];
    if (tour_is_finished(tour))
        snprintf(title, sizeof title, "%s", _("Gravplay: the end (R plays again)"));
    else if (tour->paused)
        snprintf(title, sizeof title, _("Gravplay: room %d of %d (paused)"), tour->current + 1,
                 tour->room_count);
    else
        snprintf(title, sizeof title, _("Gravplay: room %d of %d"), tour->current + 1,
                 tour->room_count);

    uint8_t pixels[GAME_WIDTH * GAME_HEIGHT];
    Surface picture = {pixels, GAME_WIDTH, GAME_HEIGHT};
    tour_draw(tour, &picture);
    screen_show(screen, &picture, title);
}

/* With a gamepad plugged in, SDL_WaitEvent() would wake a thousand times a second. */
static void sleep_until_event(void)
{
    for (SDL_PumpEvents(); !SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); SDL_PumpEvents()) {
        if (SDL_NumJoysticks() > 0)
            SDL_Delay(PAD_POLL_MS);
        else
            SDL_WaitEvent(NULL);
    }
}

static void sleep_until_step(const Play *play, double advanced_at)
{
    const double seconds = 1 / STEPS_PER_SECOND - play->time_owed - (now() - advanced_at);
    if (seconds > 0)
        SDL_Delay((Uint32)ceil(seconds * 1000));
}

static void play_until_quit(Screen *screen, Tour *tour)
{
    Controls controls = {0};
    for (double advanced_at = now();;) {
        show(screen, tour);
        const bool was_running = tour_is_running(tour);
        if (was_running)
            sleep_until_step(&tour->play, advanced_at);
        else
            sleep_until_event();

        for (SDL_Event event; SDL_PollEvent(&event);) {
            const Command command = controls_handle(&controls, &event, tour);
            if (command == COMMAND_QUIT)
                return;
            if (command == COMMAND_FULL_SCREEN)
                screen_toggle_full(screen);
        }
        const double before = advanced_at;
        advanced_at = now();
        if (was_running)
            tour_advance(tour, advanced_at - before);
    }
}

bool loop_run(Tour *tour)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    Screen screen = {0};
    const bool opened =
        SDL_Init(SDL_INIT_VIDEO) == 0 && screen_open(&screen, "Gravplay", &tour->palette);
    if (opened) {
        /* If this fails, there are still the mouse and the keys. */
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        /* An input method would take the letters, and a moving pointer would redraw a pause. */
        SDL_StopTextInput();
        SDL_EventState(SDL_MOUSEMOTION, SDL_IGNORE);
        play_until_quit(&screen, tour);
    } else {
        COMPLAIN(_("cannot open a window: %s"), SDL_GetError());
    }
    screen_close(&screen);
    SDL_Quit();
    return opened;
}
