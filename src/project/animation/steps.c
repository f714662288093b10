#include "project/animation/steps.h"

#include <glib/gi18n.h>

void step_set_choose(StepSet *set, int from, int to)
{
    for (int position = 0; position < ANIMATION_MAX_STEPS; position++)
        set->has[position] = position >= MIN(from, to) && position <= MAX(from, to);
}

int step_set_count(const StepSet *set)
{
    int count = 0;
    for (int position = 0; position < ANIMATION_MAX_STEPS; position++)
        count += set->has[position];
    return count;
}

int step_get(Step step, StepField field, const SpriteAsset *sprite)
{
    switch (field) {
    case STEP_FRAME:
        return sprite_find_frame(sprite, step.frame) + 1;
    case STEP_TICKS:
        return step.ticks;
    case STEP_X:
        return step.move.x;
    case STEP_Y:
        return step.move.y;
    default:
        return step.flipped;
    }
}

static void step_set(Step *step, StepField field, int value, const SpriteAsset *sprite)
{
    switch (field) {
    case STEP_FRAME:
        step->frame = sprite->frames[CLAMP(value, 1, sprite->frame_count) - 1].id;
        break;
    case STEP_TICKS:
        step->ticks = CLAMP(value, 1, STEP_MAX_TICKS);
        break;
    case STEP_X:
        step->move.x = CLAMP(value, -STEP_MAX_MOVE, STEP_MAX_MOVE);
        break;
    case STEP_Y:
        step->move.y = CLAMP(value, -STEP_MAX_MOVE, STEP_MAX_MOVE);
        break;
    default:
        step->flipped = value > 0;
    }
}

void steps_set(AnimationAsset *animation, const StepSet *chosen, StepField field, int value,
               const SpriteAsset *sprite)
{
    for (int position = 0; position < animation->step_count; position++) {
        if (chosen->has[position])
            step_set(&animation->steps[position], field, value, sprite);
    }
}

void steps_add(AnimationAsset *animation, const StepSet *chosen, StepField field, int amount,
               const SpriteAsset *sprite)
{
    for (int position = 0; position < animation->step_count; position++) {
        Step *step = &animation->steps[position];
        if (chosen->has[position])
            step_set(step, field, step_get(*step, field, sprite) + amount, sprite);
    }
}

/* Copies the steps that are chosen, or those that are not, and gives their number. */
static int gather(const AnimationAsset *animation, const StepSet *chosen, bool wanted, Step *out)
{
    int count = 0;
    for (int position = 0; position < animation->step_count; position++) {
        if (chosen->has[position] == wanted)
            out[count++] = animation->steps[position];
    }
    return count;
}

static void insert_at(AnimationAsset *animation, StepSet *chosen, int gap, const Step *steps,
                      int count)
{
    animation->steps = g_renew(Step, animation->steps, (size_t)(animation->step_count + count));
    memmove(&animation->steps[gap + count], &animation->steps[gap],
            (size_t)(animation->step_count - gap) * sizeof *steps);
    memcpy(&animation->steps[gap], steps, (size_t)count * sizeof *steps);
    animation->step_count += count;
    *chosen = (StepSet){0};
    for (int position = gap; position < gap + count; position++)
        chosen->has[position] = true;
}

void steps_move(AnimationAsset *animation, StepSet *chosen, int gap)
{
    g_autofree Step *moved = g_new(Step, (size_t)animation->step_count);
    const int count = gather(animation, chosen, true, moved);
    int staying_before = 0;
    for (int position = 0; position < gap; position++)
        staying_before += !chosen->has[position];
    animation->step_count = gather(animation, chosen, false, animation->steps);
    insert_at(animation, chosen, staying_before, moved, count);
}

void steps_reverse(AnimationAsset *animation, const StepSet *chosen)
{
    g_autofree Step *steps = g_new(Step, (size_t)animation->step_count);
    int count = gather(animation, chosen, true, steps);
    for (int position = 0; count > 0; position++) {
        if (chosen->has[position])
            animation->steps[position] = steps[--count];
    }
}

bool steps_insert(AnimationAsset *animation, StepSet *chosen, const Step *steps, int count,
                  GError **error)
{
    if (animation->step_count + count > ANIMATION_MAX_STEPS)
        return fail(error, _("An animation can have %d steps"), ANIMATION_MAX_STEPS);
    int gap = animation->step_count;
    while (gap > 0 && !chosen->has[gap - 1])
        gap--;
    insert_at(animation, chosen, gap > 0 ? gap : animation->step_count, steps, count);
    return true;
}

bool steps_duplicate(AnimationAsset *animation, StepSet *chosen, GError **error)
{
    g_autofree Step *copies = g_new(Step, (size_t)animation->step_count);
    return steps_insert(animation, chosen, copies, gather(animation, chosen, true, copies), error);
}

bool steps_delete(AnimationAsset *animation, StepSet *chosen, GError **error)
{
    if (step_set_count(chosen) >= animation->step_count)
        return fail(error, _("An animation needs at least one step"));
    animation->step_count = gather(animation, chosen, false, animation->steps);
    *chosen = (StepSet){0};
    return true;
}

void steps_keep(AnimationAsset *animation, const StepSet *chosen)
{
    animation->step_count = gather(animation, chosen, true, animation->steps);
}
