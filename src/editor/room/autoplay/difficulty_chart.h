/* A dialog with a bar for the difficulty of each room. Choosing a bar shows its room. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_DIFFICULTY_CHART difficulty_chart_get_type()
G_DECLARE_FINAL_TYPE(DifficultyChart, difficulty_chart, GRAVEDIT, DIFFICULTY_CHART, AdwWindow)

void difficulty_chart_open(GtkWindow *parent, Document *document);
