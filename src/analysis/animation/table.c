/* Checks of an animation's steps. */
#include <glib/gi18n.h>

#include "analysis/animation/animation_checks.h"
#include "engine/sprite/attributes.h"
#include "project/animation/mend.h"
#include "project/animation/reel.h"

static const AnimationAsset *animation_of(const Checking *checking)
{
    return (const AnimationAsset *)checking->asset;
}

static const SpriteAsset *sprite_of(const Checking *checking)
{
    return project_find_sprite(checking->project, animation_of(checking)->sprite);
}

static void find_lost_sprite(Checking *checking)
{
    if (!sprite_of(checking))
        checking_report(checking, (Place){PLACE_FIELD, "sprite"}, _("Its sprite is missing"));
}

const Check lost_sprite_check = {
    .id = "lost-sprite",
    .kind = ASSET_ANIMATION,
    .severity = SEVERITY_ERROR,
    .run = find_lost_sprite,
};

static void find_lost_frame(Checking *checking)
{
    const SpriteAsset *sprite = sprite_of(checking);
    const int step = sprite ? animation_find_lost_step(animation_of(checking), sprite) : -1;
    if (step >= 0)
        checking_report(checking, (Place){PLACE_STEP, .step = step},
                        _("“%s” no longer has this step’s frame"), sprite->asset.name);
}

static void mend(Project *project, const Problem *problem)
{
    project_mend_animations(project);
}

const Check lost_frame_check = {
    .id = "lost-frame",
    .kind = ASSET_ANIMATION,
    .severity = SEVERITY_ERROR,
    .run = find_lost_frame,
    .fix_name = N_("Remove Such Steps"),
    .fix = mend,
};

/* A second lap shows whether one lap moves the figure by whole cells. */
static void find_off_cell(Checking *checking)
{
    const SpriteAsset *sprite = sprite_of(checking);
    if (!sprite || sprite->target != TARGET_ZX)
        return;
    g_autoptr(Reel) reel = reel_new(animation_of(checking), checking->project, NULL);
    const Animation *animation = &reel->animation;
    Point place = animation->start;
    for (int shown = 0; shown < (animation->loops ? 2 : 1) * animation->step_count; shown++) {
        const int position = shown % animation->step_count;
        const Step step = animation->steps[position];
        const Sprite *frame = animation->frames[step.frame];
        place = (Point){place.x + step.move.x, place.y + step.move.y};
        const Rect bounds = sprite_bounds(frame, place, step.flipped);
        if (frame->attributes && (bounds.x % ZX_CELL != 0 || bounds.y % ZX_CELL != 0)) {
            checking_report(checking,
                            (Place){PLACE_STEP, .step = reel_table_position(reel, position)},
                            _("The frame lands between cells, and its colours cannot follow"));
            return;
        }
    }
}

const Check off_cell_check = {
    .id = "off-cell",
    .kind = ASSET_ANIMATION,
    .severity = SEVERITY_WARNING,
    .run = find_off_cell,
};
