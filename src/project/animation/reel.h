/* An animation unrolled into the engine's plain structs, for the stage and for exports. */
#pragma once

#include "project/animation/animation_asset.h"

typedef struct {
    /* It has all the sprite's frames, in order. Ping-pong is written out as a loop. The backdrop is
     * repeated or cut to fill the screen; with none, the screen has the sprite's blank index. */
    Animation animation;
    const SpriteAsset *sprite;
    Palette palette; /* the sprite's: a screen has only one */
    TickRate rate;
    int table_count; /* of the steps, those that are not ping-pong's way back */
} Reel;

/* It fails only if the sprite is missing. The reel does not need the project afterwards. */
Reel *reel_new(const AnimationAsset *animation, const Project *project, GError **error);
void reel_free(Reel *reel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reel, reel_free)

/* The same, but it takes from `earlier`, which may be NULL, the frames that have not changed. */
Reel *reel_new_after(const AnimationAsset *animation, const Project *project, Reel *earlier,
                     GError **error);

/* For an export's subject: that animation; or for a sprite its first animation, or failing that a
 * loop through its frames. */
Reel *reel_new_for(const Asset *subject, const Project *project, GError **error);

/* The position in the user's table of one of the reel's steps. */
static inline int reel_table_position(const Reel *reel, int step)
{
    return step < reel->table_count ? step : 2 * (reel->table_count - 1) - step;
}

/* The screen at that tick. */
Rendering *reel_render(const Reel *reel, int64_t tick);

/* The screen at tick 0, without the cost of a whole reel; or NULL if the sprite is missing. */
Rendering *animation_render_start(const AnimationAsset *animation, const Project *project);
