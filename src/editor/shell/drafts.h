/* Keeping a draft of a window's unsaved work, and offering it after a crash. */
#pragma once

#include "editor/shell/main_window.h"

/* From now on, the window's changes go to a draft until they are saved. */
void drafts_keep(MainWindow *window);

/* The user has chosen to lose the changes. */
void drafts_discard(MainWindow *window);

/* Asks about the drafts that were left behind, if there are any. */
void drafts_offer(MainWindow *near);
