#include "art.h"
#include "project/pixel/easel.h"

/* A bare plane as the sheet, with 1 for its ink. */
typedef struct {
    Easel easel;
    const Plane *now, *before;
    int steps;
    uint8_t picked;
} Desk;

static const Plane *look(void *desk)
{
    return plane_ref(((Desk *)desk)->now);
}

static Clip lift(void *desk, const Plane *selection)
{
    return clip_lift(((Desk *)desk)->now, selection, 0, &(Palette){0});
}

static void pick(void *data, Point at)
{
    Desk *desk = data;
    desk->picked = plane_at(desk->now, at);
}

static bool begin(void *data)
{
    Desk *desk = data;
    plane_replace(&desk->before, plane_ref(desk->now));
    desk->steps++;
    return true;
}

static void apply(void *data, const PixelEdit *edit)
{
    Desk *desk = data;
    Plane *plane = plane_copy(desk->before);
    if (edit->cover)
        plane_paint(plane, edit->cover, !edit->erases);
    if (edit->clip)
        clip_drop(edit->clip, plane, NULL);
    plane_replace(&desk->now, plane);
}

static void desk_free(Desk *desk)
{
    easel_clear(&desk->easel);
    plane_unref(desk->now);
    plane_unref(desk->before);
    g_free(desk);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

static Desk *desk_new(const char *text, PixelTool tool)
{
    static const Sheet sheet = {look, lift, pick, begin, apply};
    Desk *desk = g_new0(Desk, 1);
    desk->now = art(text);
    easel_init(&desk->easel, &sheet, desk);
    desk->easel.tool = tool;
    return desk;
}

static void gesture(Desk *desk, Grip grip, const Point *points, size_t count)
{
    easel_press(&desk->easel, points[0], grip);
    for (size_t index = 1; index < count; index++) {
        easel_drag(&desk->easel, points[index], grip);
        easel_flush(&desk->easel);
    }
    easel_release(&desk->easel);
}

#define grip_drag(desk, grip, ...)                                                                 \
    gesture(desk, grip, (Point[]){__VA_ARGS__}, G_N_ELEMENTS(((Point[]){__VA_ARGS__})))
#define drag(desk, ...) grip_drag(desk, (Grip){0}, __VA_ARGS__)

static const char *const blank = "..... ..... ..... ..... .....";

static void test_strokes_have_no_gaps(void)
{
    for (int round = 0; round < 500; round++) {
        g_autoptr(GArray) points = g_array_new(false, false, sizeof(Point));
        for (int index = 0; index < 4; index++) {
            const Point point = {g_test_rand_int_range(-40, 40), g_test_rand_int_range(-40, 40)};
            g_array_append_val(points, point);
        }
        g_autoptr(GArray) path = points_join(points, round % 2);
        const Point *pixels = (Point *)path->data;
        for (guint at = 1; at < path->len; at++) {
            g_assert_cmpint(abs(pixels[at].x - pixels[at - 1].x), <=, 1);
            g_assert_cmpint(abs(pixels[at].y - pixels[at - 1].y), <=, 1);
        }
        g_assert_true(
            memcmp(&pixels[path->len - 1], &g_array_index(points, Point, 3), sizeof(Point)) == 0);
    }
}

static void test_pencil(void)
{
    g_autoptr(Desk) desk = desk_new("... ... ...", TOOL_PENCIL);
    desk->easel.pen.pixel_perfect = true;
    drag(desk, {0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2});
    assert_art(desk->now, "1.. .1. ..1");
    grip_drag(desk, (Grip){.extends = true}, {0, 2});
    assert_art(desk->now, "1.. .1. 111");
    grip_drag(desk, (Grip){.erases = true}, {1, -5}, {1, 9});
    assert_art(desk->now, "1.. ... 1.1");
    g_assert_cmpint(desk->steps, ==, 3);
}

static void test_figures(void)
{
    const struct {
        PixelTool tool;
        Pen pen;
        Point from, to;
        const char *expected;
    } cases[] = {
        {TOOL_PENCIL, {3}, {2, 2}, {2, 2}, "..... ..1.. .111. ..1.. ....."},
        {TOOL_PENCIL, {2, .square = true}, {1, 1}, {2, 1}, "111.. 111.. ..... ..... ....."},
        {TOOL_PENCIL,
         {1, .mirror_across = true, .mirror_down = true},
         {0, 0},
         {1, 0},
         "11.11 ..... ..... ..... 11.11"},
        {TOOL_LINE, {1}, {0, 0}, {3, 1}, "11... ..11. ..... ..... ....."},
        {TOOL_RECTANGLE, {1}, {3, 3}, {0, 1}, "..... 1111. 1..1. 1111. ....."},
        {TOOL_ELLIPSE, {1}, {0, 0}, {4, 4}, ".111. 1...1 1...1 1...1 .111."},
        {TOOL_ELLIPSE, {1, .filled = true}, {0, 0}, {3, 3}, ".11.. 1111. 1111. .11.. ....."},
        {TOOL_ELLIPSE, {1}, {0, 1}, {4, 1}, "..... 11111 ..... ..... ....."},
        {TOOL_FILL, {1, .dither = DITHER_HALF}, {0, 0}, {0, 0}, "1.1.1 .1.1. 1.1.1 .1.1. 1.1.1"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(Desk) desk = desk_new(blank, cases[index].tool);
        desk->easel.pen = cases[index].pen;
        drag(desk, cases[index].from, cases[index].to);
        assert_art(desk->now, cases[index].expected);
    }
}

static void test_a_drag_does_not_build_on_itself(void)
{
    g_autoptr(Desk) desk = desk_new(blank, TOOL_RECTANGLE);
    grip_drag(desk, (Grip){.extends = true}, {0, 0}, {4, 4}, {2, 1});
    assert_art(desk->now, "111.. 1.1.. 111.. ..... .....");
    easel_press(&desk->easel, (Point){4, 4}, (Grip){0});
    g_assert_true(easel_cancel(&desk->easel));
    assert_art(desk->now, "111.. 1.1.. 111.. ..... .....");
}

static void test_fill_replace_and_pick(void)
{
    g_autoptr(Desk) desk = desk_new("223.2 2332. 32223", TOOL_FILL);
    drag(desk, {0, 0}, {4, 0});
    assert_art(desk->now, "113.2 1332. 32223");
    desk->easel.tool = TOOL_REPLACE;
    drag(desk, {2, 0});
    assert_art(desk->now, "111.2 1112. 12221");
    grip_drag(desk, (Grip){.picks = true}, {4, 0}, {9, 9});
    g_assert_cmpint(desk->picked, ==, 2);
}

static void test_selecting(void)
{
    g_autoptr(Desk) desk = desk_new("22... 2.... ..... ..... ....2", TOOL_LASSO);
    drag(desk, {0, 0}, {4, 0}, {0, 4});
    assert_art(desk->easel.selection, "11111 1111. 111.. 11... 1....");
    desk->easel.tool = TOOL_WAND;
    grip_drag(desk, (Grip){.erases = true}, {0, 0});
    grip_drag(desk, (Grip){.extends = true}, {4, 4});
    desk->easel.tool = TOOL_PENCIL;
    desk->easel.pen.size = 20;
    drag(desk, {2, 2});
    assert_art(desk->now, "22111 2111. 111.. 11... 1...1");
    desk->easel.tool = TOOL_SELECT;
    drag(desk, {3, 3});
    g_assert_null(desk->easel.selection);
}

static void test_floating_pixels_leave_no_trail(void)
{
    g_autoptr(Desk) desk = desk_new("23... 4.... ..555", TOOL_SELECT);
    drag(desk, {0, 0}, {1, 1});
    drag(desk, {0, 0}, {2, 2}, {40, 0}, {3, 0});
    assert_art(desk->now, "...23 ...4. ..555");
    easel_reshape(&desk->easel, (Reshape){RESHAPE_TURN_RIGHT});
    easel_nudge(&desk->easel, (Point){0, 1});
    assert_art(desk->now, "..... ...42 ..553");
    g_assert_cmpint(desk->steps, ==, 1);
    easel_cancel(&desk->easel);
    assert_art(desk->now, "23... 4.... ..555");
}

static void test_copy_paste_and_brush(void)
{
    g_autoptr(Desk) desk = desk_new("23... ..... .....", TOOL_SELECT);
    drag(desk, {0, 0}, {1, 0});
    g_auto(Clip) clip = easel_copy(&desk->easel);
    easel_paste(&desk->easel, &clip);
    easel_nudge(&desk->easel, (Point){3, 0});
    assert_art(desk->now, "23.23 ..... .....");
    easel_use_as_brush(&desk->easel);
    drag(desk, {1, 1}, {1, 2});
    assert_art(desk->now, "23.23 23... 23...");
    easel_select_all(&desk->easel);
    easel_paint_selection(&desk->easel, true);
    assert_art(desk->now, "..... ..... .....");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/easel/strokes-have-no-gaps", test_strokes_have_no_gaps);
    g_test_add_func("/easel/pencil", test_pencil);
    g_test_add_func("/easel/figures", test_figures);
    g_test_add_func("/easel/drag-does-not-build-on-itself", test_a_drag_does_not_build_on_itself);
    g_test_add_func("/easel/fill-replace-and-pick", test_fill_replace_and_pick);
    g_test_add_func("/easel/selecting", test_selecting);
    g_test_add_func("/easel/floating-leaves-no-trail", test_floating_pixels_leave_no_trail);
    g_test_add_func("/easel/copy-paste-and-brush", test_copy_paste_and_brush);
    return g_test_run();
}
