#include "formats/picture/bits.h"

enum { PACKET_MAX = 128, PACKET_NOTHING = 128, RUN_MIN = 3 };

/* A byte for each bit, in the order of memory. The product holds eight copies that do not overlap,
 * each one bit further along. */
static uint64_t spread(uint8_t bits)
{
    return GUINT64_TO_LE(bits * 0x8040201008040201U >> 7 & 0x0101010101010101U);
}

void bits_unpack(const uint8_t *packed, int depth, int shift, int count, uint8_t *pixels)
{
    int x = 0;
    for (; depth == 1 && x + 8 <= count; x += 8) {
        uint64_t eight = 0;
        memcpy(&eight, pixels + x, sizeof eight);
        eight |= spread(packed[x / 8]) << shift;
        memcpy(pixels + x, &eight, sizeof eight);
    }
    for (; depth == 8 && x < count; x++)
        pixels[x] |= packed[x];
    for (; x < count; x++) {
        const int field = packed[x * depth / 8] >> (8 - depth - x * depth % 8) & ((1 << depth) - 1);
        pixels[x] |= (uint8_t)(field << shift);
    }
}

void bits_pack(const uint8_t *pixels, int bit, int count, uint8_t *packed)
{
    memset(packed, 0, (size_t)(count + 7) / 8);
    for (int x = 0; x < count; x++)
        packed[x / 8] |= (uint8_t)((pixels[x] >> bit & 1) << (7 - x % 8));
}

void packbits_read(Reader *in, uint8_t *out, size_t size)
{
    for (size_t done = 0; done < size && !in->overrun;) {
        const size_t code = reader_u8(in);
        if (code == PACKET_NOTHING)
            continue;
        const bool is_run = code > PACKET_NOTHING;
        const size_t length = is_run ? 257 - code : code + 1;
        const size_t kept = MIN(length, size - done);
        const uint8_t *bytes = reader_bytes(in, is_run ? 1 : length);
        if (bytes && is_run)
            memset(out + done, *bytes, kept);
        else if (bytes)
            memcpy(out + done, bytes, kept);
        done += kept;
    }
}

int run_length(const uint8_t *data, int limit)
{
    int length = 1;
    while (length < limit && data[length] == data[0])
        length++;
    return length;
}

void packbits_write(GByteArray *out, const uint8_t *data, int size)
{
    for (const uint8_t *end = data + size; data < end;) {
        const int limit = (int)MIN(end - data, PACKET_MAX);
        int length = run_length(data, limit);
        if (length >= RUN_MIN) {
            put_u8(out, 257 - length);
            put_u8(out, *data);
        } else {
            while (length < limit && run_length(data + length, limit - length) < RUN_MIN)
                length++;
            put_u8(out, length - 1);
            put_bytes(out, data, (size_t)length);
        }
        data += length;
    }
}
