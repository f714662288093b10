#include "../unit/formats/pictures.h"
#include "../unit/scene/sets.h"
#include "formats/picture/png_codec.h"
#include "project/project_file.h"

/* An indexed PNG that is 0 but for one rectangle. */
static void write_map(const char *path, Point size, Rect area, uint8_t index)
{
    const Palette greys = target_palette(TARGET_VGA);
    g_autoptr(Rendering) map = rendering_new(size.x, size.y, &greys);
    surface_clear(&map->surface, 0);
    surface_fill(&map->surface, area, index);
    g_autoptr(GBytes) png = png_from_rendering(map, NULL);
    scratch_write(path, png);
}

/* Its pixels go through so many colours, of which the first is not at index 0. */
static void write_colours(const char *path, Point size, int count)
{
    g_autoptr(Rendering) picture = rendering_new(size.x, size.y, &(Palette){0});
    for (int at = 0; at < size.x * size.y; at++) {
        picture->surface.pixels[at] = (uint8_t)(count - 1 - at % count);
        picture->palette.colours[picture->surface.pixels[at]] = nth_colour(at % count);
    }
    g_autoptr(GBytes) png = png_encode(picture, count, NULL);
    scratch_write(path, png);
}

static Rendering *read_picture(const char *path)
{
    g_autoptr(Project) project = open_as_project(path);
    return asset_class(ASSET_SPRITE)->render(project_nth(project, ASSET_SPRITE, 0), project, 0, 0);
}

static void assert_prints(const char *arguments, const char *expected)
{
    g_autofree char *output = tool_output(arguments, 0);
    g_assert_cmpstr(output, ==, expected);
}

static void test_rounding_is_no_loss(void)
{
    g_autoptr(Rendering) picture = rendering_new(8, 8, &(Palette){{{129, 130, 131}}});
    surface_clear(&picture->surface, 0);
    g_autoptr(GBytes) png = png_encode(picture, 1, NULL);
    scratch_write("grey.png", png);
    tool_fails("import p.gravedit grey.png --target st", 0, "rounded to 3 bits a channel");

    g_autoptr(Project) empty = project_new();
    g_autoptr(Import) import = import_open("grey.png", NULL, NULL);
    settings_set(import->settings, "as", "scene");
    g_assert_true(import_run(import, empty, NULL));
    g_assert_cmpuint(import->notes->len, ==, 0);
}

static void test_no_colour_lost(void)
{
    write_colours("panel.png", (Point){640, 120}, 16);
    write_colours("hall.png", (Point){640, 360}, 136);
    shell("convert hall.png PNG24:true.png");
    run("import game.gravedit hall.png --as scene");
    run("import game.gravedit panel.png --as interface");
    run("import game.gravedit true.png --as scene");
    run("check game.gravedit --strict");
    run("convert game.gravedit one.png --asset hall");
    run("convert game.gravedit two.pcx --asset true");
    run("render game.gravedit three.png --asset true");
    run("convert game.gravedit hall.pal --asset hall --format vga-palette");

    g_autoptr(GBytes) levels = scratch_read("hall.pal");
    g_assert_cmpuint(g_bytes_get_size(levels), ==, 768);
    for (const char *const *path = ENDINGS("one.png", "two.pcx", "three.png"); *path; path++) {
        g_autoptr(Rendering) screen = read_picture(*path);
        g_assert_cmpint(screen->surface.height, ==, 480);
        for (int at = 0; at < 640 * 360; at++)
            assert_colour(screen, at % 640, at / 640, at % 136);
        assert_colour(screen, 3, 360, 3);
    }
    g_autoptr(Rendering) screen = read_picture("one.png");
    const uint8_t *rgb =
        (const uint8_t *)g_bytes_get_data(levels, NULL) + 3 * index_at(screen, 99, 0);
    g_assert_cmpint(rgb[1], ==, nth_colour(99).green >> 2);
}

