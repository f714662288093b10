#include "engine/pack/lzw.h"

#include <limits.h>

#include "engine/base/reader.h"

enum {
    WIDTH_MAX = 12,
    CODE_COUNT = 1 << WIDTH_MAX,
    FIRST_PHRASE_CODE = 256,
    PHRASES_KEPT = CODE_COUNT - FIRST_PHRASE_CODE,
};

/* Bits on their way between codes and bytes; the oldest is the lowest. */
typedef struct {
    uint32_t bits;
    int count;
} BitQueue;

/* A node in the tree of phrases. Code 0 is nobody's child, so it ends a list. */
typedef struct {
    uint16_t first_child, next_sibling;
    uint8_t last_byte;
} Phrase;

static void bits_push(BitQueue *queue, uint32_t bits, int count)
{
    queue->bits |= bits << queue->count;
    queue->count += count;
}

static uint32_t bits_pop(BitQueue *queue, int count)
{
    const uint32_t bits = queue->bits & ((1U << count) - 1);
    queue->bits >>= count;
    queue->count -= count;
    return bits;
}

static int code_width(size_t phrase)
{
    int width = CHAR_BIT;
    while (width < WIDTH_MAX && (UINT8_MAX + phrase) >> width)
        width++;
    return width;
}

/* The code for that phrase followed by `byte`, or 0 if there is none. */
static uint16_t longer_phrase(const Phrase *tree, uint16_t code, uint8_t byte)
{
    uint16_t child = tree[code].first_child;
    while (child && tree[child].last_byte != byte)
        child = tree[child].next_sibling;
    return child;
}

void lzw_encode(const uint8_t *data, size_t size, Writer *out)
{
    Phrase tree[CODE_COUNT] = {0};
    BitQueue queue = {0};

    for (size_t done = 0, phrase = 0; done < size; phrase++) {
        uint16_t code = data[done++];
        for (uint16_t longer; done < size && (longer = longer_phrase(tree, code, data[done]));
             done++)
            code = longer;

        bits_push(&queue, code, code_width(phrase));
        while (queue.count >= CHAR_BIT)
            writer_u8(out, (uint8_t)bits_pop(&queue, CHAR_BIT));

        if (done < size && phrase < PHRASES_KEPT) {
            const uint16_t added = (uint16_t)(FIRST_PHRASE_CODE + phrase);
            tree[added] = (Phrase){.next_sibling = tree[code].first_child, .last_byte = data[done]};
            tree[code].first_child = added;
        }
    }
    if (queue.count)
        writer_u8(out, (uint8_t)queue.bits);
}

bool lzw_decode(const uint8_t *stream, size_t size, Writer *out)
{
    /* The output is the table: all that a phrase needs is where it starts there. */
    size_t starts[PHRASES_KEPT + 1];
    Reader reader = reader_make(stream, size);
    BitQueue queue = {0};

    for (size_t phrase = 0; reader_left(&reader) && !out->overrun; phrase++) {
        const int width = code_width(phrase);
        while (queue.count < width)
            bits_push(&queue, reader_u8(&reader), CHAR_BIT);
        const uint32_t code = bits_pop(&queue, width);
        if (reader.overrun || code > UINT8_MAX + phrase)
            return false;

        if (phrase <= PHRASES_KEPT)
            starts[phrase] = out->size;
        if (code < FIRST_PHRASE_CODE) {
            writer_u8(out, (uint8_t)code);
            continue;
        }
        /* Byte by byte, since the last one may be the first that this loop writes. */
        const size_t *known = &starts[code - FIRST_PHRASE_CODE];
        for (size_t from = known[0]; from <= known[1] && !out->overrun; from++)
            writer_u8(out, out->data[from]);
    }
    return !out->overrun && queue.bits == 0;
}
