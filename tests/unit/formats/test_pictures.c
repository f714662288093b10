/* Pictures and palettes through gravtool: in, out, back again, and past other programs. */
#include "formats/picture/picture_formats.h"
#include "pictures.h"
#include "project/project_file.h"
#include "project/room/room_asset.h"

static void test_what_we_write_comes_back(void)
{
    static const struct {
        const char *source, *endings;
    } trips[] = {
        {"chunky.lbm", "png gif"},  {"vertical.iff", "png gif pcx"}, {"ulaplus.scr", "png gif pcx"},
        {"moving.gif", "gif"},      {"layers.aseprite", "gif"},      {"plus3.scr", "scr"},
        {"low.neo", "pi1 pc1 png"}, {"bank.csp", "csp gif"},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(trips); row++) {
        copy_fixture(trips[row].source);
        g_auto(GStrv) endings = g_strsplit(trips[row].endings, " ", -1);
        for (GStrv ending = endings; *ending; ending++) {
            run("convert %s out.%s", trips[row].source, *ending);
            g_autofree char *out = g_strconcat("out.", *ending, NULL);
            assert_same_sprite(trips[row].source, out);
        }
    }
}

static void test_other_programs_agree(void)
{
    static const struct {
        const char *source, *out, *reader;
    } checks[] = {
        {"vga.pcx", "out.png", "pngtopam out.png"},
        {"vga.pcx", "out.gif", "giftopnm out.gif"},
        {"ulaplus.scr", "out.pcx", "pcxtoppm out.pcx"},
        {"vertical.iff", "out.pcx", "convert out.pcx ppm:-"},
        {"low.neo", "out.pi1", "pi1toppm out.pi1"},
        {"low.neo", "out.pc1", "pc1toppm out.pc1"},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(checks); row++) {
        g_autofree char *answer = g_strconcat(checks[row].source, ".expected.png", NULL);
        copy_fixture(checks[row].source);
        copy_fixture(answer);
        run("convert %s %s", checks[row].source, checks[row].out);
        shell("%s | pamdepth 255 >ours.ppm && pngtopam %s | cmp - ours.ppm", checks[row].reader,
              answer);
    }

    /* Its colours that are not bright are a little darker than ours. */
    copy_fixture("plus3.scr");
    copy_fixture("plus3.scr.expected.png");
    run("convert plus3.scr.expected.png out.scr");
    shell("convert out.scr -channel RGB -threshold 50%% -depth 8 rgb:a && "
          "convert plus3.scr.expected.png -channel RGB -threshold 50%% -depth 8 rgb:b && cmp a b");

    copy_fixture("moving.gif");
    run("convert moving.gif out.gif");
    shell("for f in moving out; do convert $f.gif -coalesce -background gray -alpha remove +append "
          "-depth 8 rgb:$f; done && cmp moving out");
}

static void test_any_index_can_be_transparent(void)
{
    static const int indices[] = {0, 1, 255};
    copy_fixture("vga.pcx");
    for (size_t row = 0; row < G_N_ELEMENTS(indices); row++) {
        run("convert vga.pcx a.png --transparent %d", indices[row]);
        run("convert a.png b.gif");
        run("convert b.gif c.gravedit");
        g_autoptr(Project) project = project_load("c.gravedit", NULL);
        g_assert_cmpint(project_sprite(project, 0)->transparent, ==, indices[row]);
        assert_same_sprite("a.png", "b.gif");
    }

    /* The colours of a true-colour picture are numbered as they are met, so 0 is its background. */
    copy_fixture("rgb24.bmp");
    copy_fixture("rgba32.bmp");
    run("convert rgb24.bmp keyed.png --transparent 0");
    run("convert rgba32.bmp alpha.png");
    shell("pngtopam -alpha keyed.png >a && pngtopam -alpha alpha.png | cmp - a");

    copy_fixture("plus3.scr");
    tool_fails("convert plus3.scr a.png --transparent 1", 1,
               "plus3.scr: index 1 cannot be transparent");
}

