#include "editor/palette/palette_grid.h"
#include "project/sprite/flatten.h"
#include "room_gui.h"
#include "scratch.h"
#include "tool.h"

static const PaletteAsset *shown_palette(MainWindow *window)
{
    const Asset *asset = document_asset(main_window_document(window));
    g_assert_cmpint(asset->kind, ==, ASSET_PALETTE);
    return (const PaletteAsset *)asset;
}

static Vec2 colour_point(MainWindow *window, int index)
{
    const Rect cell = palette_grid_cell(gui_find_id(window, "grid"), index);
    return (Vec2){cell.x + cell.width / 2.0, cell.y + cell.height / 2.0};
}

static void type_colour(MainWindow *window, int index, const char *hex)
{
    gui_click_at(gui_find_id(window, "grid"), colour_point(window, index), GUI_LEFT);
    gui_click(gui_find_id(window, "hex"));
    gui_keys("<Control>a");
    gui_type(hex);
}

static void add_palette(MainWindow *window, const char *machine)
{
    gui_click(gui_find_action(window, "win.add::palettes"));
    gui_answer(machine);
    gui_settle();
}

static void test_real_depth_and_ramp(void)
{
    MainWindow *window = gui_open_template("empty");
    add_palette(window, "Atari ST");
    type_colour(window, 1, "#000000");
    type_colour(window, 8, "fe0030");
    g_assert_cmphex(rgb_word(shown_palette(window)->palette.colours[8]), ==, 0xFFFF0024);

    gui_drag(gui_find_id(window, "grid"), colour_point(window, 1), colour_point(window, 8),
             GUI_LEFT);
    gui_keys("r");
    for (int level = 0; level < 8; level++)
        g_assert_cmpint(
            target_level(TARGET_ST, shown_palette(window)->palette.colours[1 + level].red), ==,
            level);
}

static Rgb first_pixel(const Project *project, uint8_t *index)
{
    const SpriteAsset *sprite = project_sprite(project, 0);
    const Palette colours = sprite_colours(sprite, project);
    g_autoptr(Rendering) picture = frame_render(sprite, sprite->frames, &colours);
    *index = picture->surface.pixels[picture->surface.width * 100 + 160];
    return picture->palette.colours[*index];
}

static void test_reordering_leaves_pictures_alone(void)
{
    tool_run("new rooms.gravedit --template tower");
    tool_run("render rooms.gravedit room.png");
    tool_run("import art.gravedit room.png");
    MainWindow *window = gui_open("art.gravedit");
    Document *document = main_window_document(window);
    uint8_t index = 0;
    const Rgb colour = first_pixel(document_project(document), &index);
    document_select(document, project_nth(document_project(document), ASSET_PALETTE, 0)->id);
    gui_settle();

    GtkWidget *grid = gui_find_id(window, "grid");
    gui_click_at(grid, colour_point(window, index), GUI_LEFT);
    gui_find_text(window, " pixels");
    gui_drag(grid, colour_point(window, index), colour_point(window, 250), GUI_LEFT);
    g_assert_true(rgb_equal(first_pixel(document_project(document), &index), colour));
    g_assert_cmpint(index, ==, 250);
}

static void test_rooms_follow_gravitoids_palette(void)
{
    MainWindow *window = gui_open_template("gravitoid");
    Document *document = main_window_document(window);
    const AssetId room = document_asset(document)->id;
    add_palette(window, "Gravitoid’s Rooms");
    type_colour(window, 44, "ff00ff");
    gui_click_at(gui_find_id(window, "grid"), colour_point(window, 44), GUI_LEFT);
    gui_keys("<Control>Right");
    document_select(document, room);
    g_assert_cmphex(rgb_word(gui_session(window)->palette.colours[44]), ==, 0xFFFF00FF);
    gui_keys("<Control>e");
    gui_choose_file("rooms.dat");
    g_assert_true(scratch_exists("rooms.pal"));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/palettes/depth-and-ramp", test_real_depth_and_ramp);
    gui_add_test("/palettes/reordering", test_reordering_leaves_pictures_alone);
    gui_add_test("/palettes/gravitoid", test_rooms_follow_gravitoids_palette);
    return gui_run();
}
