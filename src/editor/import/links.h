/* Keeping linked sprites up with their files. */
#pragma once

#include "editor/shell/main_window.h"

/* Each update is an undo step. A file outside the project's folder is read only if the user agrees.
 */
void links_watch(MainWindow *window);
