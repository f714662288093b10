/* Room titles, between UTF-8 and the ROOM_TITLE_LENGTH bytes of Kamenický that the game stores. */
#pragma once

#include "engine/room/room.h"
#include "project/error.h"

char *title_decode(const uint8_t *bytes);

/* As nearly as it can: cut short, and with plainer letters where need be. */
void title_encode(const char *title, uint8_t *bytes);

/* False, with the reason, unless title_encode() would lose nothing. */
bool title_check(const char *title, GError **error);

/* What is left of the title after title_encode(). */
char *title_make_fit(const char *title);
