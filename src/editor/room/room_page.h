/* The room editor. */
#pragma once

#include "editor/room/room_session.h"
#include "editor/shell/page.h"

#define GRAVEDIT_TYPE_ROOM_PAGE room_page_get_type()
G_DECLARE_FINAL_TYPE(RoomPage, room_page, GRAVEDIT, ROOM_PAGE, Page)

RoomSession *room_page_session(RoomPage *self);
void room_page_add_room(Document *document, GtkWidget *near);
