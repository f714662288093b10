/* Chooses the sprite's palette, and the colour to draw with. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_PALETTE_PANEL palette_panel_get_type()
G_DECLARE_FINAL_TYPE(PalettePanel, palette_panel, GRAVEDIT, PALETTE_PANEL, AdwBin)

void palette_panel_attach(PalettePanel *self, SpriteSession *session);
