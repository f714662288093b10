#include "editor/import/import_dialog.h"
#include "editor/import/sheet_view.h"
#include "gui.h"
#include "scratch.h"
#include "tool.h"

static const SpriteAsset *first_sprite(MainWindow *window)
{
    return project_sprite(document_project(main_window_document(window)), 0);
}

static void write_noise(const char *path, size_t size, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    uint8_t *data = g_malloc(size);
    for (size_t index = 0; index < size; index++)
        data[index] = (uint8_t)g_rand_int(random);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    scratch_write(path, bytes);
}

static GtkWindow *start_import(const char *name)
{
    gui_keys("<Control>i");
    gui_choose_file(name);
    gui_wait_until(GRAVEDIT_IS_IMPORT_DIALOG(gui_top_window()));
    return gui_top_window();
}

/* The rows are in a list that may have to scroll. */
static GtkWidget *focus_option(GtkWindow *dialog, const char *label, GType control)
{
    GtkWidget *row = gtk_widget_get_first_child(gui_find_id(dialog, "options"));
    while (!g_str_equal(adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)), label))
        row = gtk_widget_get_next_sibling(row);
    GtkWidget *found = gui_find_type(row, control);
    gtk_widget_grab_focus(found);
    return found;
}

static void type_option(GtkWindow *dialog, const char *label, const char *text)
{
    focus_option(dialog, label, GTK_TYPE_ENTRY);
    gui_type(text);
}

static void accept_import(GtkWindow *dialog)
{
    GtkWidget *button = gui_find_id(dialog, "import_button");
    gui_wait_until(gtk_widget_get_sensitive(button));
    gui_click(button);
}

static Vec2 sheet_point(SheetView *sheet, int x, int y)
{
    const graphene_point_t point = sheet_view_locate(sheet, (Point){x, y});
    return (Vec2){point.x, point.y};
}

static void test_sheet_with_masks_in_one_go(void)
{
    write_noise("sheet.scr", 6144, 1);
    MainWindow *window = gui_open_template("empty");
    GtkWindow *dialog = start_import("sheet.scr");
    SheetView *sheet = gui_find_id(dialog, "sheet");
    gui_settle();
    gui_drag(sheet, sheet_point(sheet, 0, 0), sheet_point(sheet, 15, 16), GUI_LEFT);
    gui_click_at(sheet, sheet_point(sheet, 16, 0), GUI_RIGHT);
    type_option(dialog, "Frames", "7");
    type_option(dialog, "Step", "0,17");
    accept_import(dialog);
    g_assert_cmpint(first_sprite(window)->frame_count, ==, 7);

    gui_keys("<Control>s");
    gui_choose_file("p.gravedit");
    tool_run("convert p.gravedit window.bin --format zx-masked");
    tool_run("convert sheet.scr tool.bin --format zx-masked --frame 16x17 --count 7 --step 0,17 "
             "--mask-origin 16,0");
    g_assert_true(scratch_same("window.bin", "tool.bin"));
}

static void test_picking_the_transparent_index(void)
{
    MainWindow *window = gui_open_template("empty");
    g_autoptr(GBytes) planes = g_bytes_new_static("\x00\xFF\x00\x00\x00\xFF\x00\x00", 8);
    scratch_write("row.bin", planes);
    tool_run("convert row.bin row.pcx --input-format st-planar --frame 16x1");
    GtkWindow *dialog = start_import("row.pcx");
    SheetView *sheet = gui_find_id(dialog, "sheet");
    gui_settle();
    gui_hold(GDK_KEY_Alt_L, true);
    gui_click_at(sheet, sheet_point(sheet, 12, 0), GUI_LEFT);
    gui_hold(GDK_KEY_Alt_L, false);
    accept_import(dialog);
    g_assert_cmpint(first_sprite(window)->transparent, ==, 5);
}

