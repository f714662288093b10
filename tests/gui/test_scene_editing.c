#include "../unit/scene/sets.h"
#include "editor/scene/scene_page.h"
#include "formats/picture/png_codec.h"
#include "gui.h"
#include "project/project_file.h"
#include "scratch.h"

static SceneSession *session_of(MainWindow *window)
{
    return scene_page_session(GRAVEDIT_SCENE_PAGE(main_window_page(window)));
}

static void *root_of(const SceneSession *session)
{
    return gtk_widget_get_root(GTK_WIDGET(session->canvas));
}

static Vec2 on_canvas(const SceneSession *session, Point pixel)
{
    const Viewport *viewport = &session->canvas->viewport;
    const Vec2 corner = viewport_place_of(viewport, pixel);
    return (Vec2){corner.x + viewport->zoom / 2, corner.y + viewport->zoom / 2};
}

static void drag(const SceneSession *session, Point from, Point to, int button)
{
    gui_drag(session->canvas, on_canvas(session, from), on_canvas(session, to), button);
}

static void click(const SceneSession *session, int x, int y, int button)
{
    gui_click_at(session->canvas, on_canvas(session, (Point){x, y}), button);
}

static uint8_t map_at(const SceneSession *session, MapKind map, int x, int y)
{
    const CellMap cells = scene_map(session->scene, map);
    return cell_map_at(&cells, (Point){x, y});
}

static Rect bounds_of(const SceneSession *session, MapKind map, int number)
{
    return map_region_bounds(session->scene->maps[map]).of[number];
}

/* What the user's screen shows at that pixel of the scene. */
static uint32_t seen_at(const SceneSession *session, int x, int y)
{
    const Point at = gui_on_screen(session->canvas, on_canvas(session, (Point){x, y}));
    g_autoptr(GBytes) bytes = gui_grab((Rect){at.x, at.y, 1, 1});
    return *(const uint32_t *)g_bytes_get_data(bytes, NULL) & 0xFFFFFF;
}

static SceneSession *add_scene_by_dialog(MainWindow *window)
{
    gtk_widget_activate_action(GTK_WIDGET(window), "win.add", "s", "scenes");
    gui_wait_until(gui_top_window() != GTK_WINDOW(window));
    gui_click(gui_find_id(gui_top_window(), "accept_button"));
    gui_wait_until(gui_top_window() == GTK_WINDOW(window));
    gui_settle();
    return session_of(window);
}

static void test_choosing_an_exit_by_keys(void)
{
    MainWindow *window = gui_open_template("empty");
    const AssetId first = add_scene_by_dialog(window)->scene->asset.id;
    SceneSession *session = add_scene_by_dialog(window);
    click(session, 100, 100, GUI_LEFT);
    gui_click(gui_find_text(window, "The scene that it leads to"));
    gui_keys("Down Return");
    g_assert_cmpuint(session->scene->hotspots[1].exit, ==, first);
}

static void test_paint_play_and_arrive(void)
{
    MainWindow *window = gui_open_template("empty");
    SceneSession *session = add_scene_by_dialog(window);
    gui_click(gui_find_action(window, "canvas.tool::rectangle"));
    drag(session, (Point){480, 120}, (Point){559, 239}, GUI_LEFT);
    assert_point(bounds_of(session, MAP_CLICK, 1), 120, 30);
    g_assert_cmpint(bounds_of(session, MAP_CLICK, 1).width, ==, 20);
    gui_click(gui_find_id(gui_find_id(window, "properties"), "name"));
    gui_keys("<Control>a");
    gui_type("door");
    gui_keys("Return");

    gui_click(gui_find_text(window, "Walk Map"));
    drag(session, (Point){160, 240}, (Point){599, 359}, GUI_LEFT);
    drag(session, (Point){400, 240}, (Point){439, 335}, GUI_RIGHT);
    g_assert_cmpint(map_at(session, MAP_WALK, 420, 340), ==, WALK_FLOOR);
    g_assert_cmpint(map_at(session, MAP_WALK, 420, 330), ==, 0);

    /* The way to the pointer goes round the wall, and is drawn. */
    gui_move(session->canvas, on_canvas(session, (Point){520, 250}));
    gui_wait_until(seen_at(session, 420, 340) == 0xFFCC33);

    gui_keys("F5");
    g_assert_cmphex(seen_at(session, 520, 220), ==, 0);
    click(session, 520, 150, GUI_LEFT);
    g_assert_nonnull(strstr(page_status(main_window_page(window))->place, "door"));
    gui_wait_until(session->reached.number == 1);
    assert_point(session->visit.hero.place, 63, 30);
    gui_wait_until(seen_at(session, 520, 220) == 0xFFFFFF);
    g_assert_true(gui_shows_text(window, "Reached “door”"));

    /* An edit shows while it runs: the floor goes from under the hero, who steps aside. */
    gui_keys("u");
    drag(session, (Point){480, 240}, (Point){599, 255}, GUI_RIGHT);
    g_assert_true(page_status(main_window_page(window))->is_playing);
    g_assert_cmpint(session->visit.hero.place.y, ==, 32);
    gui_keys("Escape");
    g_assert_false(page_status(main_window_page(window))->is_playing);
}

