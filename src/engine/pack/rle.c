#include "engine/pack/rle.h"

#include "engine/base/reader.h"

enum { RUN_FLAG = 0x80, LITERALS_MAX = 128, RUN_MIN = 3, RUN_MAX = 130 };

static size_t run_length(const uint8_t *at, const uint8_t *end)
{
    size_t length = 1;
    while (length < RUN_MAX && at + length < end && at[length] == at[0])
        length++;
    return length;
}

static size_t literals_length(const uint8_t *at, const uint8_t *end)
{
    size_t length = 1;
    while (length < LITERALS_MAX && at + length < end && run_length(at + length, end) < RUN_MIN)
        length++;
    return length;
}

void rle_encode(const uint8_t *data, size_t size, Writer *out)
{
    for (size_t done = 0, length; done < size; done += length) {
        length = run_length(data + done, data + size);
        if (length >= RUN_MIN) {
            writer_u8(out, (uint8_t)(RUN_FLAG + length - RUN_MIN));
            writer_u8(out, data[done]);
        } else {
            length = literals_length(data + done, data + size);
            writer_u8(out, (uint8_t)(length - 1));
            writer_bytes(out, data + done, length);
        }
    }
}

bool rle_decode(const uint8_t *stream, size_t size, Writer *out)
{
    Reader reader = reader_make(stream, size);
    while (reader_left(&reader)) {
        const size_t packet = reader_u8(&reader);
        const bool is_run = packet & RUN_FLAG;
        const size_t length = is_run ? packet - RUN_FLAG + RUN_MIN : packet + 1;
        const uint8_t *bytes = reader_bytes(&reader, is_run ? 1 : length);
        uint8_t *space = writer_space(out, length);
        if (!bytes || !space)
            return false;

        if (is_run)
            memset(space, *bytes, length);
        else
            memcpy(space, bytes, length);
    }
    return true;
}
