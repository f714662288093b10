/* The slider that scrubs the replay being watched, and what can be done with that replay. */
#pragma once

#include <adwaita.h>

#include "editor/room/room_session.h"

#define GRAVEDIT_TYPE_REPLAY_BAR replay_bar_get_type()
G_DECLARE_FINAL_TYPE(ReplayBar, replay_bar, GRAVEDIT, REPLAY_BAR, AdwBin)

/* Borrows the session. */
void replay_bar_attach(ReplayBar *self, RoomSession *session);