static void test_shape_and_move(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_scene(project, "yard", TARGET_VGA, SCENE_LOCATION);
    SpriteAsset *picture = (SpriteAsset *)add_art(project, (Point){640, 360}, 0, 2);
    Surface pixels = plane_surface((Plane *)picture->frames->cels[0]);
    surface_clear(&pixels, 0);
    surface_fill(&pixels, (Rect){41, 200, 30, 100}, 1);
    scene->background = picture->asset.id;
    place_art(scene, ACTOR_FIRST_PROP, add_art(project, (Point){40, 20}, 2, 1), (Point){400, 100});
    fill_cells(scene, MAP_WALK, (Rect){0, 30, 80, 15}, WALK_FLOOR);
    g_assert_true(project_save(project, "yard.gravedit", NULL));
    SceneSession *session = session_of(gui_open("yard.gravedit"));

    gui_keys("d");
    static const Point corners[] = {{100, 20}, {200, 20}, {100, 120}, {101, 21}};
    for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++)
        click(session, corners[corner].x, corners[corner].y, GUI_LEFT);
    g_assert_cmpint(map_at(session, MAP_CLICK, 130, 50), ==, 1);
    g_assert_cmpint(map_at(session, MAP_CLICK, 180, 100), ==, 0);

    gui_keys("n t");
    click(session, 410, 110, GUI_LEFT);
    assert_point(bounds_of(session, MAP_CLICK, 2), 100, 25);
    g_assert_cmpint(bounds_of(session, MAP_CLICK, 2).width, ==, 10);
    gui_keys("v");
    drag(session, (Point){410, 110}, (Point){450, 130}, GUI_LEFT);
    assert_point(bounds_of(session, MAP_CLICK, 2), 110, 30);
    drag(session, (Point){460, 244}, (Point){320, 300}, GUI_LEFT);
    assert_point(session->scene->hotspots[2].approach, 38, 37);

    gui_keys("<Alt>3 t");
    click(session, 50, 250, GUI_LEFT);
    assert_point(bounds_of(session, MAP_BEHIND, 1), 41, 200);
    gui_keys("v");
    drag(session, (Point){300, 299}, (Point){300, 280}, GUI_LEFT);
    g_assert_cmpint(session->scene->walk_behinds[1].baseline, ==, 280);

    gui_keys("<Alt>4");
    drag(session, (Point){410, 110}, (Point){310, 115}, GUI_LEFT);
    gui_keys("Left");
    assert_point(session->scene->actors[ACTOR_FIRST_PROP].at, 299, 105);

    gui_keys("<Alt>5 b");
    drag(session, (Point){500, 50}, (Point){520, 50}, GUI_LEFT);
    g_assert_cmphex(seen_at(session, 510, 50), ==, rgb_word(nth_colour(1)) & 0xFFFFFF);

    /* Each of those was one step. */
    for (int step = 0; step < 10; step++) {
        g_assert_false(project_equal(session->project, project));
        gui_keys("<Control>z");
    }
    g_assert_true(project_equal(session->project, project));

    /* The first layer's switches: locked, it takes no paint. */
    gui_keys("<Alt>1");
    gui_click(gui_find_text(gui_find_id(root_of(session), "layers"), "Lock or Unlock the Layer"));
    click(session, 300, 50, GUI_LEFT);
    g_assert_true(project_equal(session->project, project));
}

static void test_example(void)
{
    MainWindow *window = gui_open_template("adventure");
    SceneSession *session = session_of(window);
    g_autoptr(Plane) hotspots = plane_copy(session->scene->maps[MAP_CLICK]);
    gui_keys("k");
    click(session, 150, 220, GUI_LEFT);
    gui_wait_until(g_str_equal(session->scene->asset.name, "Inn"));
    assert_point(session->visit.hero.place, 5, 34);
    gui_keys("F5");
    document_select(session->document, project_scene(session->project, 0)->asset.id);

    const Palette colours = target_palette(TARGET_VGA);
    g_autoptr(Rendering) picture = rendering_new(640, 360, &colours);
    surface_clear(&picture->surface, 6);
    g_autoptr(GBytes) png = png_from_rendering(picture, NULL);
    scratch_write("red.png", png);
    gui_keys("<Alt>5");
    gui_click(gui_find_text(window, "Import…"));
    gui_choose_file("red.png");
    gui_wait_until(colour_at(session->canvas->scene.picture, 5, 5) == rgb_word(colours.colours[6]));
    g_assert_true(plane_equal(hotspots, session->scene->maps[MAP_CLICK]));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/scenes/paint-play-and-arrive", test_paint_play_and_arrive);
    gui_add_test("/scenes/exit-by-keys", test_choosing_an_exit_by_keys);
    gui_add_test("/scenes/shape-and-move", test_shape_and_move);
    gui_add_test("/scenes/example", test_example);
    return gui_run();
}
