#include "editor/widgets/speaker.h"

#include <SDL.h>

struct Speaker {
    Mixer mixer;
    SDL_AudioDeviceID device; /* 0 for none, which SDL's functions ignore */
};

static void fill(void *mixer, Uint8 *bytes, int size)
{
    mixer_fill(mixer, (void *)bytes, (size_t)size / sizeof(int16_t));
}

Speaker *speaker_new(void)
{
    Speaker *speaker = g_new0(Speaker, 1);
    const SDL_AudioSpec wanted = {MIXER_RATE,       AUDIO_S16SYS,
                                  .channels = 1,    .samples = MIXER_BUFFER,
                                  .callback = fill, .userdata = &speaker->mixer};
    /* SDL would turn SIGTERM and SIGINT into events that nobody reads. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    SDL_PauseAudioDevice(speaker->device, false);
    return speaker;
}

void speaker_free(Speaker *speaker)
{
    SDL_CloseAudioDevice(speaker->device);
    g_free(speaker);
}

Mixer *speaker_hold(Speaker *speaker)
{
    SDL_LockAudioDevice(speaker->device);
    return &speaker->mixer;
}

void speaker_release(Speaker *speaker)
{
    SDL_UnlockAudioDevice(speaker->device);
}
