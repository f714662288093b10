/* What the tools do, whether the 3D view, a grid or the keyboard aims them. */
#pragma once

#include <gdk/gdk.h>

#include "editor/room/room_session.h"

Aim room_aim_at(const RoomSession *session, Spot spot, GdkModifierType modifiers);

/* At what the tool would work on along the ray. In a drag, that is looked for in the room as it was
 * when the drag began. Control reaches the wall in front. */
Aim room_aim_along(const RoomSession *session, Ray ray, GdkModifierType modifiers);

/* False if the tool lays no ink there. */
bool room_aim_ink(const Room *room, Aim aim, Ink *ink);

/* An aim that is not set leaves the keyboard's cursor where it was. */
void room_tools_hover(RoomSession *session, Aim aim);

void room_tools_press(RoomSession *session, Aim aim);

/* `joined`: a free stroke takes in the cells between this aim and the last. */
void room_tools_drag(RoomSession *session, Aim aim, bool joined);
void room_tools_release(RoomSession *session);

/* Takes back the drag, or else drops the selection. False if there was neither. */
bool room_tools_cancel(RoomSession *session);

/* The room as a click would leave it. */
Room room_tools_preview(const RoomSession *session);