static void test_reduction_is_reported(void)
{
    shell("pamgradient red green blue white 64 64 | pamtopng >rainbow.png");
    tool_fails("convert rainbow.png a.png", 0, "note: * colours were reduced to a palette of 256");
    tool_fails("convert rainbow.png a.pi1", 1,
               "a.pi1: “rainbow” has colours that the Atari ST cannot show");
    tool_fails("convert rainbow.png a.scr", 1, "--target zx");
    tool_fails("convert rainbow.png a.scr --target zx", 0,
               "cells had more colours than they can hold");
    g_assert_false(scratch_exists("a.pi1"));
    run("convert rainbow.png a.pi1 --target st");
    run("convert rainbow.png b.pi1 --target st --dither");
    g_assert_false(scratch_same("a.pi1", "b.pi1"));

    run("import p.gravedit rainbow.png --palette Gravitoid");
    g_autoptr(Project) project = project_load("p.gravedit", NULL);
    g_assert_cmpint(project_count(project, ASSET_PALETTE), ==, 1);
    g_assert_true(project_find_palette(project, project_sprite(project, 0)->palette)->gravitoid);
    g_assert_null(memchr(project_sprite(project, 0)->frames->cels[0]->pixels, 1, 64 * 64));
}

static void test_a_grid_is_cut_row_by_row(void)
{
    copy_fixture("vertical.iff");
    copy_fixture("vertical.iff.expected.png");
    run("convert vertical.iff a.png --frame 6x4 --origin 1,1 --atlas");
    shell("convert vertical.iff.expected.png -crop 18x8+1+1 +repage -crop 6x4 +repage +append "
          "rgb:a && "
          "convert a.png rgb:b && cmp a b");
    g_autoptr(json_object) atlas = json_object_from_file("a.json");
    json_object *x = NULL;
    g_assert_cmpint(json_pointer_get(atlas, "/frames/5/frame/x", &x), ==, 0);
    g_assert_cmpint(json_object_get_int(x), ==, 30);

    tool_fails("convert vertical.iff a.png --frame 6x4 --count 7", 1,
               "frame 7, of 6×4, does not fit in the picture of 19×9");
    tool_fails("convert vertical.iff a.png --count 2", 2, "--count needs --frame");
    tool_fails("convert vertical.iff a.png --frame 6x4 --invert-mask", 2, "needs a mask");
}

static void test_importing_again_keeps_ids(void)
{
    copy_fixture("moving.gif");
    copy_fixture("layers.aseprite");
    run("import p.gravedit moving.gif --name hero");
    run("import p.gravedit moving.gif --name twin");
    g_autoptr(Project) before = project_load("p.gravedit", NULL);
    g_assert_cmpint(project_count(before, ASSET_PALETTE), ==, 1);
    SpriteAsset *hero = project_edit(before, project_sprite(before, 0)->asset.id);
    hero->frames[0].id = 9;
    g_assert_true(project_save(before, "p.gravedit", NULL));

    run("import p.gravedit layers.aseprite --name hero --frame 4x3");
    run("import p.gravedit layers.aseprite --name hero --frame 4x3 --target st");
    g_autoptr(Project) after = project_load("p.gravedit", NULL);
    const SpriteAsset *again = project_find_sprite(after, hero->asset.id);
    g_assert_cmpint(again->frame_count, ==, 4);
    g_assert_cmpint(again->frames[0].id, ==, 9);
    g_assert_cmpint(again->frames[1].id, ==, 2);
    g_assert_cmpint(again->frames[2].id, ==, 10);
    g_assert_cmpint(again->frames[0].anchor.x, ==, 3);
    g_assert_cmpint(project_count(after, ASSET_PALETTE), ==, 2);
    g_assert_true(
        asset_equal(project_nth(before, ASSET_PALETTE, 0), project_nth(after, ASSET_PALETTE, 0)));
    g_assert_true(
        asset_equal(project_nth(before, ASSET_SPRITE, 1), project_nth(after, ASSET_SPRITE, 1)));
}

static void test_build_follows_links(void)
{
    copy_fixture("vertical.iff");
    copy_fixture("chunky.lbm");
    shell("mkdir game && cp vertical.iff game/hero.iff");
    run("import game/p.gravedit game/hero.iff --link --frame 8x8");
    run("convert game/p.gravedit game/hero.png --remember");
    shell("mv game moved && cp chunky.lbm moved/hero.iff");
    run("build moved/p.gravedit");
    run("convert chunky.lbm wanted.png --frame 8x8");
    g_assert_true(scratch_same("wanted.png", "moved/hero.png"));

    run("import moved/p.gravedit vertical.iff --link");
    tool_fails("build moved/p.gravedit", 1, "vertical.iff: this is outside the project’s folder");
    run("build moved/p.gravedit --allow-outside");
}

