/* Takes the manual's pictures of the window: ./dev screenshots. */
#include "room_gui.h"

static const char *folder;

/* The window's inside, without the frame that it has for want of a compositor. */
static void save_picture(MainWindow *window, const char *name)
{
    enum { PAUSE_FOR_THUMBNAILS_US = 500000 };
    const gint64 start = g_get_monotonic_time();
    gui_wait_until(g_get_monotonic_time() - start > PAUSE_FOR_THUMBNAILS_US);
    const Point corner = gui_on_screen(window, (Vec2){0});
    const Rect area = {corner.x, corner.y, gtk_widget_get_width(GTK_WIDGET(window)),
                       gtk_widget_get_height(GTK_WIDGET(window))};
    g_autoptr(GBytes) words = gui_grab(area);
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (void *)g_bytes_get_data(words, NULL), CAIRO_FORMAT_RGB24, area.width, area.height,
        area.width * 4);
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    g_assert_cmpint(cairo_surface_write_to_png(image, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(image);
}

static void take_rooms(void)
{
    MainWindow *window = gui_open_template("tower");
    gui_move(gui_find_id(window, "view"), gui_face_point(window, cell_make(5, 5, 2), WALL_BOTTOM));
    gui_wait_until(gui_session(window)->survey);
    save_picture(window, "rooms");
}

static void take_scenes(void)
{
    MainWindow *window = gui_open_template("adventure");
    gui_click(gui_find_text(window, "Walk Map"));
    gui_move(gui_find_id(window, "canvas"), (Vec2){590, 305});
    save_picture(window, "scenes");
}

static MainWindow *open_first(const char *example, AssetKind kind)
{
    MainWindow *window = gui_open_template(example);
    Document *document = main_window_document(window);
    document_select(document, project_nth(document_project(document), kind, 0)->id);
    return window;
}

static void take_sprites(void)
{
    save_picture(open_first("st", ASSET_SPRITE), "sprites");
}

static void take_palettes(void)
{
    save_picture(open_first("st", ASSET_PALETTE), "palettes");
}

static void take_animations(void)
{
    save_picture(open_first("zx", ASSET_ANIMATION), "animations");
}

static void take_scripts(void)
{
    save_picture(open_first("adventure", ASSET_SCRIPT), "scripts");
}

static void take_sounds(void)
{
    save_picture(open_first("adventure", ASSET_SOUND), "sounds");
}

int main(int argc, char **argv)
{
    g_autofree char *images = g_canonicalize_filename("docs/images", NULL);
    folder = images;
    gui_init(&argc, &argv);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    gui_add_test("/rooms", take_rooms);
    gui_add_test("/sprites", take_sprites);
    gui_add_test("/palettes", take_palettes);
    gui_add_test("/animations", take_animations);
    gui_add_test("/scenes", take_scenes);
    gui_add_test("/scripts", take_scripts);
    gui_add_test("/sounds", take_sounds);
    return gui_run();
}
