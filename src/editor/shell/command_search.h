/* Every command with its key, in a list that can be searched and run from. */
#pragma once

#include <adwaita.h>

#include "editor/widgets/commands.h"

#define GRAVEDIT_TYPE_COMMAND_SEARCH command_search_get_type()
G_DECLARE_FINAL_TYPE(CommandSearch, command_search, GRAVEDIT, COMMAND_SEARCH, AdwWindow)

/* The chosen command runs on `target`. `tables` end in NULL. */
void command_search_open(GtkWidget *target, const Command *const *tables);
