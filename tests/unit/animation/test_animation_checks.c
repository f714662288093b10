#include "analysis/check.h"
#include "noise.h"
#include "project/animation/bands.h"

static const Problem *find_problem(const GPtrArray *problems, const char *id)
{
    for (guint index = 0; index < problems->len; index++) {
        const Problem *problem = problems->pdata[index];
        if (g_str_equal(problem->check->id, id))
            return problem;
    }
    return NULL;
}

static bool has_problem(const Project *project, const char *id)
{
    g_autoptr(GPtrArray) problems = problems_find(project);
    return find_problem(problems, id) != NULL;
}

static void assert_found_and_fixed(Project *project, const char *id)
{
    g_autoptr(GPtrArray) problems = problems_find(project);
    const Problem *problem = find_problem(problems, id);
    g_assert_nonnull(problem);
    problem->check->fix(project, problem);
    g_assert_false(has_problem(project, id));
}

static void test_what_a_merge_can_lose(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ST, "1-3");
    cast.animation->steps[1].frame = 99;
    cast.animation->backdrop = asset_new_id();
    assert_found_and_fixed(cast.project, "lost-frame");
    assert_found_and_fixed(cast.project, "unusable-backdrop");
    project_remove(cast.project, cast.sprite->asset.id);
    g_assert_true(has_problem(cast.project, "lost-sprite"));
}

static void test_spectrum_limits(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ZX, "1,2+8");
    g_assert_false(has_problem(cast.project, "off-cell"));
    cast.animation->steps[1].move.x = 4;
    g_assert_true(has_problem(cast.project, "off-cell"));
    bands_put(cast.animation, (Band){0, 8, 16});
    assert_found_and_fixed(cast.project, "idle-band");
}

static void test_one_palette(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ST, "1");
    SpriteAsset *backdrop = add_noise(cast.project, TARGET_ST, (Rect){0, 0, 32, 32}, 1);
    cast.animation->backdrop = backdrop->asset.id;
    g_assert_false(has_problem(cast.project, "backdrop-colours"));
    backdrop->palette = project_share_palette(
        cast.project, palette_asset_new("Black", TARGET_ST, &(Palette){0}, 16));
    g_assert_true(has_problem(cast.project, "backdrop-colours"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/animation-checks/losses", test_what_a_merge_can_lose);
    g_test_add_func("/animation-checks/spectrum", test_spectrum_limits);
    g_test_add_func("/animation-checks/palette", test_one_palette);
    return g_test_run();
}
