/* Checks of what an animation is played over. */
#include <glib/gi18n.h>

#include "analysis/animation/animation_checks.h"
#include "project/animation/bands.h"
#include "project/sprite/flatten.h"

static void find_unusable_backdrop(Checking *checking)
{
    const AnimationAsset *animation = (const AnimationAsset *)checking->asset;
    if (animation->backdrop == ASSET_NONE || animation_backdrop(animation, checking->project) ||
        !project_find_sprite(checking->project, animation->sprite))
        return;
    checking_report(checking, (Place){PLACE_FIELD, "backdrop"}, "%s",
                    project_find_sprite(checking->project, animation->backdrop)
                        ? _("The backdrop is for another machine, so it is not shown")
                        : _("The backdrop is missing"));
}

static void remove_backdrop(Project *project, const Problem *problem)
{
    AnimationAsset *animation = project_edit(project, problem->asset);
    animation->backdrop = ASSET_NONE;
}

const Check unusable_backdrop_check = {
    .id = "unusable-backdrop",
    .kind = ASSET_ANIMATION,
    .severity = SEVERITY_WARNING,
    .run = find_unusable_backdrop,
    .fix_name = N_("Remove Backdrop"),
    .fix = remove_backdrop,
};

static void find_other_colours(Checking *checking)
{
    const Project *project = checking->project;
    const AnimationAsset *animation = (const AnimationAsset *)checking->asset;
    const SpriteAsset *backdrop = animation_backdrop(animation, project);
    if (!backdrop)
        return;
    const SpriteAsset *sprite = project_find_sprite(project, animation->sprite);
    const Palette own = sprite_colours(backdrop, project);
    const Palette shown = sprite_colours(sprite, project);
    if (memcmp(&own, &shown, sizeof own) == 0)
        return;

    g_autoptr(Plane) indices = frame_indices(backdrop, backdrop->frames);
    size_t counts[PALETTE_SIZE] = {0};
    plane_count(indices, counts);
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb wanted = target_snap(sprite->target, own.colours[index]);
        if (counts[index] > 0 && !rgb_equal(wanted, shown.colours[index])) {
            checking_report(checking, (Place){PLACE_FIELD, "backdrop"},
                            _("A screen has one palette, and “%s” and “%s” differ at index %d"),
                            sprite->asset.name, backdrop->asset.name, index);
            return;
        }
    }
}

const Check backdrop_colours_check = {
    .id = "backdrop-colours",
    .kind = ASSET_ANIMATION,
    .severity = SEVERITY_WARNING,
    .run = find_other_colours,
};

/* The first row that cannot scroll. */
static int rows_for_bands(const AnimationAsset *animation, const Project *project)
{
    const SpriteAsset *sprite = project_find_sprite(project, animation->sprite);
    if (!sprite)
        return INT_MAX;
    return sprite->target == TARGET_ZX
               ? 0
               : animation_screen(sprite, animation_backdrop(animation, project)).height;
}

static void find_idle_band(Checking *checking)
{
    const AnimationAsset *animation = (const AnimationAsset *)checking->asset;
    const int rows = rows_for_bands(animation, checking->project);
    if (animation->band_count > 0 && animation->bands[animation->band_count - 1].top >= rows)
        checking_report(checking, (Place){PLACE_WHOLE}, "%s",
                        rows == 0 ? _("A Spectrum cannot scroll bands, so they stand still")
                                  : _("A band lies below the screen"));
}

static void remove_idle_bands(Project *project, const Problem *problem)
{
    AnimationAsset *animation = project_edit(project, problem->asset);
    const int rows = rows_for_bands(animation, project);
    while (animation->band_count > 0 && animation->bands[animation->band_count - 1].top >= rows)
        bands_remove(animation, animation->band_count - 1);
}

const Check idle_band_check = {
    .id = "idle-band",
    .kind = ASSET_ANIMATION,
    .severity = SEVERITY_WARNING,
    .run = find_idle_band,
    .fix_name = N_("Remove Such Bands"),
    .fix = remove_idle_bands,
};
