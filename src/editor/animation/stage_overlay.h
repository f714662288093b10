/* What the editor draws over the stage: the onion skin, and the bands with their speeds. */
#pragma once

#include <gtk/gtk.h>

#include "editor/animation/animation_session.h"

/* `screen` is where the machine's screen is in the widget. */
void stage_overlay_paint(cairo_t *cr, GtkWidget *widget, const AnimationSession *session,
                         graphene_rect_t screen);
