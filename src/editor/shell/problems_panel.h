/* The project's problems. A row goes to the place, and has a button for the fix if there is one. */
#pragma once

#include <adwaita.h>

#include "analysis/check.h"
#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_PROBLEMS_PANEL problems_panel_get_type()
G_DECLARE_FINAL_TYPE(ProblemsPanel, problems_panel, GRAVEDIT, PROBLEMS_PANEL, AdwBin)

void problems_panel_attach(ProblemsPanel *self, Document *document);

/* The sign of the problem's severity, or a tick for NULL. */
void problem_show_icon(const Problem *problem, GtkImage *image);
