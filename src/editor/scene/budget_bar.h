/* The palette budget: each range's colours, how full it is, and what it shares. */
#pragma once

#include <adwaita.h>

#include "editor/scene/scene_session.h"

#define GRAVEDIT_TYPE_BUDGET_BAR budget_bar_get_type()
G_DECLARE_FINAL_TYPE(BudgetBar, budget_bar, GRAVEDIT, BUDGET_BAR, AdwBin)

void budget_bar_attach(BudgetBar *self, SceneSession *session);
