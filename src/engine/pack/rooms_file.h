/* rooms.dat: a count, then a block for each room. */
#pragma once

#include "engine/pack/pack_error.h"
#include "engine/room/room.h"

enum { ROOMS_MAX = 255 };

/* Fills `rooms`, which has space for ROOMS_MAX, and returns their number; or 0, with the error. */
int rooms_file_read(const uint8_t *data, size_t size, Room *rooms, PackError *error);

/* The most bytes that so many rooms can take. */
size_t rooms_file_bound(int count);

/* Writes 1 to ROOMS_MAX rooms, and returns the number of bytes. */
size_t rooms_file_write(const Room *rooms, int count, bool compress, uint8_t *out);
