/* Export, which asks where once and remembers, and Export As. */
#pragma once

#include "editor/shell/main_window.h"

void export_actions_add(MainWindow *window);
