#include "formats/room/replay_gif.h"

#include "engine/room/game/play.h"
#include "formats/picture/gif_codec.h"
#include "project/room/game_sprites.h"

enum { FRAMES_MAX = 900, LINGER_STEPS = 27 * STEPS_PER_TICK };

/* Each frame's end is rounded, rather than its length, so that the errors do not add up. */
static int gif_time(uint32_t step)
{
    return (int)(step / STEPS_PER_SECOND * 1000 / GIF_TICK_MILLISECONDS) * GIF_TICK_MILLISECONDS;
}

GBytes *replay_to_gif(const Replay *replay, uint32_t steps, const Room *room,
                      const Project *project)
{
    const uint32_t end = steps + LINGER_STEPS;
    const uint32_t stride = MAX(STEPS_PER_TICK, end / FRAMES_MAX + 1);
    g_autoptr(Picture) picture = picture_new();
    picture->palette = project_room_palette(project);
    picture->colour_count = PALETTE_SIZE;

    g_autoptr(GameArt) sprites = game_art_new(project);
    Play play;
    play_start(&play, room);
    for (uint32_t step = 0; step < end; step++) {
        play.wanted = replay_pull_at(replay, step);
        if (step % stride == 0) {
            PictureFrame *frame = picture_add_frame(picture, GAME_WIDTH, GAME_HEIGHT, NULL);
            frame->milliseconds = gif_time(step + stride) - gif_time(step);
            play_draw(&play, &(Surface){frame->indices, GAME_WIDTH, GAME_HEIGHT}, &sprites->art);
        }
        play_step(&play);
    }
    return gif_encode(picture);
}
