/* What is drawn over the engine's picture of the room while editing: the aim, the selection, the
 * mirrors, the cut, a heat map and the ball's path. */
#pragma once

#include <gtk/gtk.h>

#include "editor/room/room_session.h"

/* `preview` is the room as a click would leave it. */
void room_overlay_draw(cairo_t *cr, GtkWidget *widget, const RoomSession *session,
                       const Room *preview);

/* The grids mark the same things in the same colours. */
const GdkRGBA *room_aim_colour(const RoomSession *session);
extern const GdkRGBA room_selection_colour;
