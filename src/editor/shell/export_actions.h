/* Export, which asks where once and remembers, and Export As. */
#pragma once

#include "editor/shell/main_window.h"

void export_actions_add(MainWindow *window);

typedef enum { EXPORT_ALL, EXPORT_THOSE_ON_SAVE } ExportChoice;

/* Writes none unless all can be written. */
void export_remembered(MainWindow *window, ExportChoice choice);
