/* The animation editor's actions, "animation.…", a file to each group. */
#pragma once

#include "editor/animation/animation_session.h"
#include "editor/widgets/commands.h"

/* Edits of the chosen steps. The page is where refusals are told, and has the clipboard. */
void step_actions_add(GActionMap *actions, GtkWidget *page);

/* Playing and stepping, and the stage's tools and ways of repeating. */
void stage_actions_add(GActionMap *actions, AnimationSession *session);
void stage_actions_update(GActionMap *actions, const AnimationSession *session);

extern const Command animation_commands[];
