/* The room's title, and its ball: start, radius, elasticity and gravity. */
#pragma once

#include <adwaita.h>

#include "editor/room/room_session.h"

#define GRAVEDIT_TYPE_ROOM_PROPERTIES room_properties_get_type()
G_DECLARE_FINAL_TYPE(RoomProperties, room_properties, GRAVEDIT, ROOM_PROPERTIES, AdwBin)

/* Borrows the session. */
void room_properties_attach(RoomProperties *self, RoomSession *session);

/* Gives the focus to a field, named as in the project file. */
void room_properties_focus(RoomProperties *self, const char *field);
