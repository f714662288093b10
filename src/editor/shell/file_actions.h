/* New, open, import, save, and the question before a window closes. */
#pragma once

#include "editor/shell/main_window.h"

void file_actions_add(MainWindow *window);

/* document_open(), in `near` if that is blank and else in a new window: nothing that is open is
 * ever replaced. */
MainWindow *file_actions_show(MainWindow *near, const Project *project, const char *path,
                              const char *name);

/* The window that has that project file open, or NULL. */
MainWindow *file_actions_window_showing(MainWindow *near, const char *path);

/* Shows a project, or imports any other file into a new one. */
void file_actions_open(MainWindow *window, const char *path);

/* If there are unsaved changes, this asks, returns false, and closes the window later if told to.
 */
bool file_actions_may_close(MainWindow *window);
