#include "editor/scene/scene_page.h"
#include "editor/script/script_view.h"
#include "editor/script/story_view.h"
#include "gui.h"
#include "project/project_file.h"
#include "scratch.h"
#include "tool.h"

static MainWindow *open_script(const char *text)
{
    scratch_write_text("main.gvs", text);
    tool_run("import p.gravedit main.gvs");
    return gui_open("p.gravedit");
}

static const char *text_of(MainWindow *window)
{
    return ((const ScriptAsset *)document_asset(main_window_document(window)))->text;
}

static ScriptView *source_of(MainWindow *window)
{
    return gui_find_type(window, GRAVEDIT_TYPE_SCRIPT_VIEW);
}

static bool is_playing(MainWindow *window)
{
    return page_status(main_window_page(window))->is_playing;
}

static void test_type_complete_and_rename(void)
{
    MainWindow *window = open_script("var coins = 1\n");
    gui_keys("<Control>End");
    gui_type("coi");
    gui_wait_until(script_view_diagnostic(source_of(window), 2));
    gui_keys("<Control>s");
    gui_wait_until(!document_is_modified(main_window_document(window)));
    gui_wait_until(gui_shows_text(window, "variable"));
    gui_keys("Tab");
    gui_type(" = 2");
    g_assert_cmpstr(text_of(window), ==, "var coins = 1\ncoins = 2");
    gui_wait_until(!script_view_diagnostic(source_of(window), 2));

    gui_keys("Home <Control>r");
    gui_type("gold");
    gui_keys("Return");
    g_assert_cmpstr(text_of(window), ==, "var gold = 1\ngold = 2");
    gui_keys("<Control>z");
    g_autofree char *shown = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(source_of(window))), "text", &shown, NULL);
    g_assert_cmpstr(shown, ==, "var coins = 1\ncoins = 2");
}

static void test_endless_loop_is_watched_and_changed(void)
{
    MainWindow *window = open_script("var go\nagain:\nif not go\n  jump again\nendif\nquit");
    gui_keys("F5");
    gui_wait_until(script_view_running_line(source_of(window)) == 4);
    gui_click(gui_find_type(window, GTK_TYPE_SPIN_BUTTON));
    gui_keys("Up");
    gui_wait_until(gui_shows_text(window, "The game has ended"));
    g_assert_false(is_playing(window));
}

static void test_recording(void)
{
    MainWindow *window =
        open_script("choose\noption \"a\"\noption \"b\"\n  write \"won\"\nendchoose\nquit");
    gui_keys("<Control>F5");
    const Story *story = story_view_story(gui_find_type(window, GRAVEDIT_TYPE_STORY_VIEW));
    gui_wait_until(story_is_choosing(story));
    gui_keys("2");
    gui_wait_until(!is_playing(window));
    gui_choose_file("won.events");
    gui_wait_until(scratch_exists("won.events"));
    g_autofree char *output = tool_output("run p.gravedit --input won.events", 0);
    g_assert_cmpstr(output, ==, "won\n");
}

static void test_from_a_scene(void)
{
    MainWindow *window = gui_open_template("adventure");
    Document *document = main_window_document(window);
    const AssetId inn = project_scene(document_project(document), 1)->asset.id;
    document_select(document, inn);
    gui_keys("F5");
    const Story *story = story_view_story(gui_find_type(window, GRAVEDIT_TYPE_STORY_VIEW));
    gui_wait_until(story_is_speaking(story));
    g_assert_cmpint(story->visit.location.scene, ==, 2);
    gui_keys("F5");
    g_assert_true(document_asset(document)->id == inn);

    /* The fire is in the middle of the screen. */
    GtkWidget *canvas =
        GTK_WIDGET(scene_page_session(GRAVEDIT_SCENE_PAGE(main_window_page(window)))->canvas);
    gui_keys("v");
    gui_move(canvas,
             (Vec2){gtk_widget_get_width(canvas) / 2.0 + 30, gtk_widget_get_height(canvas) / 2.0});
    for (int event = 0; event < 4; event++)
        gui_button(GUI_LEFT, event % 2 == 0);
    gui_wait_until(document_asset(document)->kind == ASSET_SCRIPT);
    const GtkTextIter cursor = script_view_cursor(source_of(window));
    g_assert_true(g_str_has_prefix(
        g_utf8_offset_to_pointer(text_of(window), gtk_text_iter_get_offset(&cursor)),
        "on click Inn.Fire\n"));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add_test("/scripts/type-complete-and-rename", test_type_complete_and_rename);
    gui_add_test("/scripts/endless-loop-is-watched-and-changed",
                 test_endless_loop_is_watched_and_changed);
    gui_add_test("/scripts/recording", test_recording);
    gui_add_test("/scripts/from-a-scene", test_from_a_scene);
    return gui_run();
}
