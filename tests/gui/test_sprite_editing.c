#include "art.h"
#include "editor/sprite/frame_strip.h"
#include "editor/sprite/sprite_actions.h"
#include "editor/sprite/sprite_page.h"
#include "editor/widgets/swatches.h"
#include "engine/sprite/attributes.h"
#include "gui.h"
#include "project/export_asset.h"
#include "project/pixel/flood.h"
#include "project/project_file.h"
#include "project/sprite/frames.h"

static SpriteSession *session_of(MainWindow *window)
{
    return sprite_page_session(GRAVEDIT_SPRITE_PAGE(main_window_page(window)));
}

static SpriteSession *open_project(const Project *project)
{
    g_assert_true(project_save(project, "art.gravedit", NULL));
    return session_of(gui_open("art.gravedit"));
}

static SpriteSession *open_art(Target target, const char *text)
{
    g_autoptr(Project) project = project_new();
    add_art(project, target, text);
    return open_project(project);
}

static void *root_of(const SpriteSession *session)
{
    return gtk_widget_get_root(GTK_WIDGET(session->canvas));
}

static const Plane *pixels_of(const SpriteSession *session)
{
    return sprite_session_frame(session)->cels[session->layer];
}

static Vec2 middle_of(const SpriteSession *session, int x, int y)
{
    const Viewport *viewport = &session->canvas->viewport;
    const Vec2 corner = viewport_place_of(viewport, (Point){x, y});
    return (Vec2){corner.x + viewport->zoom / 2, corner.y + viewport->zoom / 2};
}

static void drag(const SpriteSession *session, Point from, Point to, int button)
{
    gui_drag(session->canvas, middle_of(session, from.x, from.y), middle_of(session, to.x, to.y),
             button);
}

static void click(const SpriteSession *session, int x, int y, int button)
{
    gui_click_at(session->canvas, middle_of(session, x, y), button);
}

static void test_draw_mask_undo_and_export(void)
{
    g_autoptr(Project) project = project_new();
    g_autoptr(Settings) settings = settings_new();
    const AssetId id = project_add_sprite(project, "Hero", TARGET_ZX, 8, 3);
    project_remember_export(project, "hero.bin", "zx-masked", id, settings);
    SpriteSession *session = open_project(project);

    drag(session, (Point){1, 1}, (Point){6, 1}, GUI_LEFT);
    click(session, 3, 1, GUI_RIGHT);
    assert_art(pixels_of(session), "........ .11.111. ........");

    /* The outline covers all of so small a frame, until it is rubbed out. */
    gui_click(gui_find_action(root_of(session), "sprite.view::mask"));
    drag(session, (Point){4, 0}, (Point){7, 0}, GUI_RIGHT);
    drag(session, (Point){0, 2}, (Point){7, 2}, GUI_RIGHT);
    assert_art(sprite_session_frame(session)->mask, "....1111 ........ 11111111");
    gui_keys("<Control>z <Control>e");

    g_autofree char *bytes = NULL;
    size_t size = 0;
    gui_wait_until(g_file_get_contents("hero.bin", &bytes, &size, NULL));
    g_assert_cmpuint(size, ==, 6);
    g_assert_true(memcmp(bytes, "\x0F\x00\x00\x6E\x00\x00", size) == 0);

    gui_keys("<Control>z <Control>z <Control>z");
    g_assert_true(project_equal(session->project, project));
}

static void test_new_sprite_and_a_fast_stroke(void)
{
    MainWindow *window = gui_open_template("gravitoid");
    gui_click(gui_find_action(window, "win.add::sprites"));
    gui_keys("Tab Tab 6 4 0 Tab 4 8 0 Return");
    gui_wait_until(GRAVEDIT_IS_SPRITE_PAGE(main_window_page(window)));
    SpriteSession *session = session_of(window);
    g_assert_cmpint(pixels_of(session)->height, ==, 480);
    gui_keys("1 plus");

    enum { POINTS = 120 };
    Vec2 points[POINTS];
    for (int index = 0; index < POINTS; index++)
        points[index] = middle_of(session, 20 + 5 * index, index % 2 ? 60 + index : 400 - index);
    gui_stroke(session->canvas, points, POINTS, GUI_LEFT);

    const Plane *pixels = pixels_of(session);
    g_autoptr(Plane) joined = plane_new(pixels->width, pixels->height, 0);
    plane_flood(pixels, (Point){20, 400}, joined);
    for (int index = 0; index < POINTS; index++) {
        const Point at = {20 + 5 * index, index % 2 ? 60 + index : 400 - index};
        g_assert_cmpint(plane_at(pixels, at), ==, session->ink.index);
        g_assert_true(plane_at(joined, at));
    }
    gui_keys("<Control>z");
    g_assert_false(plane_has(pixels_of(session), session->ink.index));
}

