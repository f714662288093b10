#include "art.h"
#include "engine/sprite/attributes.h"
#include "project/palette/palette_edit.h"
#include "project/room/room_asset.h"
#include "project/sprite/convert.h"
#include "project/sprite/mask.h"

static const Plane *pixels_of(const Project *project)
{
    return project_sprite(project, 0)->frames->cels[0];
}

static void test_depth(void)
{
    const uint8_t st_levels[] = {0, 36, 73, 109, 146, 182, 219, 255};
    for (int level = 0; level < 8; level++)
        g_assert_cmpint(target_channel(TARGET_ST, level), ==, st_levels[level]);
    g_assert_cmpint(target_channel(TARGET_STE, 9), ==, 9 * 17);
    g_assert_cmphex(rgb_word(target_snap(TARGET_VGA, (Rgb){0x83, 3, 0xFC})), ==, 0xFF8200FF);

    g_autoptr(Asset) asset = &palette_asset_new_for("Ramp", TARGET_ST)->asset;
    PaletteAsset *palette = (PaletteAsset *)asset;
    palette_set_colour(palette, 7, (Rgb){250, 240, 230});
    palette_make_ramp(palette, 7, 0);
    for (int level = 0; level < 8; level++)
        g_assert_cmpint(palette->palette.colours[level].green, ==, st_levels[level]);
}

static void test_reordering_keeps_pictures(void)
{
    g_autoptr(Project) project = project_new();
    const AssetId id = add_art(project, TARGET_ST, ".1233")->palette;
    PaletteAsset *palette = project_edit(project, id);
    const Rgb twin = palette->palette.colours[3] = palette->palette.colours[2];
    uint8_t places[PALETTE_SIZE];
    places_for_move(2, 2, 0, places);
    g_assert_true(project_reorder_palette(project, id, places, NULL));
    assert_art(pixels_of(project), "23.11");
    g_assert_cmpint(project_sprite(project, 0)->transparent, ==, 2);
    g_assert_true(rgb_equal(project_palette(project, 0)->palette.colours[1], twin));

    size_t counts[PALETTE_SIZE];
    project_count_colours(project, id, counts);
    g_assert_cmpuint(counts[1], ==, 2);
    g_assert_false(project_resize_palette(project, id, 3, NULL));
    g_assert_true(project_resize_palette(project, id, 4, NULL));

    places_for_sorting(project_palette(project, 0), places);
    g_assert_true(memcmp(places, ((uint8_t[]){0, 3, 1, 2, 4}), 5) == 0);
    sprite_set_mask_rule(project_edit(project, project_sprite(project, 0)->asset.id),
                         (MaskRule){MASK_FROM_SHAPE, 1});
    places_for_move(0, 1, 1, places);
    g_assert_false(project_reorder_palette(project, id, places, NULL));
}

static void test_rooms_follow_gravitoids_palette(void)
{
    g_autoptr(Project) project = project_new();
    const AssetId id = project_share_palette(project, palette_asset_new_gravitoid());
    palette_set_colour(project_edit(project, id), 40, (Rgb){4, 8, 12});
    g_assert_cmphex(rgb_word(project_room_palette(project).colours[40]), ==, 0xFF04080C);
    uint8_t places[PALETTE_SIZE];
    places_for_move(9, 1, 10, places);
    g_assert_false(project_reorder_palette(project, id, places, NULL));
}

static void test_to_the_st(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_VGA, ".1f");
    const AssetId id = sprite->asset.id;
    g_autoptr(Project) kept = project_copy(project);
    g_assert_cmpuint(project_convert_sprite(kept, id, TARGET_ST, false).changed, ==, 0);
    assert_art(pixels_of(kept), ".1f");
    g_assert_cmpint(project_count(kept, ASSET_PALETTE), ==, 1);

    Plane *many = plane_new(PALETTE_SIZE, 1, 0);
    for (int index = 0; index < PALETTE_SIZE; index++)
        many->pixels[index] = (uint8_t)index;
    sprite_append_frame(sprite, many);
    const AssetId shared = add_art(project, TARGET_VGA, "1")->palette;
    project_convert_sprite(project, id, TARGET_ST, false);
    const Plane *reduced = project_sprite(project, 0)->frames[1].cels[0];
    for (int index = 0; index < PALETTE_SIZE; index++) {
        g_assert_cmpint(reduced->pixels[index], <, 16);
        g_assert_true((reduced->pixels[index] == 0) == (index == 0));
    }
    g_assert_cmpint(project_find_palette(project, shared)->count, ==, PALETTE_SIZE);
}

static void test_to_the_spectrum_and_back(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite = add_art(project, TARGET_FREE, ".2266666.6666226 .2266666.6666221");
    const AssetId id = sprite->asset.id;
    ((PaletteAsset *)project_edit(project, sprite->palette))->palette = zx_palette();
    const Palette colours = sprite_colours(sprite, project);
    g_autoptr(Plane) clashes = frame_find_clashes(sprite, sprite->frames, &colours);
    assert_art(clashes, ".1");

    const ConversionLoss loss = project_convert_sprite(project, id, TARGET_ZX, false);
    g_assert_cmpint(loss.clashes, ==, 1);
    g_assert_cmpuint(loss.changed, ==, 1);
    g_assert_cmpuint(loss.pixels, ==, 28);
    assert_art(pixels_of(project), ".11..........11. .11..........111");
    g_assert_cmpint(project_count(project, ASSET_PALETTE), ==, 0);

    g_assert_cmpuint(project_convert_sprite(project, id, TARGET_FREE, false).changed, ==, 0);
    assert_art(pixels_of(project), ".2266666.6666226 .2266666.6666222");
}

static void test_one_bit_pictures_keep_their_bits(void)
{
    g_autoptr(Project) project = project_new();
    project_convert_sprite(project, add_art(project, TARGET_VGA, "111.")->asset.id, TARGET_ZX,
                           false);
    assert_art(pixels_of(project), "111.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/palette/depth", test_depth);
    g_test_add_func("/palette/reordering-keeps-pictures", test_reordering_keeps_pictures);
    g_test_add_func("/palette/rooms-follow-gravitoids", test_rooms_follow_gravitoids_palette);
    g_test_add_func("/convert/to-the-st", test_to_the_st);
    g_test_add_func("/convert/to-the-spectrum-and-back", test_to_the_spectrum_and_back);
    g_test_add_func("/convert/one-bit-pictures", test_one_bit_pictures_keep_their_bits);
    return g_test_run();
}
