/* The sprite's frames as pictures. A click on one adds a step. */
#pragma once

#include <gtk/gtk.h>

#include "editor/animation/animation_session.h"

/* Borrows the session. */
GtkWidget *frame_picker_new(AnimationSession *session);
