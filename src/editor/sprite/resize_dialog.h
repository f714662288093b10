/* Gives frames another size, by adding and cutting off pixels or by scaling. */
#pragma once

#include <adwaita.h>

#include "editor/sprite/sprite_session.h"

#define GRAVEDIT_TYPE_RESIZE_DIALOG resize_dialog_get_type()
G_DECLARE_FINAL_TYPE(ResizeDialog, resize_dialog, GRAVEDIT, RESIZE_DIALOG, AdwWindow)

void resize_dialog_show(SpriteSession *session);
