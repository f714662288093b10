/* A survey's heat in the 3D view. Both do nothing unless the viewpoint shows a heat map. */
#pragma once

#include <gtk/gtk.h>

#include "editor/room/room_session.h"

/* Before the engine draws `room`: colours its bricks by their heat, or else greys them. */
void heat_map_tint(Room *room, const RoomSession *session);

/* Over the picture: a disc for each warm cell, and the key. */
void heat_map_draw(cairo_t *cr, GtkWidget *widget, const Camera *camera,
                   const RoomSession *session);