static void test_a_refresh_keeps_what_was_added(void)
{
    copy_fixture("vertical.iff");
    run("import p.gravedit vertical.iff --link");
    g_autoptr(Project) project = project_load("p.gravedit", NULL);
    SpriteAsset *sprite = project_edit(project, project_sprite(project, 0)->asset.id);
    asset_set_name(&sprite->asset, "saucer");
    sprite->frames[0].anchor = (Point){9, 8};
    sprite->mask = (MaskRule){MASK_FROM_SHAPE, 1, true};
    sprite->transparent = 0;
    g_autoptr(Import) import = link_refresh(project, "p.gravedit", sprite, NULL);
    g_assert_true(project_equal(import->project, project));
}

static void test_palettes(void)
{
    scratch_write_text("a.hex", "\xEF\xBB\xBF; dusk\r\n\r\n#ff8200\r\n\t102045");
    run("convert a.hex b.gpl");
    run("convert b.gpl c.hex");
    g_autofree char *text = scratch_read_text("c.hex");
    g_assert_cmpstr(text, ==, "FF8200\n102045\n");
    run("convert c.hex d.bin --format vga-palette");
    assert_bytes("d.bin", 768, "3F2000040811000000");

    scratch_write_text("short.pal", "JASC-PAL\n0100\n3\n1 2 3\n");
    tool_fails("info short.pal", 1, "short.pal: the palette says that it has 3 colours, and has 1");
    scratch_write_text("bad.gpl", "GIMP Palette\n\n1 2 300\n");
    tool_fails("info bad.gpl", 1, "bad.gpl: line 3: “300” is not");

    copy_fixture("ste.pc2");
    run("import p.gravedit ste.pc2 --as palette");
    run("convert p.gravedit ste.hex");
    g_autofree char *ste = scratch_read_text("ste.hex");
    g_assert_cmpstr(ste, ==, "000011\nFF0000\n22DD33\nFFFFFF\n");
}

static void test_the_room_palette_goes_beside_the_rooms(void)
{
    run("new p.gravedit");
    run("convert p.gravedit rooms.dat");
    g_assert_false(scratch_exists("rooms.pal"));
    scratch_write_text("sky.hex", "0000FF\n");
    run("import p.gravedit sky.hex --name Gravitoid");
    run("convert p.gravedit rooms.dat");
    assert_bytes("rooms.pal", 768, "00003F");
    run("convert rooms.dat copy.dat");
    g_assert_true(scratch_same("rooms.pal", "copy.pal"));

    run("new plain.gravedit");
    run("convert plain.gravedit rooms.dat");
    assert_bytes("rooms.pal", 768, "000000");
}

static void test_rooms_as_voxels(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures", "vox", "two.vox", NULL);
    g_autoptr(GBytes) bytes = scratch_read(path);
    scratch_write("two.vox", bytes);
    tool_fails("convert two.vox a.gravedit", 0, "model 2 spans 12×1×2 voxels, and was scaled");
    g_autoptr(Project) project = project_load("a.gravedit", NULL);
    const Room *small = &project_room(project, 0)->room;
    g_assert_cmpint(room_count_breakable(small), ==, 4);
    g_assert_cmpint(brick_colour(room_brick(small, cell_make(2, 5, 0))), ==, 4); /* red */
    g_assert_true(brick_is_solid(room_brick(small, cell_make(2, 2, 1))));
    g_assert_cmpint(room_count_breakable(&project_room(project, 1)->room), ==, 6);

    run("convert a.gravedit b.vox");
    run("convert a.gravedit a.dat");
    run("convert b.vox b.dat");
    g_assert_true(scratch_same("a.dat", "b.dat"));
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/pictures/what-we-write-comes-back", test_what_we_write_comes_back);
    scratch_add_test("/pictures/other-programs-agree", test_other_programs_agree);
    scratch_add_test("/pictures/any-index-can-be-transparent", test_any_index_can_be_transparent);
    scratch_add_test("/pictures/reduction-is-reported", test_reduction_is_reported);
    scratch_add_test("/pictures/a-grid-is-cut-row-by-row", test_a_grid_is_cut_row_by_row);
    scratch_add_test("/pictures/importing-again-keeps-ids", test_importing_again_keeps_ids);
    scratch_add_test("/pictures/build-follows-links", test_build_follows_links);
    scratch_add_test("/pictures/a-refresh-keeps-what-was-added",
                     test_a_refresh_keeps_what_was_added);
    scratch_add_test("/pictures/palettes", test_palettes);
    scratch_add_test("/pictures/the-room-palette-goes-beside-the-rooms",
                     test_the_room_palette_goes_beside_the_rooms);
    scratch_add_test("/pictures/rooms-as-voxels", test_rooms_as_voxels);
    return scratch_run();
}
