#include "project/animation/animation_asset.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "project/animation/animation_json.h"
#include "project/animation/reel.h"
#include "project/pixel/rect.h"
#include "project/sprite/flatten.h"

const char *const repeat_ids[] = {"once", "loop", "ping-pong", NULL};
const char *const tick_rate_ids[RATE_COUNT + 1] = {"50", "70", "18.2", "100"};

static void share(Asset *copy)
{
    AnimationAsset *animation = (AnimationAsset *)copy;
    animation->steps = g_memdup2(animation->steps, (size_t)animation->step_count * sizeof(Step));
}

static void clear(Asset *asset)
{
    g_free(((AnimationAsset *)asset)->steps);
}

bool step_equal(Step a, Step b)
{
    return a.frame == b.frame && a.ticks == b.ticks && point_equal(a.move, b.move) &&
           a.flipped == b.flipped;
}

static bool equal(const Asset *first, const Asset *second)
{
    const AnimationAsset *a = (const AnimationAsset *)first;
    const AnimationAsset *b = (const AnimationAsset *)second;
    bool same = a->sprite == b->sprite && a->step_count == b->step_count &&
                a->repeat == b->repeat && a->rate == b->rate && a->backdrop == b->backdrop &&
                point_equal(a->start, b->start) && a->band_count == b->band_count &&
                memcmp(a->bands, b->bands, (size_t)a->band_count * sizeof(Band)) == 0;
    for (int position = 0; same && position < a->step_count; position++)
        same = step_equal(a->steps[position], b->steps[position]);
    return same;
}

static size_t weigh(const Asset *asset, const Asset *other)
{
    return (size_t)((const AnimationAsset *)asset)->step_count * sizeof(Step);
}

static bool needs(const Asset *asset, AssetId other)
{
    const AnimationAsset *animation = (const AnimationAsset *)asset;
    return animation->sprite == other || animation->backdrop == other;
}

int animation_count_ticks(const AnimationAsset *animation)
{
    return (int)animation_ticks_before(&(Animation){.steps = animation->steps},
                                       animation->step_count);
}

static char *summarise(const Asset *asset)
{
    const int count = ((const AnimationAsset *)asset)->step_count;
    return g_strdup_printf(ngettext("%d step", "%d steps", (gulong)count), count);
}

static void describe(const Asset *asset, json_object *facts)
{
    const AnimationAsset *animation = (const AnimationAsset *)asset;
    json_put_id(facts, "sprite", animation->sprite);
    json_put_int(facts, "steps", animation->step_count);
    json_put_int(facts, "ticks", animation_count_ticks(animation));
    json_put_text(facts, "repeat", repeat_ids[animation->repeat]);
    json_put_int(facts, "bands", animation->band_count);
}

static Rendering *render(const Asset *asset, const Project *project, int width, int height)
{
    const AnimationAsset *animation = (const AnimationAsset *)asset;
    const SpriteAsset *sprite = project_find_sprite(project, animation->sprite);
    /* On an empty stage the figure would be a speck. */
    const int first = sprite ? sprite_find_frame(sprite, animation->steps[0].frame) : -1;
    if (first >= 0 && animation->backdrop == ASSET_NONE) {
        const Palette colours = sprite_colours(sprite, project);
        return frame_render(sprite, &sprite->frames[first], &colours);
    }
    Rendering *start = animation_render_start(animation, project);
    if (start)
        return start;
    Rendering *nothing = rendering_new(1, 1, &(Palette){0});
    surface_clear(&nothing->surface, 0);
    nothing->transparent = 0;
    return nothing;
}

const AssetClass animation_asset_class = {
    .key = "animations",
    .name_key = "name",
    .noun = N_("animation"),
    .size = sizeof(AnimationAsset),
    .share = share,
    .clear = clear,
    .equal = equal,
    .weigh = weigh,
    .needs = needs,
    .write = animation_write_json,
    .read = animation_read_json,
    .summarise = summarise,
    .describe = describe,
    .render = render,
};

/* The frame's corner is on a cell, where the fastest routines want it. */
static int middle(int screen, int size, int anchor)
{
    return MAX(screen - size, 0) / 2 / ZX_CELL * ZX_CELL + anchor;
}

AnimationAsset *animation_asset_new(const char *name, const SpriteAsset *sprite)
{
    AnimationAsset *animation = asset_new(ASSET_ANIMATION, name);
    animation->sprite = sprite->asset.id;
    animation->repeat = REPEAT_LOOP;
    animation->rate = tick_rate_on(sprite->target, RATE_50);
    animation->step_count = sprite->frame_count;
    animation->steps = g_new(Step, (size_t)sprite->frame_count);
    for (int position = 0; position < sprite->frame_count; position++)
        animation->steps[position] = (Step){sprite->frames[position].id, STEP_USUAL_TICKS};

    const Rect screen = animation_screen(sprite, NULL);
    const Frame *first = sprite->frames;
    animation->start = (Point){middle(screen.width, first->width, first->anchor.x),
                               middle(screen.height, first->height, first->anchor.y)};
    return animation;
}

void animation_set_steps(AnimationAsset *animation, const Step *steps, int count)
{
    Step *copy = g_memdup2(steps, (size_t)count * sizeof *steps);
    g_free(animation->steps);
    animation->steps = copy;
    animation->step_count = count;
}

Rect animation_screen(const SpriteAsset *sprite, const SpriteAsset *backdrop)
{
    const TargetLimits *limits = target_limits(sprite->target);
    if (limits->width > 0)
        return (Rect){0, 0, limits->width, limits->height};
    if (backdrop)
        return (Rect){0, 0, backdrop->frames->width, backdrop->frames->height};
    Rect screen = {0, 0, 320, 200};
    for (int position = 0; position < sprite->frame_count; position++) {
        const Frame *frame = &sprite->frames[position];
        screen = rect_unite(screen, (Rect){0, 0, frame->width, frame->height});
    }
    return screen;
}

const SpriteAsset *animation_backdrop(const AnimationAsset *animation, const Project *project)
{
    const SpriteAsset *sprite = project_find_sprite(project, animation->sprite);
    const SpriteAsset *backdrop = project_find_sprite(project, animation->backdrop);
    const bool suits =
        sprite && backdrop && (sprite->target == TARGET_ZX) == (backdrop->target == TARGET_ZX);
    return suits ? backdrop : NULL;
}

bool tick_rate_exists_on(Target target, TickRate rate)
{
    if (target == TARGET_VGA)
        return rate == RATE_70 || rate == RATE_18;
    return target == TARGET_FREE || rate == RATE_50;
}

TickRate tick_rate_on(Target target, TickRate wanted)
{
    if (tick_rate_exists_on(target, wanted))
        return wanted;
    return target == TARGET_VGA ? RATE_70 : RATE_50;
}

double tick_rate_hertz(TickRate rate)
{
    return g_ascii_strtod(tick_rate_ids[rate], NULL);
}

const AnimationAsset *project_animation(const Project *project, int position)
{
    return (const AnimationAsset *)project_nth(project, ASSET_ANIMATION, position);
}

const AnimationAsset *project_find_animation(const Project *project, AssetId id)
{
    const Asset *asset = project_find(project, id);
    return asset && asset->kind == ASSET_ANIMATION ? (const AnimationAsset *)asset : NULL;
}

const AnimationAsset *project_animation_of(const Project *project, AssetId sprite)
{
    for (int position = 0; position < project_count(project, ASSET_ANIMATION); position++) {
        if (project_animation(project, position)->sprite == sprite)
            return project_animation(project, position);
    }
    return NULL;
}
