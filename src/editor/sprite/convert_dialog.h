/* Shows a sprite as it would be on another machine, before anything changes. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_CONVERT_DIALOG convert_dialog_get_type()
G_DECLARE_FINAL_TYPE(ConvertDialog, convert_dialog, GRAVEDIT, CONVERT_DIALOG, AdwWindow)

void convert_dialog_show(SpriteSession *session);
