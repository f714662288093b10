/* Importing, from the window. */
#pragma once

#include "editor/shell/main_window.h"

typedef enum { IMPORT_INTO_PROJECT, IMPORT_AS_NEW_PROJECT } ImportKind;

void importing_start(MainWindow *window, const char *path, ImportKind kind);
