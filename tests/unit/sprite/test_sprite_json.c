#include "art.h"
#include "project/project_file.h"
#include "project/sprite/frames.h"
#include "project/sprite/layers.h"
#include "project/sprite/mask.h"

static Project *varied_project(void)
{
    Project *project = project_new();
    SpriteAsset *zx = add_art(project, TARGET_ZX, "1.1 .1.");
    sprite_set_attributes(zx, true);
    sprite_set_mask_rule(zx, (MaskRule){MASK_PAINTED, 2, true});
    g_assert_true(sprite_add_layer(zx, 0, NULL) && sprite_duplicate_frame(zx, 0, NULL));
    zx->layers[1].hidden = zx->layers[0].locked = true;
    zx->frames[1].anchor = (Point){-3, 7};

    SpriteAsset *vga = add_art(project, TARGET_VGA, "1");
    Plane *every_index = plane_new(16, 16, 0);
    for (int index = 0; index < PALETTE_SIZE; index++)
        every_index->pixels[index] = (uint8_t)index;
    sprite_append_frame(vga, every_index);
    vga->transparent = 255;
    g_autoptr(Settings) settings = settings_new();
    settings_set(settings, "frame", "16x16");
    sprite_set_link(vga, "art/hero “1”.png", "png", settings);
    project_share_palette(project, palette_asset_new_gravitoid());
    return project;
}

static char *text_of(const Project *project)
{
    g_autoptr(GBytes) bytes = project_to_bytes(project);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static Project *from_text(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return project_from_bytes(bytes, error);
}

static void test_round_trip(void)
{
    g_autoptr(Project) project = varied_project();
    g_autofree char *text = text_of(project);
    g_autoptr(Project) read = from_text(text, NULL);
    g_assert_true(project_equal(project, read));
    g_autofree char *again = text_of(read);
    g_assert_cmpstr(again, ==, text);
}

static void test_one_pixel_is_one_line_and_one_plane(void)
{
    g_autoptr(Project) before = varied_project();
    g_autoptr(Project) after = project_copy(before);
    SpriteAsset *sprite = project_edit(after, project_sprite(before, 1)->asset.id);
    const size_t unchanged_weight = project_weigh(after, before);
    Plane *plane = plane_copy(sprite->frames[1].cels[0]);
    plane->pixels[20] = 200;
    plane_replace(&sprite->frames[1].cels[0], plane);
    g_assert_cmpuint(project_weigh(after, before), ==, unchanged_weight + 16 * 16);

    g_autofree char *old_text = text_of(before);
    g_autofree char *new_text = text_of(after);
    g_auto(GStrv) old_lines = g_strsplit(old_text, "\n", -1);
    g_auto(GStrv) new_lines = g_strsplit(new_text, "\n", -1);
    g_assert_cmpuint(g_strv_length(old_lines), ==, g_strv_length(new_lines));
    int changed = 0;
    for (int line = 0; old_lines[line]; line++)
        changed += !g_str_equal(old_lines[line], new_lines[line]);
    g_assert_cmpint(changed, ==, 1);
}

static void test_faults_are_named(void)
{
    static const char *const cases[][3] = {
        {"\"1.1\"", "\"1.\"", "*frame 1: “pixels”: row 1: expected 3 pixels"},
        {"\"1.1\"", "\"1?1\"", "*row 1: expected 3 pixels"},
        {"\"1.1\"", "\":AA\"", "*row 1: expected 3 pixels"},
        {"\"1.1\"", "7", "*row 1: expected 3 pixels"},
        {"\"1.1\"", "\"121\"", "*no pixel can be above 1"},
        {"\"width\": 3", "\"width\": 2000000000", "*“width”: expected a number from 1 to 8192"},
        {"\"height\": 2", "\"height\": 8000", "*rows in quotes, 8000 in all"},
        {"\"id\": 2", "\"id\": 1", "*frame 2: “id”: an earlier frame has the same id"},
        {"\"painted\"", "\"index\"", "*the key “mask” is unknown"},
        {"\"000000\"", "\"black\"", "*colour 0: expected RRGGBB*"},
    };
    g_autoptr(Project) project = varied_project();
    g_autofree char *good = text_of(project);
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(GString) text = g_string_new(good);
        g_assert_cmpuint(g_string_replace(text, cases[index][0], cases[index][1], 1), ==, 1);
        g_autoptr(GError) error = NULL;
        g_assert_null(from_text(text->str, &error));
        if (!g_pattern_match_simple(cases[index][2], error->message))
            g_test_fail_printf("%s", error->message);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprite-json/round-trip", test_round_trip);
    g_test_add_func("/sprite-json/one-pixel", test_one_pixel_is_one_line_and_one_plane);
    g_test_add_func("/sprite-json/faults-are-named", test_faults_are_named);
    return g_test_run();
}
