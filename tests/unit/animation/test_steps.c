#include "noise.h"
#include "project/animation/bands.h"
#include "project/animation/mend.h"
#include "project/animation/steps.h"
#include "project/project_file.h"
#include "project/references.h"
#include "project/sprite/frames.h"

static void test_sequences_as_people_type_them(void)
{
    static const char *const pairs[][2] = {
        {"2,3,4,1+8,5-7,1+8", "2-4,1+8,5-7,1+8"},
        {" 2, 3 ,4;1 + 8,\n5 – 7, 1+8,", "2-4,1+8,5-7,1+8"},
        {"2 3\u00a04\t1+8 5", "2-4,1+8,5"},
        {"7-5F:3>2v1", "7-5+2v1:3f"},
        {"1+-8^3,2:5,3-3", "1<8^3,2,3"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(pairs); index++) {
        g_auto(Cast) cast = cast_new(TARGET_ZX, pairs[index][0]);
        assert_sequence(cast.animation, cast.sprite, pairs[index][1]);
    }
}

static void test_bad_sequences_name_the_item(void)
{
    static const char *const pairs[][2] = {
        {"", "*at least one step"},       {"1,8", "“8”: *from 1 to 7"},
        {"0", "“0”: *from 1 to 7"},       {"1-8", "“1-8”: *left is “<”"},
        {"1+", "“1+”: a move*"},          {"1+128", "*to 127 pixels"},
        {"2:0", "*from 1 to 9999 ticks"}, {"2:99999999999999999999", "*from 1 to 9999 ticks"},
        {"1,walk", "“walk”: expected*"},  {"1.5", "“1.5”: after a frame*"},
        {"1\xff", "*after a frame*"},
    };
    g_auto(Cast) cast = cast_new(TARGET_ZX, "3");
    for (size_t index = 0; index < G_N_ELEMENTS(pairs); index++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(sequence_read(cast.animation, cast.sprite, pairs[index][0], 5, &error));
        if (!g_pattern_match_simple(pairs[index][1], error->message))
            g_test_fail_printf("%s", error->message);
    }
    assert_sequence(cast.animation, cast.sprite, "3");
}

static void test_any_table_survives_text_and_file(void)
{
    g_auto(Cast) cast = cast_new(TARGET_VGA, "1");
    Step steps[500];
    for (size_t index = 0; index < G_N_ELEMENTS(steps); index++) {
        steps[index] = (Step){g_test_rand_int_range(1, 8), 2};
        if (g_test_rand_int_range(0, 4) == 0)
            steps[index] = (Step){steps[index].frame,
                                  g_test_rand_int_range(1, STEP_MAX_TICKS + 1),
                                  {g_test_rand_int_range(-127, 128), g_test_rand_int_range(-1, 2)},
                                  g_test_rand_bit()};
    }
    animation_set_steps(cast.animation, steps, G_N_ELEMENTS(steps));
    cast.animation->rate = RATE_18;
    cast.animation->backdrop = cast.sprite->asset.id;
    bands_put(cast.animation, (Band){3, 4, -5});
    g_assert_cmpint(sequence_usual_ticks(cast.animation), ==, 2);

    g_autofree char *text = sequence_write(cast.animation, cast.sprite, 2);
    g_autoptr(Asset) typed = asset_copy(&cast.animation->asset);
    animation_set_steps((AnimationAsset *)typed, steps, 1);
    g_assert_true(sequence_read((AnimationAsset *)typed, cast.sprite, text, 2, NULL));
    g_assert_true(asset_equal(typed, &cast.animation->asset));

    g_autoptr(GBytes) file = project_to_bytes(cast.project);
    g_autoptr(Project) opened = project_from_bytes(file, NULL);
    g_assert_true(project_equal(opened, cast.project));
}

static void test_tables_follow_their_frames(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ZX, "1+1,2+2,1+4,3,1+8");
    sprite_move_frame(cast.sprite, 0, 6);
    assert_sequence(cast.animation, cast.sprite, "7+1,1+2,7+4,2,7+8");

    sprite_delete_frame(cast.sprite, 6, NULL);
    project_mend_animations(cast.project);
    assert_sequence(project_animation(cast.project, 0), cast.sprite, "1+11:10,2+4:15");

    sprite_delete_frame(cast.sprite, 0, NULL);
    sprite_delete_frame(cast.sprite, 0, NULL);
    project_mend_animations(cast.project);
    assert_sequence(project_animation(cast.project, 0), cast.sprite, "1+15:25");
    g_assert_false(project_delete(cast.project, cast.sprite->asset.id, NULL));
}

static void test_edits_of_many_steps(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ZX, "1-6");
    AnimationAsset *animation = cast.animation;
    StepSet chosen = {.has = {[0] = true, [2] = true}};
    steps_move(animation, &chosen, 5);
    assert_sequence(animation, cast.sprite, "2,4,5,1,3,6");
    steps_add(animation, &chosen, STEP_TICKS, -9, cast.sprite);
    steps_set(animation, &chosen, STEP_X, 3, cast.sprite);
    assert_sequence(animation, cast.sprite, "2,4,5,1+3:1,3+3:1,6");
    g_assert_true(steps_duplicate(animation, &chosen, NULL));
    steps_reverse(animation, &chosen);
    assert_sequence(animation, cast.sprite, "2,4,5,1+3:1,3+3:1,3+3:1,1+3:1,6");
    g_assert_true(steps_delete(animation, &chosen, NULL));
    assert_sequence(animation, cast.sprite, "2,4,5,1+3:1,3+3:1,6");
    step_set_choose(&chosen, 5, 0);
    g_assert_false(steps_delete(animation, &chosen, NULL));
}

static void test_bands_give_way(void)
{
    AnimationAsset animation = {0};
    bands_put(&animation, (Band){0, 100, 1});
    bands_put(&animation, (Band){40, 20, 2});
    bands_put(&animation, (Band){30, 20, 3});
    const Band expected[] = {{0, 30, 1}, {30, 20, 3}, {50, 10, 2}, {60, 40, 1}};
    g_assert_cmpint(animation.band_count, ==, 4);
    g_assert_cmpint(memcmp(animation.bands, expected, sizeof expected), ==, 0);
    g_assert_cmpint(bands_find(&animation, 59), ==, 2);
    g_assert_cmpint(bands_find(&animation, 100), ==, -1);
    for (int row = 100; animation.band_count < ANIMATION_MAX_BANDS; row++)
        g_assert_true(bands_put(&animation, (Band){row, 1}));
    g_assert_false(bands_put(&animation, (Band){10, 1}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/steps/typed", test_sequences_as_people_type_them);
    g_test_add_func("/steps/mistyped", test_bad_sequences_name_the_item);
    g_test_add_func("/steps/round-trip", test_any_table_survives_text_and_file);
    g_test_add_func("/steps/frames", test_tables_follow_their_frames);
    g_test_add_func("/steps/edits", test_edits_of_many_steps);
    g_test_add_func("/steps/bands", test_bands_give_way);
    return g_test_run();
}
