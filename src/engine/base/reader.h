/* The bounds-checked byte reader that every parser reads through.
 *
 * A read past the end gives zeros (or NULL), leaves the offset alone and sets `overrun` for good,
 * so a parser can read a whole header and check once. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *data;
    size_t size;
    size_t offset;
    bool overrun;
} Reader;

static inline Reader reader_make(const void *data, size_t size)
{
    return (Reader){.data = data, .size = size};
}

static inline size_t reader_left(const Reader *reader)
{
    return reader->size - reader->offset;
}

/* Steps over the next `count` bytes and returns them, or NULL if there are fewer. */
static inline const uint8_t *reader_bytes(Reader *reader, size_t count)
{
    if (reader->overrun || count > reader_left(reader)) {
        reader->overrun = true;
        return NULL;
    }
    const uint8_t *bytes = reader->data + reader->offset;
    reader->offset += count;
    return bytes;
}

static inline uint8_t reader_u8(Reader *reader)
{
    const uint8_t *bytes = reader_bytes(reader, 1);
    return bytes ? bytes[0] : 0;
}

static inline uint16_t reader_u16le(Reader *reader)
{
    const uint8_t *bytes = reader_bytes(reader, 2);
    return (uint16_t)(bytes ? bytes[0] | bytes[1] << 8 : 0);
}

static inline uint16_t reader_u16be(Reader *reader)
{
    const uint8_t *bytes = reader_bytes(reader, 2);
    return (uint16_t)(bytes ? bytes[0] << 8 | bytes[1] : 0);
}

static inline uint32_t reader_u32le(Reader *reader)
{
    const uint32_t low = reader_u16le(reader);
    return low | (uint32_t)reader_u16le(reader) << 16;
}

static inline uint32_t reader_u32be(Reader *reader)
{
    const uint32_t high = reader_u16be(reader);
    return high << 16 | reader_u16be(reader);
}
