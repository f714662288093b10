/* The room editor's words for things. All are translated. */
#pragma once

#include "editor/room/room_session.h"

const char *wall_label(Wall wall);

/* For tooltips: the name and the rule of a type, and of the bonus that a colour gives. */
char *room_words_type(BrickType type);
char *room_words_bonus(int colour);

/* For the status bar: what the aim is on, what a click will do, and the room's figures. */
char *room_words_place(const RoomSession *session);
const char *room_words_hint(const RoomSession *session);
char *room_words_facts(const RoomSession *session);
