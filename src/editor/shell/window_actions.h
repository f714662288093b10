/* The window's commands and their keys, and those of its actions that have no file of their own. */
#pragma once

#include "editor/shell/main_window.h"

extern const Command window_commands[];

/* Call it last: it binds the keys, and labels the buttons, of all the window's actions. */
void window_actions_add(MainWindow *window);

/* Enables the actions that the document allows. */
void window_actions_update(MainWindow *window);
