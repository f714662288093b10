#include "../project/problems.h"
#include "sets.h"

/* Two floors, with the start on the left one, and a hotspot above that. */
static SceneAsset *add_sound_scene(Project *project, Target target)
{
    SceneAsset *scene = add_scene(project, "quay", target, SCENE_LOCATION);
    fill_cells(scene, MAP_WALK, (Rect){0, 15, 12, 4}, WALK_FLOOR);
    fill_cells(scene, MAP_WALK, (Rect){20, 15, 12, 4}, WALK_FLOOR);
    fill_cells(scene, MAP_CLICK, (Rect){2, 2, 4, 4}, 1);
    scene->start = (Point){1, 16};
    assert_no_problems(project);
    return scene;
}

static void test_hotspots(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_sound_scene(project, TARGET_VGA);
    scene_add_region(scene, MAP_CLICK);
    assert_only(project, "hotspot-without-area", SEVERITY_WARNING);
    fill_cells(scene, MAP_CLICK, (Rect){50, 20, 4, 4}, 2);
    assert_only(project, "hotspot-cut-off", SEVERITY_WARNING);

    Region *hotspot = &scene->hotspots[2];
    hotspot->has_approach = true;
    hotspot->approach = (Point){22, 16};
    assert_only(project, "approach-unreachable", SEVERITY_ERROR);
    hotspot->approach = (Point){9, 16};
    assert_only(project, "approach-unreachable", SEVERITY_ERROR);
    hotspot->approach = (Point){8, 16};
    hotspot->exit = asset_new_id();
    assert_only(project, "exit-to-nowhere", SEVERITY_ERROR);
}

static void test_start(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_sound_scene(project, TARGET_VGA);
    scene->start = (Point){9, 16};
    assert_only(project, "start-blocked", SEVERITY_WARNING);
    fill_cells(scene, MAP_WALK, (Rect){3, 0, 77, 45}, 0);
    assert_only(project, "start-blocked", SEVERITY_WARNING);
}

static void test_pictures(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_sound_scene(project, TARGET_VGA);
    scene->background = asset_new_id();
    assert_only(project, "art-not-shown", SEVERITY_WARNING);
    scene->background = add_art(project, (Point){64, 36}, 0, 121)->asset.id;
    assert_only(project, "range-overfull", SEVERITY_WARNING);
    scene->background = add_art(project, (Point){64, 36}, 0, 256)->asset.id;
    assert_only(project, "too-many-colours", SEVERITY_WARNING);
}

static void test_spectrum(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_sound_scene(project, TARGET_ZX);
    fill_cells(scene, MAP_CLICK, (Rect){8, 2, 2, 2}, 80);
    assert_only(project, "hotspot-number", SEVERITY_WARNING);
    scene_remove_region(scene, MAP_CLICK, 80);
    fill_cells(scene, MAP_CLICK, (Rect){10, 14, 2, 2}, 79);
    assert_only(project, "hotspot-on-floor", SEVERITY_WARNING);
    scene_remove_region(scene, MAP_CLICK, 79);

    fill_cells(scene, MAP_WALK, (Rect){0, 18, 32, 1}, WALK_FLOOR);
    fill_cells(scene, MAP_WALK, (Rect){28, 4, 4, 14}, WALK_FLOOR);
    assert_no_problems(project);
    fill_cells(scene, MAP_WALK, (Rect){28, 3, 4, 1}, WALK_FLOOR);
    assert_only(project, "long-way", SEVERITY_WARNING);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene-checks/hotspots", test_hotspots);
    g_test_add_func("/scene-checks/start", test_start);
    g_test_add_func("/scene-checks/pictures", test_pictures);
    g_test_add_func("/scene-checks/spectrum", test_spectrum);
    return g_test_run();
}
