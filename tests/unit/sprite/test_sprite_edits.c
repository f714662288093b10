#include "analysis/check.h"
#include "art.h"
#include "engine/sprite/attributes.h"
#include "project/sprite/flatten.h"
#include "project/sprite/frames.h"
#include "project/sprite/layers.h"
#include "project/sprite/mask.h"
#include "project/sprite/sheet.h"
#include "project/sprite/views.h"

static void assert_mask(const SpriteAsset *sprite, const char *expected)
{
    const Plane *mask = sheet_plane(sprite, (SheetPlace){0, LAYER_MASK});
    assert_art(mask, expected);
    plane_unref(mask);
}

static void assert_flat(const SpriteAsset *sprite, const char *expected)
{
    g_autoptr(Plane) indices = frame_indices(sprite, sprite->frames);
    assert_art(indices, expected);
}

static void paint(Project *project, SpriteAsset *sprite, int layer, const char *where,
                  SpriteInk ink)
{
    g_autoptr(Plane) cover = art(where);
    g_assert_null(
        sheet_apply(sprite, project, (SheetPlace){0, layer}, &(PixelEdit){.cover = cover}, ink));
}

static void test_derived_masks(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_ST, ".2.... 2.2... .2.... ...... ......");
    assert_mask(sprite, "1.1111 .1.111 1.1111 111111 111111");
    sprite_set_mask_rule(sprite, (MaskRule){MASK_FROM_SHAPE, 0, true});
    assert_mask(sprite, "1.1111 ...111 1.1111 111111 111111");
    sprite_set_mask_rule(sprite, (MaskRule){MASK_FROM_SHAPE, 1});
    assert_mask(sprite, "....11 ....11 ....11 ...111 111111");
    sprite_set_mask_rule(sprite, (MaskRule){MASK_PAINTED});
    paint(project, sprite, LAYER_MASK, "...... ...... ...... ...... .....1", (SpriteInk){0});
    assert_mask(sprite, "....11 ....11 ....11 ...111 11111.");
}

static void test_views(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_ST, ".1.1");
    sprite_set_mask_rule(sprite, (MaskRule){MASK_PAINTED});
    plane_replace(&sprite->frames->mask, art("..11"));
    const Palette colours = sprite_colours(sprite, project);
    g_autoptr(Rendering) pairs =
        frame_view(sprite, sprite->frames, &colours, &(Viewing){SPRITE_VIEW_PAIRS});
    const uint8_t expected_pairs[] = {PAIR_COVERS, PAIR_DRAWS, PAIR_KEEPS, PAIR_MIXES};
    g_assert_true(memcmp(pairs->surface.pixels, expected_pairs, 4) == 0);

    const Viewing over = {SPRITE_VIEW_RESULT, .backdrop = BACKDROP_PICTURE,
                          .picture = add_art(project, TARGET_ST, "666666"),
                          .picture_colours = colours, .offset = {1, 0}};
    g_autoptr(Rendering) result = frame_view(sprite, sprite->frames, &colours, &over);
    g_assert_true(memcmp(result->surface.pixels, ((uint8_t[]){6, 6, 0, 1, 6, 7}), 6) == 0);
}

static void test_layers(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_VGA, "22.");
    g_assert_true(sprite_add_layer(sprite, 0, NULL));
    paint(project, sprite, 1, ".11", (SpriteInk){5});
    assert_flat(sprite, "255");
    sprite_set_transparent(sprite, 9);
    assert_flat(sprite, "255");
    sprite->layers[1].hidden = true;
    assert_flat(sprite, "22.");
    g_assert_nonnull(sheet_refusal(sprite, (SheetPlace){0, 1}));
    g_assert_false(sprite_merge_layer_down(sprite, 1, NULL));
    sprite->layers[1].hidden = false;
    g_assert_true(sprite_merge_layer_down(sprite, 1, NULL));
    assert_art(sprite->frames->cels[0], "255");
    g_assert_false(sprite_delete_layer(sprite, 0, NULL));
    for (int added = 1; added < SPRITE_MAX_LAYERS; added++)
        g_assert_true(sprite_add_layer(sprite, 0, NULL));
    g_assert_false(sprite_add_layer(sprite, 0, NULL));
}

static void test_frames_keep_their_ids(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_VGA, "12");
    g_assert_true(sprite_duplicate_frame(sprite, 0, NULL) &&
                  sprite_add_empty_frame(sprite, 0, NULL));
    sprite_move_frame(sprite, 0, 2);
    g_assert_cmpint(sprite_find_frame(sprite, 1), ==, 2);
    assert_art(sprite->frames[sprite_find_frame(sprite, 3)].cels[0], "..");
    g_assert_true(sprite_delete_frame(sprite, 0, NULL) && sprite_delete_frame(sprite, 1, NULL));
    g_assert_cmpint(sprite->frames->id, ==, 2);
    g_assert_false(sprite_delete_frame(sprite, 0, NULL));
}

