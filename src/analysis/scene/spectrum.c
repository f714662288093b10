/* Checks that a Spectrum scene suits the location table, and the way-finder of its article. */
#include <glib/gi18n.h>

#include "analysis/scene/scene_checks.h"
#include "project/scene/survey.h"

static bool is_spectrum_location(const SceneAsset *scene)
{
    return scene->target == TARGET_ZX && scene->kind == SCENE_LOCATION &&
           scene->layout.click_cell == scene->layout.walk_cell;
}

static void find_hotspots_on_floor(Checking *checking)
{
    const SceneAsset *scene = checking_scene(checking);
    if (!is_spectrum_location(scene))
        return;
    bool is_on_floor[PALETTE_SIZE] = {0};
    for (size_t at = 0; at < plane_size(scene->maps[MAP_WALK]); at++)
        is_on_floor[scene->maps[MAP_CLICK]->pixels[at]] |= scene->maps[MAP_WALK]->pixels[at];
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        if (is_on_floor[number])
            checking_report(checking, place_of_hotspot(number),
                            _("“%s” is on the floor, and a location table’s cell cannot be both"),
                            scene->hotspots[number].name);
    }
}

static void clear_floor(Project *project, const Problem *problem)
{
    SceneAsset *scene = project_edit(project, problem->asset);
    g_autoptr(Plane) shape = map_shape(scene->maps[MAP_CLICK], problem->place.number);
    scene_paint_map(scene, MAP_WALK, shape, 0);
}

const Check hotspot_on_floor_check = {
    .id = "hotspot-on-floor",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_hotspots_on_floor,
    .fix_name = N_("Clear Floor Under It"),
    .fix = clear_floor,
};

static void find_high_numbers(Checking *checking)
{
    const SceneAsset *scene = checking_scene(checking);
    for (int number = LOCATION_MAX_HOTSPOT + 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        if (is_spectrum_location(scene) && scene->hotspots[number].name)
            checking_report(checking, place_of_hotspot(number),
                            _("“%s” has the number %d, and a location table holds up to %d"),
                            scene->hotspots[number].name, number, LOCATION_MAX_HOTSPOT);
    }
}

const Check hotspot_number_check = {
    .id = "hotspot-number",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_high_numbers,
};

static int longest_way_to(const Ground *ground, Point goal, Point *from)
{
    Wave *wave = wave_spread(ground, goal);
    int longest = 0;
    for (Point place = {0}; place.y < ground->map.rows; place.y++) {
        for (place.x = 0; place.x < ground->map.columns; place.x++) {
            if (wave_steps(wave, place) > longest) {
                longest = wave_steps(wave, place);
                *from = place;
            }
        }
    }
    wave_free(wave);
    return longest;
}

static void find_long_way(Checking *checking)
{
    const SceneAsset *scene = checking_scene(checking);
    if (!is_spectrum_location(scene))
        return;
    g_autoptr(SceneSurvey) survey = survey_new(scene);
    for (Point goal = {0}; goal.y < survey->ground.map.rows; goal.y++) {
        for (goal.x = 0; goal.x < survey->ground.map.columns; goal.x++) {
            Point from = goal;
            const int steps = wave_steps(survey->reach, goal) < 0
                                  ? 0
                                  : longest_way_to(&survey->ground, goal, &from);
            if (steps <= WAY_STEPS_OF_ARTICLE)
                continue;
            checking_report(checking, (Place){PLACE_FIELD, "walk-map"},
                            _("The way from %d,%d to %d,%d takes %d steps; a way-finder that gives "
                              "up after %d would miss it, though Gravedit’s does not"),
                            from.x, from.y, goal.x, goal.y, steps, WAY_STEPS_OF_ARTICLE);
            return;
        }
    }
}

const Check long_way_check = {
    .id = "long-way",
    .kind = ASSET_SCENE,
    .severity = SEVERITY_WARNING,
    .run = find_long_way,
};