/* Every pixel has a colour of its own, so the screen tells which one is where. */
static void test_a_click_hits_the_pixel_shown(void)
{
    g_autoptr(Project) project = project_new();
    SpriteAsset *sprite =
        project_edit(project, project_add_sprite(project, "Chart", TARGET_FREE, 64, 64));
    Plane *chart = plane_new(64, 64, 0);
    for (int at = 0; at < 64 * 64; at++)
        chart->pixels[at] = (uint8_t)(at / 64 % 15 * 16 + at % 64 % 15 + 16);
    plane_replace(&sprite->frames->cels[0], chart);
    SpriteSession *session = open_project(project);
    PixelCanvas *canvas = session->canvas;
    gui_keys("i");
    gtk_widget_activate_action(GTK_WIDGET(canvas), "canvas.pixel-grid", NULL);
    gtk_widget_activate_action(GTK_WIDGET(canvas), "canvas.zoom", "i", -99);

    for (double last = 0; canvas->viewport.zoom > last;) {
        last = canvas->viewport.zoom;
        const Vec2 edge = viewport_place_of(&canvas->viewport, (Point){32, 32});
        const Point corner = gui_on_screen(canvas, (Vec2){edge.x - 1, edge.y - 1});
        /* Away, so that the brush's outline is not in the picture. */
        gui_move(canvas, (Vec2){2, 2});
        g_autoptr(GBytes) grabbed = gui_grab((Rect){corner.x, corner.y, 2, 2});
        const uint32_t *shown = g_bytes_get_data(grabbed, NULL);
        for (int side = 0; side < 2; side++) {
            gui_move_on_screen((Point){corner.x + side, corner.y + side});
            gui_button(GUI_LEFT, true);
            gui_button(GUI_LEFT, false);
            g_assert_cmphex(rgb_word(session->colours.colours[session->ink.index]) & 0xFFFFFF, ==,
                            shown[side * 3] & 0xFFFFFF);
        }
        gui_click_at(canvas, edge, GUI_WHEEL_UP);
    }
    g_assert_cmpfloat(canvas->viewport.zoom, ==, 64);
}

static void test_selection_and_clipboard(void)
{
    SpriteSession *session = open_art(TARGET_VGA, "23.... 4..... ......");
    gui_keys("m");
    drag(session, (Point){0, 0}, (Point){1, 1}, GUI_LEFT);
    drag(session, (Point){0, 0}, (Point){3, 0}, GUI_LEFT);
    gui_keys("<Shift>h Down <Control>c <Control>v Left Left Left");
    assert_art(pixels_of(session), "...... 32.32. .4..4.");
    gui_keys("<Control>s"); /* while the paste floats */
    g_autoptr(Project) saved = project_load("art.gravedit", NULL);
    assert_art(project_sprite(saved, 0)->frames[0].cels[0], "...... 32.32. .4..4.");
    gui_keys("Escape <Control>d");
    assert_art(pixels_of(session), "...... ...32. ....4.");
    g_assert_cmpint(project_count(session->project, ASSET_SPRITE), ==, 1);

    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(session->canvas));
    g_assert_true(
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));
    const Rgb colour = session->colours.colours[9];
    const Rgba foreign[] = {{colour.red, colour.green, colour.blue, 255}, {9, 9, 9, 20}};
    g_autoptr(GBytes) bytes = g_bytes_new(foreign, sizeof foreign);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(2, 1, GDK_MEMORY_R8G8B8A8, bytes, sizeof foreign);
    gdk_clipboard_set_texture(clipboard, texture);
    gui_keys("<Control>v");
    gui_wait_until(session->canvas->easel.selection);
    assert_art(pixels_of(session), "9..... ...32. ....4.");
}

static void test_frames_and_layers(void)
{
    SpriteSession *session = open_art(TARGET_ST, "2.. ...");
    gui_keys("<Alt>n <Shift>n");
    gui_click_at(gui_find_type(root_of(session), GRAVEDIT_TYPE_SWATCHES), (Vec2){160, 10},
                 GUI_LEFT);
    click(session, 2, 1, GUI_LEFT);
    gui_keys("<Shift>l");
    click(session, 0, 1, GUI_LEFT);
    gui_keys("<Shift>l");
    gui_click(gui_find_action(root_of(session), "sprite.merge-layer"));
    assert_art(pixels_of(session), "2.. ..5");

    gui_keys("a");
    click(session, 1, 1, GUI_LEFT);
    gui_drag(gui_find_type(root_of(session), GRAVEDIT_TYPE_FRAME_STRIP), (Vec2){90, 30},
             (Vec2){20, 30}, GUI_LEFT);
    assert_art(session->sprite->frames[0].cels[0], "2.. ..5");
    g_assert_cmpint(session->sprite->frames[0].anchor.x, ==, 1);

    gui_keys("Return");
    gui_wait_until(session->frame == 1);
    gui_keys("Escape");
    g_assert_cmpuint(session->player, ==, 0);
}

