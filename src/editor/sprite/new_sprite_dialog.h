/* Asks for a new sprite's name, machine and size. */
#pragma once

#include <adwaita.h>

#include "editor/shell/document.h"

#define GRAVEDIT_TYPE_NEW_SPRITE_DIALOG new_sprite_dialog_get_type()
G_DECLARE_FINAL_TYPE(NewSpriteDialog, new_sprite_dialog, GRAVEDIT, NEW_SPRITE_DIALOG, AdwWindow)

void new_sprite_dialog_show(Document *document, GtkWidget *near);
