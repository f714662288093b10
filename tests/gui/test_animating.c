#include "analysis/animation/routines.h"
#include "editor/animation/animation_page.h"
#include "editor/animation/stage_preview.h"
#include "editor/animation/stage_view.h"
#include "editor/animation/step_table.h"
#include "editor/animation/timeline.h"
#include "editor/sprite/sprite_page.h"
#include "gui.h"
#include "project/animation/sequence.h"
#include "scratch.h"
#include "tool.h"

#define WALK "2-4,1+8,5-7,1+8"

static AnimationSession *session_of(MainWindow *window)
{
    return animation_page_session(GRAVEDIT_ANIMATION_PAGE(main_window_page(window)));
}

#define assert_table(window, expected)                                                             \
    do {                                                                                           \
        const Project *project = document_project(main_window_document(window));                   \
        const AnimationAsset *table = project_animation(project, 0);                               \
        g_autofree char *text =                                                                    \
            sequence_write(table, project_find_sprite(project, table->sprite), 5);                 \
        g_assert_cmpstr(text, ==, expected);                                                       \
    } while (0)

/* So far across a step's card, from 0 to 1. */
static Vec2 on_card(Timeline *timeline, int position, double part)
{
    const graphene_rect_t card = timeline_card(timeline, position);
    return (Vec2){card.origin.x + part * card.size.width, card.origin.y + card.size.height / 2};
}

static Vec2 on_stage(StageView *stage, int width, Vec2 pixel)
{
    const graphene_rect_t screen = stage_view_screen(stage);
    const double scale = screen.size.width / (float)width;
    return (Vec2){screen.origin.x + pixel.x * scale, screen.origin.y + pixel.y * scale};
}

static GBytes *grab(void *widget)
{
    const Point corner = gui_on_screen(widget, (Vec2){0, 0});
    return gui_grab(
        (Rect){corner.x, corner.y, gtk_widget_get_width(widget), gtk_widget_get_height(widget)});
}

static bool differs_from(void *widget, GBytes *before)
{
    g_autoptr(GBytes) now = grab(widget);
    return !g_bytes_equal(now, before);
}

static void test_timeline(void)
{
    MainWindow *window = gui_open_template("zx");
    Timeline *timeline = gui_find_id(window, "timeline");
    gui_click_at(timeline, on_card(timeline, 0, 0.5), GUI_LEFT);
    gui_hold(GDK_KEY_Control_L, true);
    gui_click_at(timeline, on_card(timeline, 2, 0.5), GUI_LEFT);
    gui_hold(GDK_KEY_Control_L, false);
    gui_drag(timeline, on_card(timeline, 2, 0.5), on_card(timeline, 4, 0.8), GUI_LEFT);
    assert_table(window, "3,1+8,5,2,4,6,7,1+8");

    gui_drag(timeline, on_card(timeline, 3, 1), on_card(timeline, 4, 0.6), GUI_LEFT);
    assert_table(window, "3,1+8,5,2:8,4:8,6,7,1+8");
    gui_keys("<Control>z");
    assert_table(window, "3,1+8,5,2,4,6,7,1+8");
    gui_keys("<Control>z");
    assert_table(window, WALK);

    gui_drag(timeline, (Vec2){on_card(timeline, 0, 0.5).x, 8},
             (Vec2){on_card(timeline, 3, 0.5).x, 8}, GUI_LEFT);
    g_assert_cmpint(session_of(window)->animator.tick, ==, 17);
    gui_keys("<Shift>Right f Up <Control>Down");
    assert_table(window, "2-4,1+8v1:6f,5v1:6f,6,7,1+8");
    gui_keys("<Control>x <Control>v");
    gui_wait_until(session_of(window)->asset->step_count == 8);
    assert_table(window, "2-4,6,1+8v1:6f,5v1:6f,7,1+8");
    gui_keys("<Control>a Delete");
    gui_wait_until(gui_shows_text(window, "An animation needs at least one step"));
}

static void test_typing(void)
{
    MainWindow *window = gui_open_template("zx");
    gui_click(gui_find_id(window, "sequence"));
    gui_keys("<Control>a");
    gui_type("7-5f,19");
    assert_table(window, "7-5f,1");
    g_assert_true(gui_shows_text(window, "“19”: the frames are numbered from 1 to 7"));
    gui_keys("BackSpace Return <Control>z");
    assert_table(window, WALK);
    g_assert_cmpstr(gtk_editable_get_text(gui_find_id(window, "sequence")), ==, WALK);

    gui_keys("<Control>a");
    gui_click(gui_find_text(window, "Table"));
    gui_click(gui_find_type(gui_find_type(window, GRAVEDIT_TYPE_STEP_TABLE), GTK_TYPE_TEXT));
    gui_keys("<Control>a 3 Return");
    assert_table(window, "3,3,3,3+8,3,3,3,3+8");
}

static void test_playing(void)
{
    MainWindow *window = gui_open_template("zx");
    const AnimationSession *session = session_of(window);
    StageView *stage = gui_find_id(window, "stage");
    g_autoptr(GBytes) plain = grab(stage);
    gui_keys("F3");
    gui_wait_until(differs_from(stage, plain));
    gui_keys("Right Right Right");
    g_assert_cmpint(animation_session_pose(session).place.x, ==, session->asset->start.x + 8);

    gui_keys("Return");
    gui_wait_until(session->animator.tick > 20);
    gui_keys("Escape");
    g_assert_false(page_status(main_window_page(window))->is_playing);

    gui_click(gui_find_action(window, "animation.repeat::once"));
    gui_keys("F5");
    gui_wait_until(!session->is_playing);
    g_assert_cmpint(session->animator.tick, ==, 39);
}

