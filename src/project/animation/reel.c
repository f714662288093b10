#include "project/animation/reel.h"

#include <glib/gi18n.h>

#include "engine/anim/animator.h"
#include "engine/sprite/attributes.h"
#include "project/animation/mend.h"
#include "project/pixel/rect.h"
#include "project/sprite/flatten.h"

/* Versions of a sprite share the planes that are the same, so their addresses tell. */
static bool flattens_alike(const SpriteAsset *a, const SpriteAsset *b, int position)
{
    bool same = position < b->frame_count && a->target == b->target &&
                a->layer_count == b->layer_count && a->transparent == b->transparent &&
                a->mask.mode == b->mask.mode && a->mask.outline == b->mask.outline &&
                a->mask.fill_holes == b->mask.fill_holes;
    for (int layer = 0; same && layer < a->layer_count; layer++)
        same = a->layers[layer].hidden == b->layers[layer].hidden &&
               a->frames[position].cels[layer] == b->frames[position].cels[layer];
    return same && a->frames[position].mask == b->frames[position].mask &&
           a->frames[position].attributes == b->frames[position].attributes &&
           point_equal(a->frames[position].anchor, b->frames[position].anchor);
}

static const Sprite *take_frame(const SpriteAsset *sprite, int position, Reel *earlier)
{
    if (earlier && flattens_alike(sprite, earlier->sprite, position))
        return g_steal_pointer((Sprite **)&earlier->animation.frames[position]);
    return frame_flatten(sprite, &sprite->frames[position]);
}

static void unroll_steps(Reel *reel, const AnimationAsset *original)
{
    AnimationAsset *table = asset_copy(&original->asset);
    animation_mend(table, reel->sprite);
    reel->table_count = table->step_count;
    const int way_back = table->repeat == REPEAT_PING_PONG ? MAX(table->step_count - 2, 0) : 0;
    const int count = table->step_count + way_back;
    Step *steps = g_new(Step, (size_t)count);
    for (int position = 0; position < count; position++) {
        steps[position] = table->steps[reel_table_position(reel, position)];
        steps[position].frame = sprite_find_frame(reel->sprite, steps[position].frame);
    }
    reel->animation.steps = steps;
    reel->animation.step_count = count;
    reel->animation.loops = table->repeat != REPEAT_ONCE;
    asset_unref(&table->asset);
}

/* With no tile, it is all `fill`. */
static uint8_t *tile(const Plane *tile, int width, int height, uint8_t fill)
{
    Surface surface = {g_malloc_n((gsize)width, (gsize)height), width, height};
    surface_clear(&surface, fill);
    for (int y = 0; tile && y < height; y++) {
        for (int x = 0; x < width; x += tile->width)
            memcpy(surface_row(&surface, y) + x, plane_row(tile, y % tile->height),
                   (size_t)MIN(tile->width, width - x));
    }
    return surface.pixels;
}

static void unroll_backdrop(Animation *animation, const SpriteAsset *sprite,
                            const SpriteAsset *backdrop)
{
    const Rect screen = animation_screen(sprite, backdrop);
    g_autoptr(Plane) indices = backdrop ? frame_indices(backdrop, backdrop->frames) : NULL;
    uint8_t *pixels = tile(indices, screen.width, screen.height, sprite_blank(sprite));
    animation->backdrop = (Surface){pixels, screen.width, screen.height};
    if (sprite->target == TARGET_ZX)
        animation->attributes =
            tile(backdrop ? backdrop->frames->attributes : NULL, zx_cells(screen.width),
                 zx_cells(screen.height), ATTRIBUTE_PLAIN);
}

static void unroll_bands(Animation *animation, const AnimationAsset *table)
{
    Band *bands = g_new(Band, ANIMATION_MAX_BANDS);
    for (int position = 0; position < table->band_count; position++) {
        Band band = table->bands[position];
        band.height = MIN(band.height, animation->backdrop.height - band.top);
        if (band.height > 0)
            bands[animation->band_count++] = band;
    }
    animation->bands = bands;
}

/* A still has only the first step, and only that step's frame. */
static Reel *unroll(const AnimationAsset *table, const Project *project, Reel *earlier,
                    bool is_still, GError **error)
{
    const SpriteAsset *sprite = project_find_sprite(project, table->sprite);
    if (!sprite) {
        fail(error, _("the sprite of the animation “%s” is missing"), table->asset.name);
        return NULL;
    }
    Reel *reel = g_new0(Reel, 1);
    Animation *animation = &reel->animation;
    reel->sprite = (const SpriteAsset *)asset_ref(&sprite->asset);
    reel->palette = sprite_colours(sprite, project);
    reel->rate = tick_rate_on(sprite->target, table->rate);
    unroll_steps(reel, table);
    if (is_still)
        animation->step_count = 1;

    const Sprite **frames = g_new0(const Sprite *, (size_t)sprite->frame_count);
    for (int position = 0; position < sprite->frame_count; position++) {
        if (!is_still || position == animation->steps->frame)
            frames[position] = take_frame(sprite, position, earlier);
    }
    animation->frames = frames;
    animation->frame_count = sprite->frame_count;

    unroll_backdrop(animation, sprite, animation_backdrop(table, project));
    if (sprite->target != TARGET_ZX)
        unroll_bands(animation, table);
    animation->start = table->start;
    animation->range = animation_range(animation);
    return reel;
}

Reel *reel_new(const AnimationAsset *animation, const Project *project, GError **error)
{
    return unroll(animation, project, NULL, false, error);
}

Reel *reel_new_after(const AnimationAsset *animation, const Project *project, Reel *earlier,
                     GError **error)
{
    return unroll(animation, project, earlier, false, error);
}

Reel *reel_new_for(const Asset *subject, const Project *project, GError **error)
{
    const AnimationAsset *animation = subject->kind == ASSET_ANIMATION
                                          ? (const AnimationAsset *)subject
                                          : project_animation_of(project, subject->id);
    if (animation)
        return reel_new(animation, project, error);
    g_autoptr(Asset) loop =
        &animation_asset_new(subject->name, (const SpriteAsset *)subject)->asset;
    return reel_new((const AnimationAsset *)loop, project, error);
}

void reel_free(Reel *reel)
{
    const Animation *animation = &reel->animation;
    for (int position = 0; position < animation->frame_count; position++)
        g_free((void *)animation->frames[position]);
    g_free((void *)animation->frames);
    g_free((void *)animation->steps);
    g_free(animation->backdrop.pixels);
    g_free((void *)animation->attributes);
    g_free((void *)animation->bands);
    asset_unref(&reel->sprite->asset);
    g_free(reel);
}

Rendering *reel_render(const Reel *reel, int64_t tick)
{
    const Surface screen = reel->animation.backdrop;
    g_autofree uint8_t *memory = g_malloc(animator_size(&reel->animation));
    Animator animator = animator_start(&reel->animation, memory);
    animator_show(&animator, tick);
    Rendering *rendering = rendering_new(screen.width, screen.height, &reel->palette);
    animator_picture(&animator, &rendering->surface);
    return rendering;
}

Rendering *animation_render_start(const AnimationAsset *animation, const Project *project)
{
    g_autoptr(Reel) still = unroll(animation, project, NULL, true, NULL);
    return still ? reel_render(still, 0) : NULL;
}
