/* Checks that a scene's pictures can be shown, and in their own colours. */
#include <glib/gi18n.h>

#include "analysis/scene/scene_checks.h"
#include "project/scene/scene_edit.h"
#include "project/scene/staging.h"

/* Lets go of what cannot be shown, and returns how much that was. */
static int drop_unshown(SceneAsset *scene, const Project *project)
{
    AssetId *references[1 + 2 * HEADING_COUNT] = {&scene->background};
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        references[1 + heading] = &scene->hero.walks[heading];
        references[1 + HEADING_COUNT + heading] = &scene->hero.stands[heading];
    }
    int count = 0;
    for (size_t row = 0; row < G_N_ELEMENTS(references); row++) {
        if (*references[row] != ASSET_NONE && !scene_art_sprite(scene, project, *references[row])) {
            *references[row] = ASSET_NONE;
            count++;
        }
    }
    for (int place = 0; place < SCENE_MAX_ACTORS; place++) {
        const AssetId art = scene->actors[place].art;
        if (art != ASSET_NONE && !scene_art_sprite(scene, project, art)) {
            scene_set_actor(scene, place, NULL);
            count++;
        }
    }
    if (scene->interface != ASSET_NONE && !scene_interface(scene, project)) {
        scene->interface = ASSET_NONE;
        count++;
    }
    return count;
}

static void find_unshown_art(Checking *checking)
{
    g_autoptr(Asset) trial = asset_copy(checking->asset);
    const int count = drop_unshown((SceneAsset *)trial, checking->project);
    if (count > 0)
        checking_report(
            checking, (Place){PLACE_FIELD, "actors"},
            ngettext("%d picture is not shown: it is gone, or for another machine or screen",
                     "%d pictures are not shown: they are gone, or for another machine or screen",
                     (gulong)count),
            count);
}

static void remove_unshown_art(Project *project, const Problem *problem)
{
    drop_unshown(project_edit(project, problem->asset), project);
}

const Check art_not_shown_check = {
    .id = "art-not-shown",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_unshown_art,
    .fix_name = N_("Remove From Scene"),
    .fix = remove_unshown_art,
};

static PaletteBudget budget_of(const Project *project, AssetId scene)
{
    g_autoptr(Staging) staging = staging_new(project);
    return *staging_budget(staging, staging_load(staging, scene));
}

/* An interface answers for its own range. */
static void report_ranges(Checking *checking, bool with_a_cure)
{
    const SceneAsset *scene = checking_scene(checking);
    const PaletteBudget budget = budget_of(checking->project, scene->asset.id);
    PaletteShares shares;
    if (budget_plan_again(&budget, scene, &shares) != with_a_cure)
        return;
    for (PaletteRange range = 0; range < RANGE_COUNT; range++) {
        if (!range_is_overfull(&budget, range) ||
            (range == RANGE_INTERFACE) != (scene->kind == SCENE_INTERFACE))
            continue;
        g_autofree char *name = range_name(range);
        checking_report(checking, (Place){PLACE_FIELD, "ranges"},
                        _("The range “%s” is overfull: %d colours are shown in %d"), name,
                        budget.uses[range].needed, budget.plan.sizes[range]);
    }
}

static void find_overfull_ranges(Checking *checking)
{
    report_ranges(checking, true);
}

static void plan_again(Project *project, const Problem *problem)
{
    const PaletteBudget budget = budget_of(project, problem->asset);
    PaletteShares shares;
    if (budget_plan_again(&budget, project_find_scene(project, problem->asset), &shares))
        project_set_shares(project, problem->asset, shares);
}

const Check range_overfull_check = {
    .id = "range-overfull",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_overfull_ranges,
    .fix_name = N_("Plan Ranges Again"),
    .fix = plan_again,
};

static void find_too_many_colours(Checking *checking)
{
    report_ranges(checking, false);
}

static void reduce_colours_for_good(Project *project, const Problem *problem)
{
    project_keep_fitted_colours(project, problem->asset);
}

const Check too_many_colours_check = {
    .id = "too-many-colours",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_too_many_colours,
    .fix_name = N_("Keep Reduced Colours"),
    .fix = reduce_colours_for_good,
};
