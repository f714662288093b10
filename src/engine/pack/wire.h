/* Reads or writes a file of ours, so that one function can describe its layout for both:
 *
 *     scene->width = wire_int(wire, scene->width, 1, SCENE_MAX_SIDE);
 *
 * In writing, a call gives back what it was given. In reading, it gives what the file holds; or,
 * once anything has gone wrong, the lowest value allowed, an empty text or an empty list.
 *
 * Numbers are little-endian. A sealed file begins with
 *
 *     8    bytes of signature
 *     u16  version
 *     u32  size of the rest
 *     u32  the low half of hash_bytes() over the rest, from the seed 0 */
#pragma once

#include "engine/base/reader.h"

typedef enum {
    WIRE_OK,
    WIRE_FOREIGN,
    WIRE_LATER_VERSION,
    WIRE_CUT_SHORT,
    WIRE_DAMAGED,
    WIRE_TOO_LARGE,
    WIRE_NO_MEMORY,
} WireFault;

enum { WIRE_SIGNATURE_SIZE = 8, WIRE_MAX_SIZE = 1 << 30 };

typedef struct {
    char signature[WIRE_SIGNATURE_SIZE + 1];
    uint16_t version;
} Seal;

/* All that reading has allocated. NULL is an empty one. */
typedef struct Arena Arena;
void arena_free(Arena *arena);

/* All zeros is ready to write. Whoever made it frees `written`, or `arena`. */
typedef struct {
    WireFault fault;
    bool is_reading;
    Reader reader;
    Arena *arena;
    uint8_t *written;
    size_t size, capacity;
} Wire;

/* The cause, as an English clause for the caller to translate. */
const char *wire_fault_text(WireFault fault);

/* Both begin a sealed file. What is read may point into `data`. */
Wire wire_to_read(const Seal *seal, const void *data, size_t size);
Wire wire_to_write(const Seal *seal);

/* Seals what has been written, or requires that all has been read. */
WireFault wire_finish(Wire *wire);
bool seal_matches(const Seal *seal, const void *data, size_t size);

/* Marks the file as damaged unless the condition holds. True if all is still well. */
bool wire_require(Wire *wire, bool condition);

uint8_t wire_u8(Wire *wire, uint8_t value);
uint16_t wire_u16(Wire *wire, uint16_t value);
bool wire_flag(Wire *wire, bool value);

/* 32 bits, signed. */
int wire_int(Wire *wire, int value, int low, int high);

/* NULL after a fault. */
const uint8_t *wire_bytes(Wire *wire, const void *bytes, size_t count);

/* Its length as an int, its bytes, and a NUL. */
const char *wire_text(Wire *wire, const char *text);

/* The thing to go through next: `thing` itself, or in reading a zeroed one. NULL after a fault. */
void *wire_thing(Wire *wire, const void *thing, size_t size);

/* The same for an array, after its count as an int. */
void *wire_list(Wire *wire, const void *items, size_t item_size, int *count, int most);