static void test_stage(void)
{
    MainWindow *window = gui_open_template("st");
    const AnimationSession *session = session_of(window);
    StageView *stage = gui_find_id(window, "stage");
    gui_drag(stage, on_stage(stage, 320, (Vec2){100, 150}), on_stage(stage, 320, (Vec2){130, 140}),
             GUI_LEFT);
    g_assert_cmpint(session->asset->start.x, ==, 126);
    g_assert_cmpint(session->asset->start.y, ==, 166);

    gui_keys("b");
    gui_drag(stage, on_stage(stage, 320, (Vec2){50, 10}), on_stage(stage, 320, (Vec2){50, 50}),
             GUI_LEFT);
    gui_drag(stage, on_stage(stage, 320, (Vec2){50, 10}), on_stage(stage, 320, (Vec2){50, 4}),
             GUI_LEFT);
    gui_click(gtk_editable_get_delegate(gui_find_id(window, "speed")));
    gui_keys("<Control>a minus 2 period 5 Return");
    const Band drawn[] = {{4, 46, -40}, {50, 88, 4}};
    g_assert_cmpint(memcmp(session->asset->bands, drawn, sizeof drawn), ==, 0);

    gui_click_at(stage, on_stage(stage, 320, (Vec2){50, 100}), GUI_RIGHT);
    g_assert_cmpint(session->asset->band_count, ==, 3);
    gui_keys("<Control>z <Control>z <Control>z <Control>z <Control>z");
    g_assert_false(document_is_modified(main_window_document(window)));
}

static void test_drawing_changes_the_stage(void)
{
    MainWindow *window = gui_open_template("zx");
    gui_keys("e");
    const SpriteSession *drawing =
        sprite_page_session(GRAVEDIT_SPRITE_PAGE(main_window_page(window)));
    g_assert_cmpint(drawing->frame, ==, 1);
    StagePreview *preview = gui_find_type(window, GRAVEDIT_TYPE_STAGE_PREVIEW);
    g_autoptr(GBytes) before = grab(preview);
    const Viewport *viewport = &drawing->canvas->viewport;
    const Vec2 left = viewport_place_of(viewport, (Point){2, 9});
    const Vec2 right = viewport_place_of(viewport, (Point){22, 9});
    gui_drag(drawing->canvas, left, right, GUI_LEFT);
    gui_wait_until(differs_from(preview, before));

    gui_keys("F5");
    gui_drag(drawing->canvas, right, left, GUI_RIGHT);
    g_assert_true(stage_preview_is_playing(preview));
    g_assert_cmpint(drawing->frame, ==, 1);
    gui_keys("F5");
    g_assert_false(stage_preview_is_playing(preview));

    gui_click(gui_find_action(window, "sprite.delete-frame"));
    assert_table(window, "2,3,1+8,4-6,1+8:10");
    gui_keys("<Control>z");
    assert_table(window, WALK);
}

static char *bytes_of_routine(MainWindow *window, guint routine)
{
    const Project *project = document_project(main_window_document(window));
    g_autoptr(GArray) costs =
        routines_cost(project_sprite(project, 0), project_export(project, 0), NULL);
    return g_strdup_printf("%zu", g_array_index(costs, Cost, routine).bytes);
}

static void test_costs(void)
{
    MainWindow *window = gui_open_template("zx");
    Document *document = main_window_document(window);
    g_autofree char *before = bytes_of_routine(window, 1);
    gui_wait_until(gui_shows_text(window, before));
    gui_click(gui_find_text(gui_find_id(window, "costs"), "Loop"));
    g_assert_cmpstr(routine_of_export(project_export(document_project(document), 0)), ==, "loop");

    gui_keys("e");
    PixelCanvas *canvas =
        sprite_page_session(GRAVEDIT_SPRITE_PAGE(main_window_page(window)))->canvas;
    gui_drag(canvas, viewport_place_of(&canvas->viewport, (Point){22, 2}),
             viewport_place_of(&canvas->viewport, (Point){22, 30}), GUI_LEFT);
    g_autofree char *after = bytes_of_routine(window, 1);
    g_assert_cmpstr(after, !=, before);
    gui_wait_until(gui_shows_text(window, after));
}

static void test_export_offers_the_machines_format(void)
{
    g_autoptr(GBytes) pixels = g_bytes_new_static("\x18\x3C", 2);
    scratch_write("dot.bin", pixels);
    tool_run("import a.gravedit dot.bin --input-format zx-plain --frame 8x1 --sequence 1,2+8");
    Document *document = main_window_document(gui_open("a.gravedit"));
    document_select(document, project_nth(document_project(document), ASSET_ANIMATION, 0)->id);
    gui_keys("<Control>e");
    gui_click(gui_find_id(gui_top_window(), "export_button"));
    gui_choose_file("window.tap");
    tool_run("convert a.gravedit tool.tap");
    g_assert_true(scratch_same("window.tap", "tool.tap"));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/animating/timeline", test_timeline);
    gui_add_test("/animating/typing", test_typing);
    gui_add_test("/animating/playing", test_playing);
    gui_add_test("/animating/stage", test_stage);
    gui_add_test("/animating/drawing", test_drawing_changes_the_stage);
    gui_add_test("/animating/costs", test_costs);
    gui_add_test("/animating/usual-format", test_export_offers_the_machines_format);
    return gui_run();
}
