/* Sprites of random pixels, and an animation to try them in. */
#pragma once

#include "engine/sprite/attributes.h"
#include "project/animation/sequence.h"

typedef struct {
    Project *project;
    SpriteAsset *sprite;
    AnimationAsset *animation;
} Cast;

static inline Plane *noise(int width, int height, int colours)
{
    Plane *plane = plane_new(width, height, 0);
    for (size_t at = 0; at < plane_size(plane); at++)
        plane->pixels[at] = (uint8_t)g_test_rand_int_range(0, colours);
    return plane;
}

static inline SpriteAsset *add_noise(Project *project, Target target, Rect size, int frames)
{
    SpriteAsset *sprite = sprite_asset_new("Noise", target, ASSET_NONE);
    sprite->transparent = 0;
    while (sprite->frame_count < frames) {
        Frame *frame = sprite_append_frame(
            sprite, noise(size.width, size.height, target == TARGET_ZX ? 2 : 16));
        frame->anchor = (Point){size.x, size.y};
        if (target == TARGET_ZX)
            frame->attributes = noise(zx_cells(size.width), zx_cells(size.height), 256);
    }
    project_put(project, &sprite->asset);
    return sprite;
}

/* Seven frames of 24×17, anchored at 5, 16. */
static inline Cast cast_new(Target target, const char *sequence)
{
    Cast cast = {project_new()};
    cast.sprite = add_noise(cast.project, target, (Rect){5, 16, 24, 17}, 7);
    cast.animation = animation_asset_new("Walk", cast.sprite);
    g_assert_true(sequence_read(cast.animation, cast.sprite, sequence, 5, NULL));
    project_put(cast.project, &cast.animation->asset);
    return cast;
}

static inline void cast_clear(Cast *cast)
{
    project_unref(cast->project);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cast, cast_clear)

#define assert_sequence(animation, sprite, expected)                                               \
    do {                                                                                           \
        g_autofree char *written = sequence_write(animation, sprite, 5);                           \
        g_assert_cmpstr(written, ==, expected);                                                    \
    } while (0)
