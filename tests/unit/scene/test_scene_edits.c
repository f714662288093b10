#include "project/project_file.h"
#include "project/references.h"
#include "sets.h"

static SceneAsset *add_busy_scene(Project *project)
{
    SceneAsset *scene = add_scene(project, "Přístav", TARGET_VGA, SCENE_LOCATION);
    scene->background = add_art(project, (Point){64, 36}, 0, 9)->asset.id;
    scene->hero.stands[HEADING_UP] = add_art(project, (Point){4, 4}, 0, 2)->asset.id;
    place_art(scene, 9, add_art(project, (Point){4, 4}, 0, 3), (Point){-3, 70});
    scene->actors[9].hidden = true;
    scene->actors[9].depth = -4;
    fill_cells(scene, MAP_WALK, (Rect){2, 30, 70, 10}, WALK_FLOOR);
    fill_cells(scene, MAP_CLICK, (Rect){10, 10, 8, 6}, 200);
    fill_cells(scene, MAP_BEHIND, (Rect){600, 5, 40, 30}, 2);
    fill_cells(scene, MAP_BEHIND, (Rect){610, 9, 4, 4}, 1);
    region_set_name(&scene->hotspots[200], "Дверь \"1\"");
    scene->hotspots[200].has_approach = true;
    scene->hotspots[200].approach = (Point){6, 32};
    scene->hotspots[200].exit = scene->asset.id;
    scene->walk_behinds[2].baseline = 300;
    return scene;
}

static void test_file(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_busy_scene(project);
    scene_add_region(scene, MAP_BEHIND);
    add_scene(project, "panel", TARGET_ZX, SCENE_INTERFACE);
    g_autoptr(GBytes) bytes = project_to_bytes(project);
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) again = project_from_bytes(bytes, &error);
    g_assert_no_error(error);
    g_assert_true(project_equal(project, again));
    g_assert_false(project_delete(again, scene->background, NULL));
    g_assert_true(project_delete(again, scene->asset.id, NULL));

    static const char *const damage[][3] = {
        {"\"click-cell\": 4", "\"click-cell\": 0", "click-cell"},
        {"\"walk-cell\": 8", "\"walk-cell\": 4", "walk-map"},
        {"\"x\": 600", "\"x\": 601", "past the screen"},
        {"\"number\": 2,", "\"number\": 1,", "same number"},
        {"\"place\": 10", "\"place\": 65", "place"},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(damage); row++) {
        g_autoptr(GString) text =
            g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
        g_assert_cmpuint(g_string_replace(text, damage[row][0], damage[row][1], 1), ==, 1);
        g_autoptr(GBytes) broken = g_bytes_new(text->str, text->len);
        g_assert_null(project_from_bytes(broken, &error));
        g_assert_nonnull(strstr(error->message, damage[row][2]));
        g_clear_error(&error);
    }
}

static void test_numbers_stay(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_busy_scene(project);
    g_assert_cmpint(scene_add_region(scene, MAP_CLICK), ==, 1);
    g_assert_cmpint(scene_add_region(scene, MAP_CLICK), ==, 2);
    scene_remove_region(scene, MAP_CLICK, 1);
    g_assert_nonnull(scene_region(scene, MAP_CLICK, 2));

    scene_move_region(scene, MAP_CLICK, 200, (Point){4, -50});
    const Rect bounds = map_region_bounds(scene->maps[MAP_CLICK]).of[200];
    assert_point(bounds, 14, 0);
    g_assert_cmpint(bounds.height, ==, 6);
    assert_point(scene->hotspots[200].approach, 8, 27);

    int added = 0;
    while (scene_add_region(scene, MAP_CLICK))
        added++;
    g_assert_cmpint(added, ==, SCENE_MAX_HOTSPOTS - 2);
}

static void test_new_sizes(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_busy_scene(project);
    g_autoptr(Asset) before = asset_copy(&scene->asset);
    SceneLayout finer = scene->layout;
    finer.click_cell = 2;
    finer.walk_cell = 4;
    finer.footprint_width = 8;
    scene_set_layout(scene, finer);
    assert_point(map_region_bounds(scene->maps[MAP_CLICK]).of[200], 20, 20);
    assert_point(map_region_bounds(scene->maps[MAP_WALK]).of[WALK_FLOOR], 4, 60);
    g_assert_cmpint(scene->hotspots[200].approach.x, ==, 12);
    scene_set_layout(scene, scene_preset(TARGET_VGA, SCENE_LOCATION));
    g_assert_true(asset_equal(before, &scene->asset));

    scene_set_target(scene, TARGET_ZX);
    g_assert_cmpint(scene->maps[MAP_CLICK]->width, ==, 32);
    g_assert_cmpint(scene->maps[MAP_CLICK]->height, ==, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene/file", test_file);
    g_test_add_func("/scene/numbers-stay", test_numbers_stay);
    g_test_add_func("/scene/new-sizes", test_new_sizes);
    return g_test_run();
}
