/* Checks of a scene's hotspots, and of the hero's ways to them. */
#include <glib/gi18n.h>

#include "analysis/scene/scene_checks.h"
#include "project/scene/survey.h"

static void find_hotspots_without_area(Checking *checking)
{
    const SceneAsset *scene = checking_scene(checking);
    const RegionBounds bounds = map_region_bounds(scene->maps[MAP_CLICK]);
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        if (scene->hotspots[number].name && bounds.of[number].width == 0)
            checking_report(checking, place_of_hotspot(number),
                            _("The hotspot “%s” has no area, so it cannot be clicked"),
                            scene->hotspots[number].name);
    }
}

static void remove_hotspot(Project *project, const Problem *problem)
{
    scene_remove_region(project_edit(project, problem->asset), MAP_CLICK, problem->place.number);
}

const Check hotspot_without_area_check = {
    .id = "hotspot-without-area",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_hotspots_without_area,
    .fix_name = N_("Remove Hotspot"),
    .fix = remove_hotspot,
};

static void find_blocked_start(Checking *checking)
{
    const SceneAsset *scene = checking_scene(checking);
    const Plane *walk = scene->maps[MAP_WALK];
    const Ground ground = scene_ground(scene);
    if (scene->kind == SCENE_LOCATION && memchr(walk->pixels, WALK_FLOOR, plane_size(walk)) &&
        !ground_fits(&ground, scene->start))
        checking_report(checking, (Place){PLACE_FIELD, "start"},
                        _("The start is blocked: the hero’s footprint does not fit at %d,%d"),
                        scene->start.x, scene->start.y);
}

/* Where it fits nowhere, the start gets a floor of its own. */
static void free_start(Project *project, const Problem *problem)
{
    SceneAsset *scene = project_edit(project, problem->asset);
    g_autoptr(SceneSurvey) survey = survey_new(scene);
    if (survey->has_floor) {
        scene->start = survey->start;
        return;
    }
    Plane *walk = plane_copy(scene->maps[MAP_WALK]);
    Surface cells = plane_surface(walk);
    const Ground *ground = &survey->ground;
    scene->start.x = MAX(MIN(scene->start.x, walk->width - ground->width), 0);
    scene->start.y = MAX(MIN(scene->start.y, walk->height - ground->height), 0);
    surface_fill(&cells, (Rect){scene->start.x, scene->start.y, ground->width, ground->height},
                 WALK_FLOOR);
    scene_set_map(scene, MAP_WALK, walk);
}

const Check start_blocked_check = {
    .id = "start-blocked",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_blocked_start,
    .fix_name = N_("Put on the Floor"),
    .fix = free_start,
};

static void find_bad_approaches(Checking *checking)
{
    const SceneAsset *scene = checking_scene(checking);
    g_autoptr(SceneSurvey) survey = survey_new(scene);
    for (int number = 1; scene->kind == SCENE_LOCATION && number <= SCENE_MAX_HOTSPOTS; number++) {
        const Region *hotspot = &scene->hotspots[number];
        const int steps = hotspot->has_approach ? wave_steps(survey->reach, hotspot->approach) : 0;
        if (steps < 0)
            checking_report(checking, place_of_hotspot(number),
                            steps == WAVE_BLOCKED
                                ? _("The approach point of “%s” is blocked")
                                : _("The approach point of “%s” is unreachable from the start"),
                            hotspot->name);
    }
}

static void move_approach(Project *project, const Problem *problem)
{
    SceneAsset *scene = project_edit(project, problem->asset);
    g_autoptr(SceneSurvey) survey = survey_new(scene);
    Region *hotspot = &scene->hotspots[problem->place.number];
    hotspot->approach = survey_approach(survey, problem->place.number);
    hotspot->has_approach = wave_nearest(survey->reach, &hotspot->approach);
}

const Check approach_check = {
    .id = "approach-unreachable",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_ERROR,
    .run = find_bad_approaches,
    .fix_name = N_("Move Within Reach"),
    .fix = move_approach,
};

/* Left to itself, the hero stops as near as it can get, which may be far from what was meant. */
static void find_cut_off_hotspots(Checking *checking)
{
    const SceneAsset *scene = checking_scene(checking);
    g_autoptr(SceneSurvey) survey = survey_new(scene);
    Wave *anywhere = wave_spread(&survey->ground, (Point){-1, -1});
    for (int number = 1; scene->kind == SCENE_LOCATION && number <= SCENE_MAX_HOTSPOTS; number++) {
        Point place = survey_foot(survey, number);
        if (survey->hotspots.of[number].width > 0 && !scene->hotspots[number].has_approach &&
            wave_nearest(anywhere, &place) && wave_steps(survey->reach, place) < 0)
            checking_report(checking, place_of_hotspot(number),
                            _("The floor beside “%s” is unreachable from the start"),
                            scene->hotspots[number].name);
    }
    wave_free(anywhere);
}

const Check hotspot_cut_off_check = {
    .id = "hotspot-cut-off",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_cut_off_hotspots,
    .fix_name = N_("Approach From Afar"),
    .fix = move_approach,
};

static void find_exits_to_nowhere(Checking *checking)
{
    const SceneAsset *scene = checking_scene(checking);
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        const Region *hotspot = &scene->hotspots[number];
        if (hotspot->exit != ASSET_NONE && !hotspot_destination(hotspot, checking->project))
            checking_report(checking, place_of_hotspot(number),
                            _("The exit “%s” leads nowhere: its scene is gone"), hotspot->name);
    }
}

static void remove_exit(Project *project, const Problem *problem)
{
    SceneAsset *scene = project_edit(project, problem->asset);
    scene->hotspots[problem->place.number].exit = ASSET_NONE;
    scene->hotspots[problem->place.number].entry = 0;
}

const Check exit_to_nowhere_check = {
    .id = "exit-to-nowhere",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_ERROR,
    .run = find_exits_to_nowhere,
    .fix_name = N_("Remove Exit"),
    .fix = remove_exit,
};
