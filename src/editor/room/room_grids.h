/* The six slices and the six walls, flat and side by side, to edit in. */
#pragma once

#include <gtk/gtk.h>

#include "editor/room/room_session.h"

#define GRAVEDIT_TYPE_ROOM_GRIDS room_grids_get_type()
G_DECLARE_FINAL_TYPE(RoomGrids, room_grids, GRAVEDIT, ROOM_GRIDS, GtkDrawingArea)

/* Borrows the session. */
void room_grids_attach(RoomGrids *self, RoomSession *session);

/* Where the spot is drawn. */
Rect room_grids_square(RoomGrids *self, Spot spot);
