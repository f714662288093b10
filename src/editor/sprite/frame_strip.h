/* The sprite's frames in a row: click to choose one, drag to reorder. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_FRAME_STRIP frame_strip_get_type()
G_DECLARE_FINAL_TYPE(FrameStrip, frame_strip, GRAVEDIT, FRAME_STRIP, GtkDrawingArea)

void frame_strip_attach(FrameStrip *self, SpriteSession *session, GtkScrollbar *scrollbar);
