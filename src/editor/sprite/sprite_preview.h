/* The frame at its real size and, while there is room, at twice and three times that. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_SPRITE_PREVIEW sprite_preview_get_type()
G_DECLARE_FINAL_TYPE(SpritePreview, sprite_preview, GRAVEDIT, SPRITE_PREVIEW, GtkDrawingArea)

void sprite_preview_attach(SpritePreview *self, SpriteSession *session);
