/* The room in 3D, to build in. */
#pragma once

#include <gtk/gtk.h>

#include "editor/room/room_session.h"

#define GRAVEDIT_TYPE_ROOM_VIEW room_view_get_type()
G_DECLARE_FINAL_TYPE(RoomView, room_view, GRAVEDIT, ROOM_VIEW, GtkDrawingArea)

/* Borrows the session. */
void room_view_attach(RoomView *self, RoomSession *session);

/* For a picture of the widget's size. */
Camera room_view_camera(RoomView *self);
