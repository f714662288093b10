#include "../unit/formats/pictures.h"
#include "formats/picture/gif_codec.h"
#include "project/animation/reel.h"
#include "project/animation/sequence.h"
#include "project/project_file.h"

static void assert_table(const char *path, const char *name, const char *expected, Repeat repeat)
{
    g_autoptr(Project) project = project_load(path, NULL);
    const AnimationAsset *table =
        (const AnimationAsset *)project_find_name(project, ASSET_ANIMATION, name);
    g_assert_nonnull(table);
    g_autofree char *text = sequence_write(table, project_find_sprite(project, table->sprite), 5);
    g_assert_cmpstr(text, ==, expected);
    g_assert_cmpint(table->repeat, ==, repeat);
}

static Picture *read_gif(const char *path)
{
    g_autoptr(GBytes) bytes = scratch_read(path);
    Picture *picture = picture_new();
    g_assert_true(gif_decode(bytes, picture, NULL));
    return picture;
}

static void test_sequence_on_import(void)
{
    tool_run("new zx.gravedit --template zx");
    tool_run("convert zx.gravedit sheet.png --asset Walker");
    tool_run("import p.gravedit sheet.png --frame 24x32 --sequence 2,3,4,1+8,5-7,1+8");
    assert_table("p.gravedit", "sheet", "2-4,1+8,5-7,1+8", REPEAT_LOOP);
    tool_fails("import p.gravedit sheet.png --frame 24x32 --sequence 1,9", 1,
               "sheet.png: --sequence: “9”: the frames are numbered from 1 to 7");

    tool_run("import p.gravedit sheet.png --frame 24x32 --count 5");
    assert_table("p.gravedit", "sheet", "2-4,1+8,5:15,1+8", REPEAT_LOOP);
    tool_run("import p.gravedit sheet.png --frame 24x32 --ticks 2");
    assert_table("p.gravedit", "sheet", "1-7:2", REPEAT_LOOP);
}

static void test_delays_and_tags(void)
{
    copy_fixture("moving.gif");
    tool_run("convert moving.gif again.gif");
    g_autoptr(Picture) again = read_gif("again.gif");
    g_assert_cmpint(picture_frame(again, 0)->milliseconds, ==, 70);
    g_assert_cmpint(picture_frame(again, 1)->milliseconds, ==, 250);

    copy_fixture("layers.aseprite");
    tool_run("convert layers.aseprite all.gif");
    tool_run("import p.gravedit layers.aseprite");
    assert_table("p.gravedit", "layers", "1:4,2:6", REPEAT_LOOP);
    assert_table("p.gravedit", "hover", "1:4,2:6", REPEAT_PING_PONG);
    tool_run("import p.gravedit layers.aseprite --name ghost --target vga");
    assert_table("p.gravedit", "ghost hover", "1:6,2:8", REPEAT_PING_PONG);
}

static void test_new_art_keeps_a_made_table(void)
{
    copy_fixture("layers.aseprite");
    tool_run("import p.gravedit layers.aseprite --sequence 2,1+3");
    tool_run("import p.gravedit layers.aseprite");
    assert_table("p.gravedit", "layers", "2:4,1+3:4", REPEAT_LOOP);
}

static void test_table(void)
{
    copy_fixture("moving.gif");
    tool_run("import p.gravedit moving.gif --target vga --sequence '2<3v4:300,1f'  --ticks 6");
    tool_run("convert p.gravedit t.json --format anim-table");
    g_autofree char *text = scratch_read_text("t.json");
    g_autoptr(json_object) table = json_tokener_parse(text);
    json_object *value = NULL;
    json_pointer_get(table, "/steps/0/move-x", &value);
    g_assert_cmpint(json_object_get_int(value), ==, -3);
    json_pointer_get(table, "/steps/1/flipped", &value);
    g_assert_true(json_object_get_boolean(value));

    tool_run("convert p.gravedit t.bin --format anim-table");
    assert_bytes("t.bin", 30, "02000100BC0201002C01FD040000000000000000060000000100");

    tool_run("new st.gravedit --template st");
    tool_run("convert st.gravedit st.bin --format anim-table");
    assert_bytes("st.bin", 6 + 8 * 12, "0008000101F40000000300000000FFE8FFD1");
}

static void test_films(void)
{
    tool_run("new zx.gravedit --template zx");
    tool_run("convert zx.gravedit figure.gif --show figure");
    g_autoptr(Picture) figure = read_gif("figure.gif");
    g_assert_cmpint(picture_count(figure), ==, 8);
    g_assert_cmpint(picture_frame(figure, 7)->width, ==, 24 + 16);
    g_assert_cmpint(picture_frame(figure, 7)->milliseconds, ==, 100);
    g_assert_false(figure->plays_once);

    tool_run("convert zx.gravedit stage.gif");
    g_autoptr(Picture) stage = read_gif("stage.gif");
    g_autoptr(Project) project = project_load("zx.gravedit", NULL);
    g_autoptr(Reel) reel = reel_new(project_animation(project, 0), project, NULL);
    int tick = 0;
    for (int position = 0; position < picture_count(stage); position++) {
        const PictureFrame *frame = picture_frame(stage, position);
        g_autoptr(Rendering) screen = reel_render(reel, tick);
        g_assert_cmpint(memcmp(frame->indices, screen->surface.pixels, picture_frame_area(frame)),
                        ==, 0);
        tick += frame->milliseconds / 20;
    }
    g_assert_cmpint(tick, ==, reel->animation.range.width / 16 * 40);
}

static void test_examples_build(void)
{
    tool_run("new zx.gravedit --template zx");
    tool_run("new st.gravedit --template st");
    tool_run("check zx.gravedit --strict");
    tool_run("check st.gravedit --strict");
    tool_run("build zx.gravedit");
    tool_run("build st.gravedit");
    g_assert_true(scratch_exists("walker.tap"));
    g_assert_true(scratch_exists("RUNNER.PRG"));
}

static void test_help_lists_every_routine(void)
{
    g_autofree char *help = tool_output("convert --help", 0);
    g_assert_nonnull(strstr(help, "--routine=loop|compiled|compact|blitter "));
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/gravtool/animations/sequence", test_sequence_on_import);
    scratch_add_test("/gravtool/animations/delays-and-tags", test_delays_and_tags);
    scratch_add_test("/gravtool/animations/new-art", test_new_art_keeps_a_made_table);
    scratch_add_test("/gravtool/animations/table", test_table);
    scratch_add_test("/gravtool/animations/films", test_films);
    scratch_add_test("/gravtool/animations/examples", test_examples_build);
    scratch_add_test("/gravtool/animations/help", test_help_lists_every_routine);
    return scratch_run();
}
