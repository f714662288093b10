/* Adding, duplicating, deleting, reordering and stepping through assets. */
#pragma once

#include "editor/shell/main_window.h"

void asset_actions_add(MainWindow *window);
