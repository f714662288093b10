/* The room editor's actions, "room.…", a file to each group. */
#pragma once

#include "editor/room/room_session.h"
#include "editor/widgets/commands.h"

/* Choosing tools and bricks, and moving the view. */
void room_tool_actions_add(GActionMap *actions, RoomSession *session);
void room_tool_actions_update(GActionMap *actions, const RoomSession *session);

/* The keyboard's cursor and the selection. */
void room_edit_actions_add(GActionMap *actions, RoomSession *session);

/* The clipboard, which carries .room text. */
void room_clipboard_actions_add(GActionMap *actions, GtkWidget *page);

/* The running game. */
void room_play_actions_add(GActionMap *actions, RoomSession *session);
void room_play_actions_update(GActionMap *actions, const RoomSession *session);
void room_set_playing(RoomSession *session, bool playing);

/* Replays, heat maps, the chart and the generator. */
void room_autoplay_actions_add(GActionMap *actions, GtkWidget *page);
void room_autoplay_actions_update(GActionMap *actions, const RoomSession *session);

extern const Command room_commands[];

/* On the game's screen, where the arrows steer. */
extern const Command room_steering_keys[];

/* Actions name a wall or a direction as files do: "left", "far". */
Wall wall_from_variant(GVariant *name);
