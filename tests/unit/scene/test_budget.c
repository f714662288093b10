#include "sets.h"

static PaletteBudget budget_of(const Project *project, const SceneAsset *scene)
{
    g_autoptr(Staging) staging = staging_new(project);
    return *staging_budget(staging, staging_load(staging, scene->asset.id));
}

static SceneAsset *add_scene_with_interface(Project *project, SceneKind kind, int colours)
{
    SceneAsset *scene = add_scene(project, "hall", TARGET_VGA, kind);
    SceneAsset *panel = add_scene(project, "panel", TARGET_VGA, SCENE_INTERFACE);
    panel->background = add_art(project, (Point){640, 120}, 0, 16)->asset.id;
    scene->interface = panel->asset.id;
    scene->background = add_art(project, (Point){640, 360}, 0, colours)->asset.id;
    return scene;
}

static void assert_row(const Rendering *screen, Point at, int first_colour, int count,
                       int first_index)
{
    for (int x = 0; x < count; x++) {
        assert_colour(screen, at.x + x, at.y, first_colour + x);
        g_assert_cmpint(index_at(screen, at.x + x, at.y), ==, first_index + x);
    }
}

static void test_every_range_full(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_scene_with_interface(project, SCENE_LOCATION, 136);
    for (int place = 0; place <= ACTOR_PORTRAIT; place++)
        place_art(scene, place, add_art(project, (Point){24, 8}, 200 + 24 * place, 24),
                  (Point){0, 100 + 10 * place});
    g_autoptr(Rendering) screen = scene_render(scene, project);
    assert_row(screen, (Point){0, 360}, 0, 16, 0);
    assert_row(screen, (Point){0, 0}, 0, 16, 0);
    assert_row(screen, (Point){16, 0}, 16, 120, 136);
    assert_row(screen, (Point){0, 140}, 296, 24, 16);
    for (int slot = 0; slot < CHARACTER_SLOTS; slot++)
        assert_row(screen, (Point){0, 100 + 10 * slot}, 200 + 24 * slot, 24, 40 + 24 * slot);

    const PaletteBudget budget = budget_of(project, scene);
    g_assert_cmpint(budget.uses[RANGE_PICTURE].needed, ==, 120);
    g_assert_cmpint(range_shared_count(&budget.uses[RANGE_PICTURE]), ==, 16);
}

static void test_cutscene(void)
{
    g_autoptr(Project) project = project_new();
    const SceneAsset *scene = add_scene_with_interface(project, SCENE_CUTSCENE, 232);
    g_autoptr(Rendering) screen = scene_render(scene, project);
    assert_row(screen, (Point){16, 0}, 16, 216, 40);
}

static void test_overfull(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_scene_with_interface(project, SCENE_LOCATION, 190);
    place_art(scene, 0, add_art(project, (Point){10, 8}, 300, 10), (Point){0, 100});
    place_art(scene, ACTOR_FIRST_PROP, add_art(project, (Point){12, 8}, 520, 12), (Point){0, 50});

    /* The picture gives way, stays within its range, and disturbs nobody. */
    g_autoptr(Rendering) squeezed = scene_render(scene, project);
    assert_row(squeezed, (Point){0, 100}, 300, 10, 40);
    assert_row(squeezed, (Point){0, 360}, 0, 16, 0);
    for (int x = 0; x < 12; x++)
        assert_colour(squeezed, x, 50, 520 + x);
    for (int x = 0; x < 190; x++) {
        const uint8_t index = index_at(squeezed, x, 0);
        g_assert_true(index < 16 || index >= 136);
        g_assert_cmpint(rgb_distance(squeezed->palette.colours[index], nth_colour(x)), <,
                        7 * 14 * 14);
    }

    const PaletteBudget budget = budget_of(project, scene);
    PaletteShares shares;
    g_assert_true(budget_plan_again(&budget, scene, &shares));
    scene->shares = shares;
    g_autoptr(Rendering) roomy = scene_render(scene, project);
    for (int x = 0; x < 190; x++)
        assert_colour(roomy, x, 0, x);
    for (int x = 0; x < 10; x++)
        assert_colour(roomy, x, 100, 300 + x);
}

static void test_no_room_at_all(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_scene(project, "hall", TARGET_VGA, SCENE_LOCATION);
    scene->shares = (PaletteShares){.interface = 1, .portrait = 255, .character = 64};
    scene->background = add_art(project, (Point){640, 360}, 0, 50)->asset.id;
    place_art(scene, 0, add_art(project, (Point){10, 8}, 300, 10), (Point){0, 100});
    g_autoptr(Rendering) screen = scene_render(scene, project);
    for (int x = 0; x < 50; x++)
        g_assert_cmpint(index_at(screen, x, 100), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/budget/every-range-full", test_every_range_full);
    g_test_add_func("/budget/cutscene", test_cutscene);
    g_test_add_func("/budget/overfull", test_overfull);
    g_test_add_func("/budget/no-room-at-all", test_no_room_at_all);
    return g_test_run();
}
