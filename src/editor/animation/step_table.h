/* The steps as rows of numbers. What is typed in a chosen row goes for all the chosen rows. */
#pragma once

#include <adwaita.h>

#include "editor/animation/animation_session.h"

#define GRAVEDIT_TYPE_STEP_TABLE step_table_get_type()
G_DECLARE_FINAL_TYPE(StepTable, step_table, GRAVEDIT, STEP_TABLE, AdwBin)

/* Borrows the session. */
void step_table_attach(StepTable *self, AnimationSession *session);
