#include "player/adventure.h"

#include <stdlib.h>

#include "engine/adventure/panel.h"
#include "engine/adventure/saved_game.h"
#include "engine/adventure/story_draw.h"
#include "engine/gfx/rect.h"
#include "engine/sound/mixer.h"
#include "player/files.h"
#include "player/messages.h"
#include "player/screen.h"
#include "player/shelf.h"

enum { MOST_TICKS_A_FRAME = 10, QUEUED_SAMPLES = 4 * MIXER_BUFFER };

typedef struct {
    Story story;
    Hand hand;
    Screen screen;
    SDL_AudioDeviceID speaker; /* 0 for none, which SDL's functions ignore */
    char name[FILENAME_MAX];
    char save_name[FILENAME_MAX + sizeof SAVED_GAME_ENDING];
    void *loaded;
    bool has_left;
} Sitting;

static bool on_save(void *sitting, const uint8_t *bytes, size_t size)
{
    return shelf_store(((Sitting *)sitting)->save_name, bytes, size);
}

static const uint8_t *on_load(void *data, size_t *size)
{
    Sitting *sitting = data;
    free(sitting->loaded);
    return sitting->loaded = shelf_load(sitting->save_name, size);
}

/* Digits go by their place, since a Czech or a French keyboard has other signs there. */
static void handle_key(Sitting *sitting, SDL_Keysym key)
{
    const SDL_Scancode code =
        key.scancode == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : key.scancode;
    Press press;
    if (code == SDL_SCANCODE_F11)
        screen_set_full(&sitting->screen, !sitting->screen.is_full);
    else if (code == SDL_SCANCODE_Q && key.mod & KMOD_CTRL)
        sitting->has_left = true;
    else if (code == SDL_SCANCODE_TAB && key.mod & KMOD_SHIFT)
        hand_press(&sitting->hand, &sitting->story, PRESS_PREVIOUS);
    else if (press_for_key(SDL_GetScancodeName(code), &press))
        hand_press(&sitting->hand, &sitting->story, press);
}

static void handle(Sitting *sitting, const SDL_Event *event)
{
    Hand *hand = &sitting->hand;
    switch (event->type) {
    case SDL_QUIT:
        sitting->has_left = true;
        break;
    case SDL_KEYDOWN:
        handle_key(sitting, event->key.keysym);
        break;
    case SDL_MOUSEMOTION:
        hand_point(hand, (Point){event->motion.x, event->motion.y});
        break;
    case SDL_MOUSEBUTTONDOWN:
        hand_point(hand, (Point){event->button.x, event->button.y});
        hand_press(hand, &sitting->story,
                   event->button.button == SDL_BUTTON_LEFT ? PRESS_PRIMARY : PRESS_SECONDARY);
        break;
    case SDL_MOUSEWHEEL:
        hand_press(hand, &sitting->story, event->wheel.y > 0 ? PRESS_SCROLL_BACK : PRESS_SCROLL_ON);
        break;
    case SDL_WINDOWEVENT:
        hand->has_pointer &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        break;
    default:
        break;
    }
}

static void open_speaker(Sitting *sitting)
{
    const SDL_AudioSpec wanted = {MIXER_RATE, AUDIO_S16SYS, .channels = 1, .samples = MIXER_BUFFER};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        sitting->speaker = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    SDL_PauseAudioDevice(sitting->speaker, false);
}

static void feed_speaker(Sitting *sitting)
{
    int16_t samples[QUEUED_SAMPLES] = {0};
    const size_t count =
        QUEUED_SAMPLES - SDL_GetQueuedAudioSize(sitting->speaker) / sizeof *samples;
    sampler_add(&sitting->story.sampler, MIXER_RATE, samples, count);
    SDL_QueueAudio(sitting->speaker, samples, (Uint32)(count * sizeof *samples));
}

static bool show(Sitting *sitting)
{
    const Rect area = story_screen(&sitting->story);
    Screen *screen = &sitting->screen;
    screen_set_size(screen, (Point){area.width, area.height});
    Surface *picture = screen_picture(screen, false);
    if (!picture)
        return false;
    screen->palette = story_draw(&sitting->story, &sitting->hand, gettext, picture);
    screen_show(screen, sitting->name);
    SDL_ShowCursor(!rect_contains(area, sitting->hand.pointer));
    return true;
}

static Uint64 ticks_now(void)
{
    return SDL_GetTicks64() * SCENE_TICKS_PER_SECOND / 1000;
}

static bool play(Sitting *sitting)
{
    open_speaker(sitting);
    for (Uint64 played = ticks_now();
         !sitting->has_left && sitting->story.state == STORY_PLAYING;) {
        while (ticks_now() == played)
            SDL_Delay(2);
        for (SDL_Event event; SDL_PollEvent(&event);)
            handle(sitting, &event);
        const Uint64 now = ticks_now();
        for (Uint64 tick = 0; tick < now - played && tick < MOST_TICKS_A_FRAME; tick++)
            story_tick(&sitting->story);
        played = now;
        feed_speaker(sitting);
        if (!show(sitting))
            return false;
    }
    return true;
}

bool adventure_run(const Bundle *bundle, const char *path)
{
    static Sitting sitting;
    const Story *story = &sitting.story;
    const char *name = path_name(path);
    snprintf(sitting.name, sizeof sitting.name, "%.*s", (int)(path_ending(path) - name), name);
    snprintf(sitting.save_name, sizeof sitting.save_name, "%s" SAVED_GAME_ENDING, sitting.name);
    story_start(&sitting.story, bundle, (Host){&sitting, .save = on_save, .load = on_load}, 0);

    const Rect area = story_screen(story);
    const bool has_window = screen_open(&sitting.screen, sitting.name, &(Palette){0},
                                        (Point){area.width, area.height}) &&
                            play(&sitting);
    if (!has_window)
        COMPLAIN(_("cannot open a window: %s"), SDL_GetError());
    screen_close(&sitting.screen);
    free(sitting.loaded);

    SourceLine line;
    if (story->state == STORY_FAILED && story_line(story, &line))
        COMPLAIN(_("%s: script “%s”, line %d: %s"), path, bundle->bytecode.scripts[line.script],
                 line.line, _(run_fault_text(story->fault)));
    return has_window && story->state != STORY_FAILED;
}
