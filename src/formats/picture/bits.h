/* Pixels that share bytes, the leftmost in the highest bits; and the run lengths that go with them.
 */
#pragma once

#include "formats/bytes.h"

/* ORs `count` fields of `depth` bits (1, 2, 4 or 8), shifted left, into a byte each. */
void bits_unpack(const uint8_t *packed, int depth, int shift, int count, uint8_t *pixels);

/* Gathers one bit of each of `count` pixels. What is left of the last byte is zero. */
void bits_pack(const uint8_t *pixels, int bit, int count, uint8_t *packed);

/* PackBits, which IFF calls ByteRun1. A run may reach past the end of `out`, as some writers' do.
 * If the data ends first, the reader has an overrun. */
void packbits_read(Reader *in, uint8_t *out, size_t size);
void packbits_write(GByteArray *out, const uint8_t *data, int size);

/* How many of the first `limit` bytes equal the first. */
int run_length(const uint8_t *data, int limit);
