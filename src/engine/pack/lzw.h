/* Our Lempel-Ziv-Welch stream. The 1998 game's is not documented, and this is not it.
 *
 * The stream is codes to its end, each of which stands for a phrase. Counting the stream's phrases
 * from 0:
 *
 *     0 to 255      that byte
 *     256 + n       phrase n and the byte after it, for n up to 3839
 *
 * So the code of phrase n is at most 255 + n. It takes as many bits as that number does, but no
 * more than 12: 8 bits for the first, 9 for the next 256, and so on. No code clears the table or
 * ends the stream. Codes fill each byte from its lowest bit, lowest bit first, and the last byte is
 * padded with zeros. */
#pragma once

#include "engine/pack/writer.h"

void lzw_encode(const uint8_t *data, size_t size, Writer *out);

/* False if the stream has a code too early, ends within a code, or holds more than fits. */
bool lzw_decode(const uint8_t *stream, size_t size, Writer *out);
