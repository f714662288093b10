/* The bar at the foot of the canvas: what the view needs, and what is wrong with the frame. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_VIEW_BAR view_bar_get_type()
G_DECLARE_FINAL_TYPE(ViewBar, view_bar, GRAVEDIT, VIEW_BAR, AdwBin)

void view_bar_attach(ViewBar *self, SpriteSession *session);