static void test_raw_data_of_no_known_format(void)
{
    write_noise("walk.xyz", 64, 2);
    MainWindow *window = gui_open("walk.xyz");
    GtkWindow *dialog = gui_top_window();
    gui_find_text(dialog, "no known format");
    gui_wait_until(gui_shows_text(dialog, "give “Frame Size”"));
    type_option(dialog, "Frame Size", "16x8");
    accept_import(dialog);
    g_assert_cmpint(first_sprite(window)->frames[0].width, ==, 16);
}

static bool shows_clashes(GtkWidget *outcome)
{
    const Point corner = gui_on_screen(outcome, (Vec2){0});
    g_autoptr(GBytes) shown = gui_grab(
        (Rect){corner.x, corner.y, gtk_widget_get_width(outcome), gtk_widget_get_height(outcome)});
    const uint32_t *words = g_bytes_get_data(shown, NULL);
    bool found = false;
    for (size_t index = 0; index < g_bytes_get_size(shown) / sizeof *words; index++)
        found |= words[index] == 0xFF4033;
    return found;
}

static void test_loss_is_shown_first(void)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 64, 64);
    uint32_t *words = (void *)cairo_image_surface_get_data(image);
    for (uint32_t index = 0; index < 64 * 64; index++)
        words[index] = index % 64 * 4 << 16 | index / 64 * 4 | index % 3 * 120 << 8;
    cairo_surface_write_to_png(image, "rich.png");
    cairo_surface_destroy(image);

    MainWindow *window = gui_open("rich.png");
    gui_find_text(gui_find_id(gui_top_window(), "notes"), "256");

    GtkWidget *outcome = gui_find_id(gui_top_window(), "outcome");
    g_assert_false(shows_clashes(outcome));
    gtk_drop_down_set_selected(
        GTK_DROP_DOWN(focus_option(gui_top_window(), "Machine", GTK_TYPE_DROP_DOWN)),
        1 + TARGET_ZX);
    gui_wait_until(shows_clashes(outcome));
    gui_keys("Escape");
    g_assert_true(document_is_blank(main_window_document(window)));
}

static void test_linked_sprite_follows_its_file(void)
{
    write_noise("art.scr", 6144, 3);
    MainWindow *window = gui_open_template("empty");
    GtkWindow *dialog = start_import("art.scr");
    focus_option(dialog, "Stay Linked", GTK_TYPE_SWITCH);
    gui_keys("space");
    gui_wait_until(gtk_switch_get_active(GTK_SWITCH(gtk_window_get_focus(dialog))));
    accept_import(dialog);
    gui_keys("<Control>s");
    gui_choose_file("p.gravedit");
    g_assert_cmpstr(first_sprite(window)->link.path, ==, "art.scr");

    write_noise("art.scr", 6144, 4);
    gui_find_text(window, "Updated “art”");
    gui_keys("<Control>s");
    tool_run("convert p.gravedit followed.png");
    tool_run("convert art.scr direct.png");
    g_assert_true(scratch_same("followed.png", "direct.png"));
}

static void test_link_outside_needs_consent(void)
{
    write_noise("art.scr", 6144, 5);
    g_assert_cmpint(g_mkdir_with_parents("in", 0700), ==, 0);
    tool_run("import in/p.gravedit art.scr --link");
    MainWindow *window = gui_open("in/p.gravedit");
    write_noise("art.scr", 6144, 6);
    gui_answer("Cancel");
    g_assert_false(document_is_modified(main_window_document(window)));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/importing/sheet", test_sheet_with_masks_in_one_go);
    gui_add_test("/importing/transparent", test_picking_the_transparent_index);
    gui_add_test("/importing/raw", test_raw_data_of_no_known_format);
    gui_add_test("/importing/loss", test_loss_is_shown_first);
    gui_add_test("/importing/link", test_linked_sprite_follows_its_file);
    gui_add_test("/importing/link-outside", test_link_outside_needs_consent);
    return gui_run();
}
