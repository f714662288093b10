/* The game's own screen: the room as it will start or, in the view with control, the running game.
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/room/room_session.h"

#define GRAVEDIT_TYPE_GAME_VIEW game_view_get_type()
G_DECLARE_FINAL_TYPE(GameView, game_view, GRAVEDIT, GAME_VIEW, GtkDrawingArea)

/* Borrows the session. */
void game_view_attach(GameView *self, RoomSession *session);

/* Makes this the view that is played in: it takes clicks, and runs the clock while it is shown. */
void game_view_take_control(GameView *self);