static void test_reshaping(void)
{
    const struct {
        Reshape reshape;
        const char *expected;
    } cases[] = {
        {{RESHAPE_FLIP_ACROSS}, "321 654"},
        {{RESHAPE_FLIP_DOWN}, "456 123"},
        {{RESHAPE_TURN_RIGHT}, "41 52 63"},
        {{RESHAPE_TURN_LEFT}, "36 25 14"},
        {{RESHAPE_SHIFT, {-4, 1}}, "564 231"},
        {{RESHAPE_CROP, {2, -1, 2, 2}}, ".. 3."},
        {{RESHAPE_SCALE, {0, 0, 6, 2}}, "112233 445566"},
    };
    g_autoptr(Project) project = project_new();
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        SpriteAsset *sprite = add_art(project, TARGET_VGA, "123 456");
        g_assert_true(sprite_reshape(sprite, cases[index].reshape, NULL));
        assert_flat(sprite, cases[index].expected);
    }
    SpriteAsset *sprite = add_art(project, TARGET_VGA, "..... ..... ...1. .....");
    g_assert_false(sprite_reshape(sprite, (Reshape){RESHAPE_SCALE, {0, 0, 9000, 1}}, NULL));
    sprite_set_mask_rule(sprite, (MaskRule){MASK_FROM_SHAPE, 1});
    g_assert_true(sprite_trim(sprite, NULL));
    assert_flat(sprite, "... .1. ...");
    g_assert_cmpint(sprite->frames->anchor.x, ==, -2);
}

static void test_attributes_can_be_left_as_they_are(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_ZX, "................");
    sprite_set_attributes(sprite, true);
    SpriteInk ink = {.attribute = attribute_make(2, 1, true, true),
                     .kept = ATTRIBUTE_PAPER | ATTRIBUTE_FLASH};
    paint(project, sprite, 0, "1...............", ink);
    ink.kept = 0;
    ink.keeps_pixels = true;
    paint(project, sprite, 0, "...............1", ink);
    g_assert_true(sprite_reshape(sprite, (Reshape){RESHAPE_FLIP_ACROSS}, NULL));
    assert_flat(sprite, "...............1");
    g_assert_cmphex(sprite->frames->attributes->pixels[0], ==, ink.attribute);
    g_assert_cmphex(sprite->frames->attributes->pixels[1], ==, attribute_make(2, 7, true, false));
}

static void test_pasting_a_third_colour(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_ZX, "1...............");
    sprite->transparent = NO_TRANSPARENT_INDEX;
    sprite_set_attributes(sprite, true);
    const Rgba red = {0xCD, 0, 0, 0xFF};
    g_auto(Clip) clip = clip_from_rgba((Rgba[]){red, red, red, red}, 4, 1);
    clip.at.x = 5;
    g_autoptr(Plane) clashes =
        sheet_apply(sprite, project, (SheetPlace){0}, &(PixelEdit){.clip = &clip}, (SpriteInk){0});
    assert_art(clashes, "1.");
    assert_flat(sprite, "1....1111.......");
    g_assert_cmphex(sprite->frames->attributes->pixels[0], ==, attribute_make(2, 7, false, false));
}

static void test_paste_keeps_duplicate_colours_apart(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_ST, "23..");
    PaletteAsset *palette = project_edit(project, sprite->palette);
    palette->palette.colours[3] = palette->palette.colours[2];
    const Palette colours = sprite_colours(sprite, project);
    g_autoptr(Plane) selection = art("11..");
    g_auto(Clip) clip = sheet_lift(sprite, (SheetPlace){0}, selection, &colours);
    clip.at.x = 2;
    sheet_apply(sprite, project, (SheetPlace){0}, &(PixelEdit){.clip = &clip}, (SpriteInk){0});
    assert_flat(sprite, "2323");
}

static void test_every_problem_has_a_fix_that_works(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_ST, "1.");
    sprite_set_mask_rule(sprite, (MaskRule){MASK_PAINTED});
    paint(project, sprite, 0, ".1", (SpriteInk){200});
    sprite_append_frame(sprite, plane_new(321, 1, 0));
    project_remove(project, sprite->palette);

    static const char *const ids[] = {"outside-mask", "missing-palette", "colour-range",
                                      "frame-size"};
    for (size_t fixed = 0; fixed <= G_N_ELEMENTS(ids); fixed++) {
        g_autoptr(GPtrArray) problems = problems_find(project);
        g_assert_cmpuint(problems->len, ==, G_N_ELEMENTS(ids) - fixed);
        if (problems->len == 0)
            break;
        const Problem *first = problems->pdata[0];
        g_assert_cmpstr(first->check->id, ==, ids[fixed]);
        first->check->fix(project, first);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprite/derived-masks", test_derived_masks);
    g_test_add_func("/sprite/views", test_views);
    g_test_add_func("/sprite/layers", test_layers);
    g_test_add_func("/sprite/frames-keep-their-ids", test_frames_keep_their_ids);
    g_test_add_func("/sprite/reshaping", test_reshaping);
    g_test_add_func("/sprite/attributes-left-alone", test_attributes_can_be_left_as_they_are);
    g_test_add_func("/sprite/pasting-a-third-colour", test_pasting_a_third_colour);
    g_test_add_func("/sprite/paste-keeps-duplicates", test_paste_keeps_duplicate_colours_apart);
    g_test_add_func("/sprite/problems-and-fixes", test_every_problem_has_a_fix_that_works);
    return g_test_run();
}
