/* The verdict and the difficulty of the room being shown, and the autoplayer's menu. */
#pragma once

#include <adwaita.h>

#include "editor/room/room_session.h"

#define GRAVEDIT_TYPE_VERDICT_BUTTON verdict_button_get_type()
G_DECLARE_FINAL_TYPE(VerdictButton, verdict_button, GRAVEDIT, VERDICT_BUTTON, AdwBin)

/* Borrows the session. */
void verdict_button_attach(VerdictButton *self, RoomSession *session);
