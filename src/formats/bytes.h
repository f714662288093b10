/* Between GLib's byte containers and the numbers in binary formats. */
#pragma once

#include <glib.h>

#include "engine/base/reader.h"

static inline Reader reader_of(GBytes *bytes)
{
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    return reader_make(size ? data : "", size);
}

/* Steps over the next `count` bytes and gives them a reader, which shares any overrun. */
static inline Reader reader_part(Reader *reader, size_t count)
{
    const uint8_t *bytes = reader_bytes(reader, count);
    return (Reader){.data = bytes, .size = bytes ? count : 0, .overrun = !bytes};
}

/* Steps over the signature, if it comes next. */
static inline bool reader_take(Reader *reader, const char *signature)
{
    const size_t length = strlen(signature);
    return reader_left(reader) >= length &&
           memcmp(reader->data + reader->offset, signature, length) == 0 &&
           reader_bytes(reader, length);
}

static inline bool bytes_begin_with(GBytes *bytes, const char *signature)
{
    Reader reader = reader_of(bytes);
    return reader_take(&reader, signature);
}

/* Adds `count` zeros, and returns them to be filled before anything else is added. */
static inline uint8_t *put_space(GByteArray *out, size_t count)
{
    g_byte_array_set_size(out, out->len + (guint)count);
    return memset(out->data + out->len - count, 0, count);
}

static inline void put_bytes(GByteArray *out, const void *bytes, size_t count)
{
    g_byte_array_append(out, bytes, (guint)count);
}

static inline void put_u8(GByteArray *out, int value)
{
    put_bytes(out, &(uint8_t){(uint8_t)value}, 1);
}

static inline void put_u16le(GByteArray *out, int value)
{
    put_bytes(out, &(uint16_t){GUINT16_TO_LE(value)}, 2);
}

static inline void put_u16be(GByteArray *out, int value)
{
    put_bytes(out, &(uint16_t){GUINT16_TO_BE(value)}, 2);
}

static inline void put_u32le(GByteArray *out, int64_t value)
{
    put_bytes(out, &(uint32_t){GUINT32_TO_LE(value)}, 4);
}
