/* Importing, from the window. */
#pragma once

#include "editor/shell/main_window.h"

/* Into the window's project, after a dialog if the file has options or would lose something. */
void importing_start(MainWindow *window, const char *path);

/* As a new project, without a dialog if that loses nothing. */
void importing_open(MainWindow *window, const char *path);