static void test_maps(void)
{
    write_colours("hall.png", (Point){640, 360}, 5);
    write_map("cells.png", (Point){160, 120}, (Rect){2, 1, 3, 2}, 9);
    write_map("pixels.png", (Point){640, 360}, (Rect){8, 4, 12, 8}, 9);
    write_map("floor.png", (Point){80, 45}, (Rect){0, 30, 40, 10}, 255);
    tool_fails("import game.gravedit cells.png --as click-map", 1, "has none");
    run("import game.gravedit hall.png --as scene");
    run("import game.gravedit cells.png --as click-map --asset hall");
    run("import game.gravedit floor.png --as walk-map --asset hall");
    tool_fails("import game.gravedit floor.png --as click-map --asset hall", 1, "80×45*160×120");
    tool_fails("import game.gravedit floor.png --asset hall", 2, "--as");
    run("convert game.gravedit first.bin --format click-map");
    assert_bytes("first.bin", 19200, "00");
    g_autoptr(GBytes) map = scratch_read("first.bin");
    const uint8_t *cells = g_bytes_get_data(map, NULL);
    g_assert_cmpint(memcmp(cells + 161, "\0\x09\x09\x09\0", 5), ==, 0);

    /* Neither a new background nor a trip through any PNG changes the map. */
    write_colours("hall.png", (Point){640, 360}, 7);
    run("import game.gravedit hall.png --as scene");
    run("convert game.gravedit small.png --format click-map");
    run("convert game.gravedit large.png --format click-map --full-size");
    for (const char *const *path = ENDINGS("pixels.png", "small.png", "large.png"); *path; path++) {
        run("convert game.gravedit again.bin --format click-map");
        g_assert_true(scratch_same("first.bin", "again.bin"));
        run("import game.gravedit %s --as click-map", *path);
    }
    run("convert game.gravedit again.bin --format click-map");
    g_assert_true(scratch_same("first.bin", "again.bin"));
    run("convert game.gravedit floor.png --format walk-map --full-size");
    run("import game.gravedit floor.png --as walk-map");

    assert_prints("path game.gravedit --asset hall --from 36,30 --to 26,32", "L,10,D,2,ff\n");
    assert_prints("path game.gravedit --from 3,33 --to 3,33", "ff\n");
    tool_fails("path game.gravedit --from 3,33 --to 37,30", 1, "no way*37,30");
    tool_fails("path game.gravedit --from 3,33 --to 300,30", 1, "outside");
    tool_fails("path game.gravedit --from 3,33", 2, "--to");

    run("convert game.gravedit spots.h --format hotspots");
    run("convert game.gravedit spots.asm --format hotspots");
    scratch_write_text("use.c", "#include \"spots.h\"\n"
                                "int main(void) { return hall_hotspot_Hotspot_9 != 9 || "
                                "hall_y_Hotspot_9 != 30 || hall_approach[19] != 30; }\n");
    shell("cc use.c -o use && ./use && grep -q 'hall_hotspot_Hotspot_9.equ.9' spots.asm");
}

static void test_spectrum(void)
{
    write_map("cellar.png", (Point){256, 160}, (Rect){8, 8, 16, 16}, 4);
    write_map("things.png", (Point){32, 20}, (Rect){1, 0, 2, 1}, 79);
    write_map("floor.png", (Point){32, 20}, (Rect){4, 0, 20, 9}, 1);
    run("import game.gravedit cellar.png --as scene --target zx");
    run("import game.gravedit things.png --as click-map");
    run("import game.gravedit floor.png --as walk-map");
    run("convert game.gravedit cellar.bin --format zx-location");
    assert_bytes("cellar.bin", 640, "004F4F00FFFF");

    write_map("things.png", (Point){32, 20}, (Rect){1, 0, 2, 1}, 80);
    run("import game.gravedit things.png --as click-map");
    tool_fails("convert game.gravedit bad.bin --format zx-location", 1, "80*79");
    write_map("things.png", (Point){32, 20}, (Rect){1, 0, 4, 1}, 7);
    run("import game.gravedit things.png --as click-map");
    tool_fails("convert game.gravedit bad.bin --format zx-location", 1, "on the floor at 4,0");
    g_assert_false(scratch_exists("bad.bin"));
}

/* Every location can be reached from the first, by walking. */
static void test_example(void)
{
    run("new game.gravedit --template adventure");
    run("check game.gravedit --strict");
    g_autoptr(Project) project = project_load("game.gravedit", NULL);
    g_autoptr(Staging) staging = staging_new(project);
    const Adventure *adventure = staging_adventure(staging);
    for (int position = 0; position < project_count(project, ASSET_SCENE); position++)
        staging_load(staging, project_scene(project, position)->asset.id);
    static const struct {
        Point click;
        const char *leads_to;
    } tour[] = {
        {{150, 220}, "Inn"},
        {{56, 220}, "Quay"},
        {{630, 290}, "Point"},
        {{10, 300}, "Quay"},
    };
    Visit visit = {0};
    visit_enter(&visit, adventure, 1, NULL);
    for (size_t stop = 0; stop < G_N_ELEMENTS(tour); stop++) {
        visit_click(&visit, adventure, tour[stop].click);
        while (!visit_take_exit(&visit, adventure, visit_tick(&visit, adventure)))
            g_assert_true(visit.hero.is_walking);
        g_assert_cmpstr(staging_scene_asset(staging, visit.location.scene)->asset.name, ==,
                        tour[stop].leads_to);
    }
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/gravtool/scenes/no-colour-lost", test_no_colour_lost);
    scratch_add_test("/gravtool/scenes/rounding", test_rounding_is_no_loss);
    scratch_add_test("/gravtool/scenes/maps", test_maps);
    scratch_add_test("/gravtool/scenes/spectrum", test_spectrum);
    scratch_add_test("/gravtool/scenes/example", test_example);
    return scratch_run();
}
