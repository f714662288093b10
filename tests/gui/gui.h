/* Runs the editor in this process on an X server of its own, and works it with real pointer and key
 * events. Every call that sends events returns once the editor has dealt with them. */
#pragma once

#include "editor/shell/main_window.h"
#include "engine/base/vec.h"

enum { GUI_LEFT = 1, GUI_MIDDLE, GUI_RIGHT, GUI_WHEEL_UP, GUI_WHEEL_DOWN };

/* Instead of g_test_init() and g_test_run(). */
void gui_init(int *argc, char ***argv);
int gui_run(void);

/* For a program that runs no tests: starts the editor, once, on a screen of that size. */
void gui_start(int width, int height);
void gui_close_windows(void);

/* Each test has an empty folder as its current one, and its windows are closed after it. */
void gui_add_test(const char *path, GTestFunc test);

/* A window with that file open; or with the welcome page, for NULL. */
MainWindow *gui_open(const char *path);

/* A window on a new project from that template. */
MainWindow *gui_open_template(const char *id);

/* The window or dialog that was shown last. */
GtkWindow *gui_top_window(void);

/* The first visible widget within `root` of that type, with that id in its template, with that
 * label or tooltip, or with that detailed action. The test fails if there is none. */
void *gui_find_type(void *root, GType type);
void *gui_find_id(void *root, const char *id);
void *gui_find_text(void *root, const char *text);
void *gui_find_button(void *root, const char *label);
void *gui_find_action(void *root, const char *action);
bool gui_shows_text(void *root, const char *text);

/* Places are in the widget's own coordinates. */
void gui_move(void *widget, Vec2 at);
void gui_button(int button, bool down);
void gui_click_at(void *widget, Vec2 at, int button);
void gui_click(void *widget);
void gui_drag(void *widget, Vec2 from, Vec2 to, int button);

/* Sends the whole stroke at once, as a very fast hand would. */
void gui_stroke(void *widget, const Vec2 *points, int count, int button);

/* Keys as GTK writes them, with spaces between: "<Control>z F5". */
void gui_keys(const char *keys);
void gui_hold(guint keyval, bool down);
void gui_type(const char *text);

/* Answers the file dialog that is opening with that file of the current folder. */
void gui_choose_file(const char *name);

/* Clicks that button of the message that is opening. */
void gui_answer(const char *label);

void gui_settle(void);

/* Fails the test if the condition does not come true in time. */
#define gui_wait_until(condition)                                                                  \
    for (const gint64 since = g_get_monotonic_time(); !(condition);)                               \
    gui_wait_more(since, #condition)
void gui_wait_more(gint64 since, const char *condition);

/* For other programs on the same screen. */
Point gui_on_screen(void *widget, Vec2 at);
void gui_move_on_screen(Point at);

/* Sends keys to whatever is under the pointer from now on, or again to the editor. */
void gui_keys_follow_pointer(bool follow);

/* What the screen shows there, as rows of 0xRRGGBB words. */
GBytes *gui_grab(Rect area);
