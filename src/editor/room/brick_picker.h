/* Buttons for the type, bonus and colour of new bricks, each with the brick as the engine draws it.
 * They work through the room's actions. */
#pragma once

#include <adwaita.h>

#include "editor/room/room_session.h"

#define GRAVEDIT_TYPE_BRICK_PICKER brick_picker_get_type()
G_DECLARE_FINAL_TYPE(BrickPicker, brick_picker, GRAVEDIT, BRICK_PICKER, AdwBin)

/* Borrows the session. */
void brick_picker_attach(BrickPicker *self, RoomSession *session);
