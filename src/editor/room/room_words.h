/* The room editor's words for things. All are translated. */
#pragma once

#include "editor/room/room_session.h"

const char *wall_label(Wall wall);
char *brick_type_label(BrickType type);

/* For the status bar: what the aim is on, what a click will do, and the room's figures. */
char *room_words_place(const RoomSession *session);
const char *room_words_hint(const RoomSession *session);
char *room_words_facts(const RoomSession *session);
