#include "engine/pack/block.h"

#include "engine/pack/lzw.h"
#include "engine/pack/rle.h"

enum { STREAM_SIZE_OFFSET = 4, STATUS_OFFSET = 8 };

enum {
    STATUS_STORED = 0,
    STATUS_RLE = 0x0001,
    STATUS_LZW = 0x0002,
    STATUS_BOTH = STATUS_RLE | STATUS_LZW,
    STATUS_OURS = 0x8000,
};

static bool fail(PackError *error, PackFault fault, size_t offset)
{
    error->fault = fault;
    error->offset = offset;
    return false;
}

static bool check_header(const Block *block, PackError *error)
{
    if (block->status == STATUS_STORED) {
        if (block->stream_size != block->size)
            return fail(error, PACK_SIZES_DISAGREE, block->offset + STREAM_SIZE_OFFSET);
        return true;
    }
    if (block->status & ~(STATUS_BOTH | STATUS_OURS) || !(block->status & STATUS_BOTH))
        return fail(error, PACK_UNKNOWN_STATUS, block->offset + STATUS_OFFSET);
    if (!(block->status & STATUS_OURS))
        return fail(error, PACK_PACKED_IN_1998, block->offset + STATUS_OFFSET);
    if (block->size > BLOCK_PACKED_MAX)
        return fail(error, PACK_TOO_LARGE, block->offset);
    return true;
}

bool block_read(Reader *file, Block *block, PackError *error)
{
    block->offset = file->offset;
    block->size = reader_u32le(file);
    block->stream_size = reader_u32le(file);
    block->status = reader_u16le(file);
    if (!file->overrun && !check_header(block, error))
        return false;

    block->stream = reader_bytes(file, block->stream_size);
    return block->stream || fail(error, PACK_CUT_SHORT, file->size);
}

static bool decode(const Block *block, Writer *out)
{
    switch (block->status & STATUS_BOTH) {
    case STATUS_RLE:
        return rle_decode(block->stream, block->stream_size, out);
    case STATUS_LZW:
        return lzw_decode(block->stream, block->stream_size, out);
    case STATUS_BOTH: {
        uint8_t buffer[BLOCK_PACKED_MAX];
        Writer runs = writer_make(buffer, sizeof buffer);
        return lzw_decode(block->stream, block->stream_size, &runs) &&
               rle_decode(runs.data, runs.size, out);
    }
    default:
        writer_bytes(out, block->stream, block->stream_size);
        return true;
    }
}

bool block_unpack(const Block *block, uint8_t *content, PackError *error)
{
    Writer out = writer_make(content, block->size);
    if (!decode(block, &out) || out.size != block->size)
        return fail(error, PACK_BAD_STREAM, block->offset + BLOCK_HEADER_SIZE);
    return true;
}

static void write_as_it_is(Writer *file, const Block *block)
{
    writer_u32le(file, (uint32_t)block->size);
    writer_u32le(file, (uint32_t)block->stream_size);
    writer_u16le(file, block->status);
    writer_bytes(file, block->stream, block->stream_size);
}

static void keep_if_smaller(Block *best, const Writer *stream, uint16_t packing)
{
    if (stream->overrun || stream->size >= best->stream_size)
        return;
    best->status = STATUS_OURS | packing;
    best->stream = stream->data;
    best->stream_size = stream->size;
}

static void write_smallest(Writer *file, const Block *stored)
{
    uint8_t buffers[3][BLOCK_PACKED_MAX];
    Writer rle = writer_make(buffers[0], BLOCK_PACKED_MAX);
    Writer lzw = writer_make(buffers[1], BLOCK_PACKED_MAX);
    Writer both = writer_make(buffers[2], BLOCK_PACKED_MAX);
    Block best = *stored;

    rle_encode(stored->stream, stored->size, &rle);
    keep_if_smaller(&best, &rle, STATUS_RLE);
    lzw_encode(stored->stream, stored->size, &lzw);
    keep_if_smaller(&best, &lzw, STATUS_LZW);
    if (!rle.overrun) {
        lzw_encode(rle.data, rle.size, &both);
        keep_if_smaller(&best, &both, STATUS_BOTH);
    }
    write_as_it_is(file, &best);
}

void block_write(Writer *file, const uint8_t *content, uint32_t size, bool compress)
{
    const Block stored = {.size = size, .stream = content, .stream_size = size};
    if (compress && size <= BLOCK_PACKED_MAX)
        write_smallest(file, &stored);
    else
        write_as_it_is(file, &stored);
}
