/* Following a project's file when another program, such as git, changes it. */
#pragma once

#include "editor/shell/main_window.h"

/* Without unsaved changes the window reloads; with them it asks. Either way it can be undone. */
void reloading_watch(MainWindow *window);
