#include "player/loop.h"

#include "engine/room/game/sounds.h"
#include "player/controls.h"
#include "player/messages.h"
#include "player/pages.h"
#include "player/screen.h"

enum { PAD_POLL_MS = 50 };

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

typedef struct {
    Mixer mixer;
    SDL_AudioDeviceID device; /* 0 for none, which SDL's functions ignore */
} Speaker;

static void fill(void *mixer, Uint8 *bytes, int size)
{
    mixer_fill(mixer, (void *)bytes, (size_t)size / sizeof(int16_t));
}

static void open_speaker(Speaker *speaker)
{
    const SDL_AudioSpec wanted = {MIXER_RATE,       AUDIO_S16SYS,
                                  .channels = 1,    .samples = MIXER_BUFFER,
                                  .callback = fill, .userdata = &speaker->mixer};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    SDL_PauseAudioDevice(speaker->device, false);
}

static void make_sounds(Speaker *speaker, Arcade *arcade)
{
    const bool *is_on = arcade->switches.is_on;
    const char *effect = play_take_effect(&arcade->tour.play);
    const Music *in_game = arcade->tour.paused ? NULL : &room_music;
    const Music *music =
        arcade->page == PAGE_GAME || arcade->page == PAGE_MENU ? in_game : &title_music;
    SDL_LockAudioDevice(speaker->device);
    mixer_set_music(&speaker->mixer, is_on[SWITCH_MUSIC] ? music : NULL);
    mixer_play_effect(&speaker->mixer, is_on[SWITCH_EFFECTS] ? effect : NULL);
    SDL_UnlockAudioDevice(speaker->device);
}

/* An input method would take the game's letters, so text comes only while a name is wanted. */
static void prepare_input(const Arcade *arcade)
{
    const bool wants_text = arcade->page == PAGE_NAME;
    if (wants_text && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!wants_text && SDL_IsTextInputActive())
        SDL_StopTextInput();
    SDL_ShowCursor(!game_screen_has(arcade->pointer));
}

static bool show(Screen *screen, const Arcade *arcade)
{
    const Tour *tour = &arcade->tour;
    char title[256] = "Gravplay";
    if (arcade->page == PAGE_GAME)
        snprintf(title, sizeof title,
                 tour->paused ? _("Gravplay: room %d of %d (paused)")
                              : _("Gravplay: room %d of %d"),
                 tour->current + 1, tour->rooms->count);

    screen_set_full(screen, arcade->switches.is_on[SWITCH_FULL_SCREEN]);
    Surface *picture = screen_picture(screen, arcade->switches.is_on[SWITCH_SHARP]);
    if (!picture)
        picture = screen_picture(screen, false);
    if (!picture)
        return false;
    pages_draw(arcade, picture);
    screen_show(screen, title);
    return true;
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

static void sleep_until_step(const Arcade *arcade, double advanced_at)
{
    const double owed = arcade->page == PAGE_GAME ? arcade->tour.play.time_owed : 0;
    const double seconds = 1 / STEPS_PER_SECOND - owed - (now() - advanced_at);
    if (seconds > 0)
        SDL_Delay((Uint32)ceil(seconds * 1000));
}

static bool play_until_quit(Screen *screen, Speaker *speaker, Arcade *arcade)
{
    Controls controls = {0};
    for (double advanced_at = now(); !arcade->has_quit;) {
        prepare_input(arcade);
        make_sounds(speaker, arcade);
        if (!show(screen, arcade))
            return false;
        const bool was_moving = arcade_is_moving(arcade);
        if (was_moving)
            sleep_until_step(arcade, advanced_at);
        else
            sleep_until_event();

        for (SDL_Event event; SDL_PollEvent(&event);)
            controls_handle(&controls, &event, arcade);
        const double before = advanced_at;
        advanced_at = now();
        if (was_moving)
            arcade_advance(arcade, advanced_at - before);
    }
    return true;
}

bool loop_run(Arcade *arcade)
{
    Screen screen = {0};
    Speaker speaker = {0};
    bool has_window = screen_open(&screen, "Gravplay", &arcade->tour.rooms->palette,
                                  (Point){GAME_WIDTH, GAME_HEIGHT});
    if (has_window) {
        /* The game can do without either. */
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        open_speaker(&speaker);
        has_window = play_until_quit(&screen, &speaker, arcade);
    }
    if (!has_window)
        COMPLAIN(_("cannot open a window: %s"), SDL_GetError());
    screen_close(&screen);
    return has_window;
}
