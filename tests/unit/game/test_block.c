#include <glib.h>

#include "engine/base/random.h"
#include "engine/pack/block.h"
#include "engine/pack/lzw.h"
#include "engine/pack/rle.h"
#include "same_bytes.h"

typedef void Encode(const uint8_t *data, size_t size, Writer *out);
typedef bool Decode(const uint8_t *stream, size_t size, Writer *out);

static void assert_stream(Encode *encode, Decode *decode, const char *text, const uint8_t *stream,
                          size_t size)
{
    uint8_t buffer[64];
    Writer out = writer_make(buffer, sizeof buffer);
    encode((const uint8_t *)text, strlen(text), &out);
    g_assert_true(same_bytes(out.data, out.size, stream, size));

    out = writer_make(buffer, sizeof buffer);
    g_assert_true(decode(stream, size, &out));
    g_assert_true(same_bytes(out.data, out.size, text, strlen(text)));
}

/* Worked out on paper from the two headers, so that the streams cannot change unnoticed. */
static void test_streams_are_as_documented(void)
{
    const uint8_t runs[] = {2, 'a', 'b', 'b', 130, 'c', 0, 'd'};
    assert_stream(rle_encode, rle_decode, "abbcccccd", runs, sizeof runs);

    /* 'a' in 8 bits; then 'b', 256 (ab) and 258 (aba, which ends in its own first byte) in 9. */
    const uint8_t codes[] = {0x61, 0x62, 0x00, 0x0A, 0x04};
    assert_stream(lzw_encode, lzw_decode, "abababa", codes, sizeof codes);
}

static bool decodes(Decode *decode, const char *stream, size_t size)
{
    uint8_t buffer[4];
    Writer out = writer_make(buffer, sizeof buffer);
    return decode((const uint8_t *)stream, size, &out);
}

static void test_bad_streams(void)
{
    g_assert_true(decodes(rle_decode, "\x81z", 2));
    g_assert_false(decodes(rle_decode, "\x82z", 2));  /* too long */
    g_assert_false(decodes(rle_decode, "\x80", 1));   /* a run of nothing */
    g_assert_false(decodes(rle_decode, "\x02yz", 3)); /* a literal short */

    g_assert_true(decodes(lzw_decode, "z\x00\x01", 3));
    g_assert_false(decodes(lzw_decode, "z\x01\x01", 3));     /* 257 is not known yet */
    g_assert_false(decodes(lzw_decode, "z\x00", 2));         /* part of a code */
    g_assert_false(decodes(lzw_decode, "z\x00\x81", 3));     /* padding that is not zero */
    g_assert_false(decodes(lzw_decode, "z\x00\x03\x02", 4)); /* too long */
}

static uint8_t *random_content(Random *random, size_t size, int letters, int longest_run)
{
    uint8_t *content = g_malloc(size);
    for (size_t done = 0; done < size;) {
        const uint8_t letter = (uint8_t)random_below(random, letters);
        for (int run = random_below(random, longest_run); run >= 0 && done < size; run--)
            content[done++] = letter;
    }
    return content;
}

/* Returns the status that the block was written with. */
static uint16_t assert_round_trip(const uint8_t *content, size_t size)
{
    g_autofree uint8_t *file = g_malloc(BLOCK_HEADER_SIZE + size);
    Writer writer = writer_make(file, BLOCK_HEADER_SIZE + size);
    block_write(&writer, content, (uint32_t)size, true);
    g_assert_false(writer.overrun);

    Reader reader = reader_make(file, writer.size);
    Block block;
    PackError error;
    g_assert_true(block_read(&reader, &block, &error));
    g_assert_cmpuint(reader_left(&reader), ==, 0);

    g_autofree uint8_t *unpacked = g_malloc(block.size);
    g_assert_true(block_unpack(&block, unpacked, &error));
    g_assert_true(same_bytes(unpacked, block.size, content, size));
    return block.status;
}

static void test_every_packing_round_trips(void)
{
    const size_t sizes[] = {0, 1, 2, 3, 127, 128, 129, 130, 131, 704, 9000, BLOCK_PACKED_MAX};
    const int letters[] = {1, 2, 16, 256};
    const int runs[] = {1, 4, 300};
    Random random = {1};
    int chosen[4] = {0};

    for (size_t s = 0; s < G_N_ELEMENTS(sizes); s++) {
        for (size_t l = 0; l < G_N_ELEMENTS(letters); l++) {
            for (size_t r = 0; r < G_N_ELEMENTS(runs); r++) {
                g_autofree uint8_t *content =
                    random_content(&random, sizes[s], letters[l], runs[r]);
                const uint16_t status = assert_round_trip(content, sizes[s]);
                g_assert_true(status == 0 || (status >= 0x8001 && status <= 0x8003));
                chosen[status & 3]++;
            }
        }
    }
    for (size_t packing = 0; packing < G_N_ELEMENTS(chosen); packing++)
        g_assert_cmpint(chosen[packing], >, 0);
}

static void test_large_blocks_are_stored(void)
{
    g_autofree uint8_t *zeros = g_malloc0(BLOCK_PACKED_MAX + 1);
    g_assert_cmphex(assert_round_trip(zeros, BLOCK_PACKED_MAX), !=, 0);
    g_assert_cmphex(assert_round_trip(zeros, BLOCK_PACKED_MAX + 1), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/block/streams-are-as-documented", test_streams_are_as_documented);
    g_test_add_func("/block/bad-streams", test_bad_streams);
    g_test_add_func("/block/every-packing-round-trips", test_every_packing_round_trips);
    g_test_add_func("/block/large-blocks-are-stored", test_large_blocks_are_stored);
    return g_test_run();
}
