#include "project/animation/mend.h"

int animation_find_lost_step(const AnimationAsset *animation, const SpriteAsset *sprite)
{
    for (int position = 0; position < animation->step_count; position++) {
        if (sprite_find_frame(sprite, animation->steps[position].frame) < 0)
            return position;
    }
    return -1;
}

static void add_ticks(Step *step, int ticks)
{
    step->ticks = MIN(step->ticks + ticks, STEP_MAX_TICKS);
}

static void add_move(Step *step, Point move)
{
    step->move.x = CLAMP(step->move.x + move.x, -STEP_MAX_MOVE, STEP_MAX_MOVE);
    step->move.y = CLAMP(step->move.y + move.y, -STEP_MAX_MOVE, STEP_MAX_MOVE);
}

void animation_mend(AnimationAsset *animation, const SpriteAsset *sprite)
{
    Step *steps = animation->steps;
    Step lost = {.frame = sprite->frames->id}; /* what no step has taken over yet */
    int kept = 0;
    for (int position = 0; position < animation->step_count; position++) {
        Step step = steps[position];
        if (sprite_find_frame(sprite, step.frame) < 0) {
            add_ticks(kept > 0 ? &steps[kept - 1] : &lost, step.ticks);
            add_move(&lost, step.move);
        } else {
            add_move(&step, lost.move);
            lost.move = (Point){0, 0};
            steps[kept++] = step;
        }
    }
    if (kept == 0) {
        steps[kept++] = lost;
    } else {
        /* In a loop, the last step is before the first. */
        const bool loops = animation->repeat == REPEAT_LOOP;
        add_ticks(&steps[loops ? kept - 1 : 0], lost.ticks);
        add_move(&steps[loops ? 0 : kept - 1], lost.move);
    }
    animation->step_count = kept;
}

void project_mend_animations(Project *project)
{
    for (int position = 0; position < project_count(project, ASSET_ANIMATION); position++) {
        const AnimationAsset *animation = project_animation(project, position);
        const SpriteAsset *sprite = project_find_sprite(project, animation->sprite);
        if (sprite && animation_find_lost_step(animation, sprite) >= 0)
            animation_mend(project_edit(project, animation->asset.id), sprite);
    }
}

void animation_change_sprite(AnimationAsset *animation, const SpriteAsset *old,
                             const SpriteAsset *sprite)
{
    for (Step *step = animation->steps; step < animation->steps + animation->step_count; step++) {
        const int position = sprite_find_frame(old, step->frame);
        const bool exists = position >= 0 && position < sprite->frame_count;
        step->frame = exists ? sprite->frames[position].id : 0;
    }
    animation->sprite = sprite->asset.id;
    animation_mend(animation, sprite);
}
