/* The sprite's machine, size and mask, and the frame's anchor. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_SPRITE_PROPERTIES sprite_properties_get_type()
G_DECLARE_FINAL_TYPE(SpriteProperties, sprite_properties, GRAVEDIT, SPRITE_PROPERTIES, AdwBin)

void sprite_properties_attach(SpriteProperties *self, SpriteSession *session);
