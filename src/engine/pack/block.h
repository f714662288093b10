/* The block, of which rooms.dat and sprite banks are made. Numbers are little-endian.
 *
 *     u32  size of the content
 *     u32  size of the stream
 *     u16  status
 *          the stream
 *
 * With status 0 the stream is the content. Bit 0 says that RLE was applied, and bit 1 that LZW was,
 * after any RLE. Bit 15 says that they are the ones in rle.h and lzw.h: a packed block without it
 * is the 1998 editor's, and cannot be read. Neither the content of a packed block nor the RLE
 * stream within its LZW is larger than BLOCK_PACKED_MAX. */
#pragma once

#include "engine/base/reader.h"
#include "engine/pack/pack_error.h"
#include "engine/pack/writer.h"

enum { BLOCK_HEADER_SIZE = 10, BLOCK_PACKED_MAX = 64 * 1024 };

/* It borrows the file's bytes. */
typedef struct {
    size_t offset; /* of the header in the file */
    size_t size;   /* of the content; safe to allocate, as the file or the limit bounds it */
    uint16_t status;
    const uint8_t *stream;
    size_t stream_size;
} Block;

/* Steps over the next block. Like block_unpack(), it fails by setting the error's fault and offset,
 * and leaves the counting of blocks to the caller. */
bool block_read(Reader *file, Block *block, PackError *error);

/* Fills `content` with exactly block->size bytes. */
bool block_unpack(const Block *block, uint8_t *content, PackError *error);

/* Writes at most BLOCK_HEADER_SIZE + size bytes. With `compress`, it tries no packing, RLE, LZW and
 * both, and keeps the first of the smallest; content above BLOCK_PACKED_MAX is always stored. */
void block_write(Writer *file, const uint8_t *content, uint32_t size, bool compress);
