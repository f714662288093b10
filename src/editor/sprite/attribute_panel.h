/* Chooses what the tools do to a Spectrum cell: ink, paper, bright and flash, or leave each. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_ATTRIBUTE_PANEL attribute_panel_get_type()
G_DECLARE_FINAL_TYPE(AttributePanel, attribute_panel, GRAVEDIT, ATTRIBUTE_PANEL, AdwBin)

void attribute_panel_attach(AttributePanel *self, SpriteSession *session);