static void test_pixels_outside_the_mask(void)
{
    SpriteSession *session = open_art(TARGET_ST, "22. ...");
    gui_keys("<Alt>2");
    click(session, 0, 0, GUI_RIGHT);
    gui_find_text(root_of(session), "1 pixel is outside the mask");
    gui_keys("<Alt>4");
    drag(session, (Point){16, 16}, (Point){19, 15}, GUI_LEFT);
    gui_keys("Left");
    gui_find_text(root_of(session), "Drawn at 18, 15");
    gui_click(gui_find_action(root_of(session), "sprite.cover-strays"));
    assert_art(sprite_session_frame(session)->mask, "..1 111");
}

static void test_changing_the_machine_and_colouring_cells(void)
{
    SpriteSession *session = open_art(TARGET_VGA, "6666999c.");
    gui_click(gui_find_action(root_of(session), "sprite.convert"));
    GtkWindow *dialog = gui_top_window();
    adw_combo_row_set_selected(gui_find_id(dialog, "machine"), TARGET_ZX);
    g_assert_nonnull(strstr(gtk_label_get_text(gui_find_id(dialog, "loss")), "1 cell"));
    g_assert_cmpint(session->sprite->target, ==, TARGET_VGA);
    gui_click(gui_find_id(dialog, "change_button"));
    gui_wait_until(gui_top_window() != dialog);

    const uint8_t paper = sprite_session_frame(session)->attributes->pixels[1] & ATTRIBUTE_PAPER;
    gui_click_at(gui_find_id(root_of(session), "inks"), (Vec2){70, 10}, GUI_LEFT);
    gui_click_at(gui_find_id(root_of(session), "papers"), (Vec2){30, 10}, GUI_LEFT);
    gui_click(gui_find_id(root_of(session), "sets_paper"));
    click(session, 8, 0, GUI_LEFT);
    g_assert_cmphex(sprite_session_frame(session)->attributes->pixels[1] &
                        (ATTRIBUTE_INK | ATTRIBUTE_PAPER),
                    ==, paper | 3);
}

static Point random_pixel(void)
{
    return (Point){g_test_rand_int_range(-2, 14), g_test_rand_int_range(-2, 14)};
}

static Grip random_grip(void)
{
    const int choice = g_test_rand_int_range(0, 8);
    return (Grip){choice == 0, choice == 1, choice == 2, choice == 3};
}

/* Commands come at any time, also in the middle of a drag. */
static void act_at_random(SpriteSession *session)
{
    static const char *const leave_the_page[] = {
        "sprite.resize", "sprite.convert", "sprite.rename-layer", "sprite.edit-palette", NULL};
    int count = 0;
    while (sprite_commands[count].action)
        count++;
    const Command *command = &sprite_commands[g_test_rand_int_range(0, count)];
    Easel *easel = &session->canvas->easel;
    if (!g_strv_contains(leave_the_page, command->action))
        command_run(command, GTK_WIDGET(session->canvas));
    if (g_test_rand_int_range(0, 12) == 0)
        document_undo(session->document);
    if (g_test_rand_bit())
        easel_release(easel);
    if (g_test_rand_bit())
        easel_press(easel, random_pixel(), random_grip());
    easel_drag(easel, random_pixel(), random_grip());
    easel_flush(easel);
    pixel_canvas_changed(session->canvas);
}

static void test_random_work_is_saved_and_undone(void)
{
    g_autoptr(Project) project = project_new();
    const AssetId ids[] = {project_add_sprite(project, "ZX", TARGET_ZX, 12, 9),
                           project_add_sprite(project, "ST", TARGET_ST, 9, 12)};
    SpriteSession *session = open_project(project);
    for (int round = 0; round < 20; round++) {
        document_select(session->document, ids[round % 2]);
        for (int step = 0; step < 100; step++)
            act_at_random(session);
        gui_settle();
        g_autoptr(GBytes) bytes = project_to_bytes(session->project);
        g_autoptr(Project) read = project_from_bytes(bytes, NULL);
        g_assert_true(read && project_equal(read, session->project));
    }
    while (history_next_undo(document_history(session->document)))
        document_undo(session->document);
    g_assert_true(project_equal(session->project, project));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/sprite/draw-mask-undo-export", test_draw_mask_undo_and_export);
    gui_add_test("/sprite/new-sprite-and-fast-stroke", test_new_sprite_and_a_fast_stroke);
    gui_add_test("/sprite/click-hits-pixel-shown", test_a_click_hits_the_pixel_shown);
    gui_add_test("/sprite/selection-and-clipboard", test_selection_and_clipboard);
    gui_add_test("/sprite/frames-and-layers", test_frames_and_layers);
    gui_add_test("/sprite/outside-the-mask", test_pixels_outside_the_mask);
    gui_add_test("/sprite/machine-and-cells", test_changing_the_machine_and_colouring_cells);
    gui_add_test("/sprite/random-work", test_random_work_is_saved_and_undone);
    return gui_run();
}
