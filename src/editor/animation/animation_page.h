/* The animation editor. */
#pragma once

#include "editor/animation/animation_session.h"
#include "editor/shell/page.h"

#define GRAVEDIT_TYPE_ANIMATION_PAGE animation_page_get_type()
G_DECLARE_FINAL_TYPE(AnimationPage, animation_page, GRAVEDIT, ANIMATION_PAGE, Page)

AnimationSession *animation_page_session(AnimationPage *self);

/* Of the sprite that is being shown or played, or else of the project's first. */
void animation_page_add_animation(Document *document, GtkWidget *near);
