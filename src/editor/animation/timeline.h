/* The steps as cards in a row. Click to choose, drag to reorder, drag a card's right edge to
 * stretch, and drag in the ruler to scrub. */
#pragma once

#include <gtk/gtk.h>

#include "editor/animation/animation_session.h"

#define GRAVEDIT_TYPE_TIMELINE timeline_get_type()
G_DECLARE_FINAL_TYPE(Timeline, timeline, GRAVEDIT, TIMELINE, GtkDrawingArea)

/* Borrows the session, and scrolls by that adjustment. */
void timeline_attach(Timeline *self, AnimationSession *session, GtkAdjustment *scroll);

/* A step's card, in the widget. */
graphene_rect_t timeline_card(Timeline *self, int position);
