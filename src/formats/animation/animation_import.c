#include <glib/gi18n.h>
#include <math.h>

#include "formats/animation/animation_formats.h"
#include "project/animation/sequence.h"

/* What viewers give a frame that has no delay. */
enum { USUAL_MILLISECONDS = 100 };

const Option option_sequence = {
    .name = "sequence",
    .label = N_("Sequence"),
    .help = N_("Add an animation of these frames and moves, such as 2,3,4,1+8,5-7,1+8"),
    .type = OPTION_TEXT,
};

const Option option_ticks = {
    .name = "ticks",
    .label = N_("Ticks"),
    .help = N_("Add an animation in which each step lasts so many ticks"),
    .type = OPTION_NUMBER,
    .low = 1,
    .high = STEP_MAX_TICKS,
};

static const AnimationAsset *find_own(const Import *import, const SpriteAsset *sprite,
                                      const char *name)
{
    const AnimationAsset *found =
        (const AnimationAsset *)project_find_name(import->project, ASSET_ANIMATION, name);
    return found && found->sprite == sprite->asset.id ? found : NULL;
}

static int milliseconds_of(const Picture *picture, int position)
{
    const int delay = picture_frame(picture, position)->milliseconds;
    return delay > 0 ? delay : USUAL_MILLISECONDS;
}

static bool has_delays(const Picture *picture)
{
    bool found = false;
    for (int position = 0; position < picture_count(picture); position++)
        found |= picture_frame(picture, position)->milliseconds > 0;
    return found && picture_count(picture) > 1;
}

static TickRate rate_for(const Picture *picture, Target target)
{
    enum { MILLISECONDS_AT_50 = 20 };
    bool is_finer = false;
    for (int position = 0; position < picture_count(picture); position++)
        is_finer |= milliseconds_of(picture, position) % MILLISECONDS_AT_50 != 0;
    return tick_rate_on(target, is_finer ? RATE_100 : RATE_50);
}

/* Equal delays give equal ticks, even if the whole then comes out a little long or short. */
static int ticks_for(int milliseconds, TickRate rate)
{
    const long ticks = lround(milliseconds * tick_rate_hertz(rate) / 1000);
    return (int)CLAMP(ticks, 1, STEP_MAX_TICKS);
}

static AnimationAsset *animation_of_tag(const Import *import, const Picture *picture,
                                        const SpriteAsset *sprite, PictureTag tag)
{
    const AnimationAsset *old = find_own(import, sprite, tag.name);
    AnimationAsset *animation =
        old ? asset_copy(&old->asset) : animation_asset_new(tag.name, sprite);
    if (!old || sprite->target == TARGET_FREE)
        animation->rate = rate_for(picture, sprite->target);

    const bool is_reversed = tag.direction == TAG_REVERSE || tag.direction == TAG_PING_PONG_REVERSE;
    const bool bounces = tag.direction == TAG_PING_PONG || tag.direction == TAG_PING_PONG_REVERSE;
    const int count = tag.last - tag.first + 1;
    g_autofree Step *steps = g_new(Step, (size_t)count);
    for (int step = 0; step < count; step++) {
        const int position = is_reversed ? tag.last - step : tag.first + step;
        steps[step] = (Step){sprite->frames[position].id,
                             ticks_for(milliseconds_of(picture, position),
                                       tick_rate_on(sprite->target, animation->rate))};
    }
    animation_set_steps(animation, steps, count);
    animation->repeat = tag.repeats == 1 ? REPEAT_ONCE : bounces ? REPEAT_PING_PONG : REPEAT_LOOP;
    return animation;
}

/* Whether the table is more than a run of frames, which is all that a file can hold. */
static bool is_hand_made(const AnimationAsset *animation, const SpriteAsset *sprite)
{
    for (int position = 0; position < animation->step_count; position++) {
        const Step step = animation->steps[position];
        const int frame = sprite_find_frame(sprite, step.frame);
        const int first = sprite_find_frame(sprite, animation->steps->frame);
        const bool is_out_of_turn = frame >= 0 && first >= 0 && abs(frame - first) != position;
        if (is_out_of_turn || step.flipped || step.move.x != 0 || step.move.y != 0)
            return true;
    }
    return false;
}

/* The wanted name, unless another sprite's animation or an earlier tag has it. */
static char *name_for(const Import *import, const SpriteAsset *sprite, const char *wanted,
                      GHashTable *taken)
{
    char *name = g_strdup(wanted);
    for (int number = 1; !*name || g_hash_table_contains(taken, name) ||
                         (project_find_name(import->project, ASSET_ANIMATION, name) &&
                          !find_own(import, sprite, name));
         number++) {
        g_free(name);
        name = number == 1 && *wanted && !g_str_equal(wanted, sprite->asset.name)
                   ? g_strdup_printf("%s %s", sprite->asset.name, wanted)
                   : g_strdup_printf("%s %d", *wanted ? wanted : sprite->asset.name, number + 1);
    }
    g_hash_table_add(taken, name);
    return name;
}

static void import_tag(Import *import, const Picture *picture, const SpriteAsset *sprite,
                       PictureTag tag)
{
    const AnimationAsset *old = find_own(import, sprite, tag.name);
    if (old && is_hand_made(old, sprite))
        return;
    import_add(import, &animation_of_tag(import, picture, sprite, tag)->asset);
    if (tag.repeats > 1)
        import_note(import, _("“%s” loops for ever, and not %d times"), tag.name, tag.repeats);
}

static bool import_sequence(Import *import, const Picture *picture, const SpriteAsset *sprite,
                            PictureTag whole, GError **error)
{
    g_autoptr(Asset) asset = &animation_of_tag(import, picture, sprite, whole)->asset;
    AnimationAsset *animation = (AnimationAsset *)asset;
    int ticks = has_delays(picture) ? sequence_usual_ticks(animation) : STEP_USUAL_TICKS;
    if (option_is_given(&option_ticks, import->settings)) {
        ticks = option_number(&option_ticks, import->settings);
        if (!find_own(import, sprite, whole.name))
            animation->rate = tick_rate_on(sprite->target, RATE_50);
    }
    const char *given = option_text(&option_sequence, import->settings);
    g_autofree char *all = g_strdup_printf("1-%d", sprite->frame_count);
    if (!sequence_read(animation, sprite, given ? given : all, ticks, error))
        return fail_in(error, "--sequence");
    import_add(import, g_steal_pointer(&asset));
    return true;
}

bool import_animations(Import *import, const Picture *picture, const SpriteAsset *sprite,
                       GError **error)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* A linked sprite remembers its options, but its table has been the user's since. */
    const bool is_refresh = import->subject == sprite->asset.id;
    const bool is_asked_for = option_is_given(&option_sequence, import->settings) ||
                              option_is_given(&option_ticks, import->settings);
    if (is_asked_for || has_delays(picture)) {
        const PictureTag whole = {name_for(import, sprite, sprite->asset.name, taken),
                                  .last = sprite->frame_count - 1, .repeats = picture->plays_once};
        if (!is_asked_for)
            import_tag(import, picture, sprite, whole);
        else if (!is_refresh && !import_sequence(import, picture, sprite, whole, error))
            return false;
    }
    for (guint index = 0; index < picture->tags->len; index++) {
        PictureTag tag = g_array_index(picture->tags, PictureTag, index);
        tag.name = name_for(import, sprite, tag.name, taken);
        import_tag(import, picture, sprite, tag);
    }
    return true;
}
