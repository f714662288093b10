/* The counterpart of Reader. A write that does not fit writes nothing and sets `overrun` for good.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint8_t *data;
    size_t capacity;
    size_t size;
    bool overrun;
} Writer;

static inline Writer writer_make(void *data, size_t capacity)
{
    return (Writer){.data = data, .capacity = capacity};
}

/* Steps over the next `count` bytes and returns them to be filled, or NULL if there are fewer. */
static inline uint8_t *writer_space(Writer *writer, size_t count)
{
    if (writer->overrun || count > writer->capacity - writer->size) {
        writer->overrun = true;
        return NULL;
    }
    uint8_t *space = writer->data + writer->size;
    writer->size += count;
    return space;
}

static inline void writer_bytes(Writer *writer, const void *bytes, size_t count)
{
    uint8_t *space = count ? writer_space(writer, count) : NULL;
    if (space)
        memcpy(space, bytes, count);
}

static inline void writer_u8(Writer *writer, uint8_t value)
{
    writer_bytes(writer, &value, 1);
}

static inline void writer_u16le(Writer *writer, uint16_t value)
{
    writer_u8(writer, (uint8_t)value);
    writer_u8(writer, (uint8_t)(value >> 8));
}

static inline void writer_u32le(Writer *writer, uint32_t value)
{
    writer_u16le(writer, (uint16_t)value);
    writer_u16le(writer, (uint16_t)(value >> 16));
}
