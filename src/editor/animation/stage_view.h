/* The machine's screen, on which the engine plays the animation. While it is shown, it is also the
 * session's clock. */
#pragma once

#include <gtk/gtk.h>

#include "editor/animation/animation_session.h"

#define GRAVEDIT_TYPE_STAGE_VIEW stage_view_get_type()
G_DECLARE_FINAL_TYPE(StageView, stage_view, GRAVEDIT, STAGE_VIEW, GtkDrawingArea)

/* Borrows the session. */
void stage_view_attach(StageView *self, AnimationSession *session);

/* From now on it has the session's tools, and shows the onion skin and the bands. */
void stage_view_take_tools(StageView *self);

/* A step closer to the figure or further away; or for 0, the whole screen. */
void stage_view_zoom(StageView *self, int way);

/* Where the machine's screen is, in the widget. */
graphene_rect_t stage_view_screen(StageView *self);
