/* Our run-length stream. The 1998 game's is not documented, and this is not it.
 *
 * The stream is packets to its end. Each starts with a byte n:
 *
 *     0 to 127      the next n + 1 bytes stand for themselves
 *     128 to 255    the next byte stands for n - 125 of its kind, so 3 to 130
 */
#pragma once

#include "engine/pack/writer.h"

void rle_encode(const uint8_t *data, size_t size, Writer *out);

/* False if the stream ends within a packet, or holds more than fits. */
bool rle_decode(const uint8_t *stream, size_t size, Writer *out);
