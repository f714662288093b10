#include "engine/pack/wire.h"

#include <stdlib.h>

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/pack/writer.h"

enum { SIZE_OFFSET = WIRE_SIGNATURE_SIZE + 2, SEAL_SIZE = SIZE_OFFSET + 8 };

struct Arena {
    Arena *older;
    max_align_t memory[];
};

void arena_free(Arena *arena)
{
    while (arena) {
        Arena *older = arena->older;
        free(arena);
        arena = older;
    }
}

const char *wire_fault_text(WireFault fault)
{
    static const char *const texts[] = {
        [WIRE_OK] = N_("nothing is wrong"),
        [WIRE_FOREIGN] = N_("it is another kind of file"),
        [WIRE_LATER_VERSION] = N_("a later version of Gravedit made it"),
        [WIRE_CUT_SHORT] = N_("the file is cut short"),
        [WIRE_DAMAGED] = N_("the file is damaged"),
        [WIRE_TOO_LARGE] = N_("it is larger than 1 GB"),
        [WIRE_NO_MEMORY] = N_("there is not enough memory"),
    };
    return texts[fault];
}

static void note_fault(Wire *wire, WireFault fault)
{
    if (!wire->fault)
        wire->fault = fault;
}

bool wire_require(Wire *wire, bool condition)
{
    if (!condition)
        note_fault(wire, WIRE_DAMAGED);
    return !wire->fault;
}

static uint32_t checksum(const uint8_t *bytes, size_t count)
{
    return (uint32_t)hash_bytes(0, bytes, count);
}

bool seal_matches(const Seal *seal, const void *data, size_t size)
{
    return size >= WIRE_SIGNATURE_SIZE && memcmp(data, seal->signature, WIRE_SIGNATURE_SIZE) == 0;
}

Wire wire_to_read(const Seal *seal, const void *data, size_t size)
{
    Wire wire = {.is_reading = true, .reader = reader_make(data, size)};
    Reader *reader = &wire.reader;
    reader_bytes(reader, WIRE_SIGNATURE_SIZE);
    const uint16_t version = reader_u16le(reader);
    const uint32_t rest = reader_u32le(reader);
    const uint32_t hash = reader_u32le(reader);
    if (!seal_matches(seal, data, size))
        wire.fault = WIRE_FOREIGN;
    else if (version > seal->version)
        wire.fault = WIRE_LATER_VERSION;
    else if (reader->overrun || rest > reader_left(reader))
        wire.fault = WIRE_CUT_SHORT;
    else if (version == 0 || hash != checksum(reader->data + SEAL_SIZE, reader_left(reader)))
        wire.fault = WIRE_DAMAGED;
    return wire;
}

Wire wire_to_write(const Seal *seal)
{
    Wire wire = {0};
    wire_bytes(&wire, seal->signature, WIRE_SIGNATURE_SIZE);
    wire_u16(&wire, seal->version);
    wire_bytes(&wire, (uint8_t[SEAL_SIZE - SIZE_OFFSET]){0}, SEAL_SIZE - SIZE_OFFSET);
    return wire;
}

WireFault wire_finish(Wire *wire)
{
    if (wire->is_reading) {
        wire_require(wire, reader_left(&wire->reader) == 0);
    } else if (!wire->fault) {
        const size_t rest = wire->size - SEAL_SIZE;
        Writer seal = writer_make(wire->written + SIZE_OFFSET, SEAL_SIZE - SIZE_OFFSET);
        writer_u32le(&seal, (uint32_t)rest);
        writer_u32le(&seal, checksum(wire->written + SEAL_SIZE, rest));
    }
    return wire->fault;
}

static void make_room(Wire *wire, size_t count)
{
    if (count > WIRE_MAX_SIZE - wire->size) {
        note_fault(wire, WIRE_TOO_LARGE);
    } else if (wire->size + count > wire->capacity) {
        wire->capacity = 2 * (wire->size + count);
        uint8_t *larger = realloc(wire->written, wire->capacity);
        if (larger)
            wire->written = larger;
        else
            note_fault(wire, WIRE_NO_MEMORY);
    }
}

const uint8_t *wire_bytes(Wire *wire, const void *bytes, size_t count)
{
    if (wire->is_reading) {
        bytes = reader_bytes(&wire->reader, count);
        return wire_require(wire, bytes) ? bytes : NULL;
    }
    make_room(wire, count);
    if (wire->fault)
        return NULL;
    if (count > 0)
        memcpy(wire->written + wire->size, bytes, count);
    wire->size += count;
    return bytes;
}

static uint32_t wire_number(Wire *wire, uint32_t value, size_t size)
{
    uint8_t own[sizeof value];
    Writer writer = writer_make(own, sizeof own);
    writer_u32le(&writer, value);
    const uint8_t *bytes = wire_bytes(wire, own, size);
    for (value = 0; bytes && size > 0; size--)
        value = value << 8 | bytes[size - 1];
    return value;
}

uint8_t wire_u8(Wire *wire, uint8_t value)
{
    return (uint8_t)wire_number(wire, value, sizeof value);
}

uint16_t wire_u16(Wire *wire, uint16_t value)
{
    return (uint16_t)wire_number(wire, value, sizeof value);
}

bool wire_flag(Wire *wire, bool value)
{
    return wire_u8(wire, value) != 0;
}

int wire_int(Wire *wire, int value, int low, int high)
{
    value = (int32_t)wire_number(wire, (uint32_t)value, sizeof(int32_t));
    return wire_require(wire, value >= low && value <= high) ? value : low;
}

const char *wire_text(Wire *wire, const char *text)
{
    if (wire->is_reading || !text)
        text = "";
    const size_t length = (size_t)wire_int(wire, (int)strlen(text), 0, WIRE_MAX_SIZE);
    text = (const char *)wire_bytes(wire, text, length + 1);
    return wire_require(wire, text && text[length] == '\0') ? text : "";
}

void *wire_thing(Wire *wire, const void *thing, size_t size)
{
    if (wire->fault)
        return NULL;
    if (!wire->is_reading)
        return (void *)thing;
    Arena *arena = calloc(1, sizeof *arena + size);
    if (!arena) {
        note_fault(wire, WIRE_NO_MEMORY);
        return NULL;
    }
    arena->older = wire->arena;
    wire->arena = arena;
    return arena->memory;
}

void *wire_list(Wire *wire, const void *items, size_t item_size, int *count, int most)
{
    *count = wire_int(wire, *count, 0, most);
    /* No item is empty, so a small file cannot claim a great deal of memory. */
    wire_require(wire, !wire->is_reading || (size_t)*count <= reader_left(&wire->reader));
    void *list = wire_thing(wire, items, (size_t)*count * item_size);
    if (!list)
        *count = 0;
    return list;
}
