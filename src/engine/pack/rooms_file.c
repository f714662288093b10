#include "engine/pack/rooms_file.h"

#include <assert.h>

#include "engine/pack/block.h"

enum { RECORD_SIZE = 704, COUNT_DISGUISE = 145 };

/* Floats are moved as bits: a trip through a floating-point register could change a NaN. */
static void read_float(Reader *record, float *value)
{
    const uint32_t bits = reader_u32le(record);
    memcpy(value, &bits, sizeof bits);
}

static void write_float(Writer *record, const float *value)
{
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    writer_u32le(record, bits);
}

static void read_record(Reader *record, Room *room)
{
    for (int letter = 0; letter < ROOM_TITLE_LENGTH; letter++)
        room->title[letter] = reader_u8(record);
    room->title_colour = reader_u8(record);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        room->start.along[axis] = (int16_t)reader_u16le(record);
    room->radius = reader_u8(record);
    read_float(record, &room->elasticity);
    read_float(record, &room->gravity);
    for (int index = 0; index < ROOM_CELLS; index++)
        room->bricks[index].bits = reader_u8(record);
    for (int index = 0; index < ROOM_CELLS; index++)
        room->bricks[index].colour = reader_u8(record);
    memcpy(room->holes, reader_bytes(record, sizeof room->holes), sizeof room->holes);
}

static void write_record(Writer *record, const Room *room)
{
    writer_bytes(record, room->title, sizeof room->title);
    writer_u8(record, room->title_colour);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        writer_u16le(record, (uint16_t)room->start.along[axis]);
    writer_u8(record, room->radius);
    write_float(record, &room->elasticity);
    write_float(record, &room->gravity);
    for (int index = 0; index < ROOM_CELLS; index++)
        writer_u8(record, room->bricks[index].bits);
    for (int index = 0; index < ROOM_CELLS; index++)
        writer_u8(record, room->bricks[index].colour);
    writer_bytes(record, room->holes, sizeof room->holes);
}

/* The format has no signature, so the first header stands in for one. A damaged rooms.dat still has
 * a room's size in one of its two size fields, or in as much of the first as is left. */
static bool has_room_header(Reader file)
{
    static const uint8_t size_field[] = {RECORD_SIZE & 0xFF, RECORD_SIZE >> 8, 0, 0};
    const size_t left = reader_left(&file);
    if (left < sizeof size_field)
        return memcmp(reader_bytes(&file, left), size_field, left) == 0;

    Block block;
    PackError ignored;
    const bool is_block = block_read(&file, &block, &ignored) && block.size > 0;
    return is_block || block.size == RECORD_SIZE || block.stream_size == RECORD_SIZE;
}

static bool read_room(Reader *file, Room *room, PackError *error)
{
    Block block;
    if (!block_read(file, &block, error))
        return false;
    if (block.size != RECORD_SIZE) {
        error->fault = PACK_WRONG_ROOM_SIZE;
        error->offset = block.offset;
        return false;
    }

    uint8_t bytes[RECORD_SIZE];
    if (!block_unpack(&block, bytes, error))
        return false;
    Reader record = reader_make(bytes, sizeof bytes);
    read_record(&record, room);
    return true;
}

static int refuse_file(PackError *error, PackFault fault, size_t offset)
{
    *error = (PackError){.fault = fault, .offset = offset};
    return 0;
}

int rooms_file_read(const uint8_t *data, size_t size, Room *rooms, PackError *error)
{
    Reader file = reader_make(data, size);
    const int count = reader_u8(&file) ^ COUNT_DISGUISE;
    if (file.overrun)
        return refuse_file(error, PACK_EMPTY_FILE, 0);
    if (!has_room_header(file))
        return refuse_file(error, PACK_NOT_ROOMS, 0);
    if (count == 0)
        return refuse_file(error, PACK_NO_ROOMS, 0);

    for (int index = 0; index < count; index++) {
        if (!read_room(&file, &rooms[index], error)) {
            error->block = index + 1;
            return 0;
        }
    }
    if (reader_left(&file))
        return refuse_file(error, PACK_BYTES_AFTER_ROOMS, file.offset);

    *error = (PackError){.fault = PACK_OK};
    return count;
}

size_t rooms_file_bound(int count)
{
    return 1 + (size_t)count * (BLOCK_HEADER_SIZE + RECORD_SIZE);
}

size_t rooms_file_write(const Room *rooms, int count, bool compress, uint8_t *out)
{
    assert(count >= 1 && count <= ROOMS_MAX);
    Writer file = writer_make(out, rooms_file_bound(count));
    writer_u8(&file, (uint8_t)(count ^ COUNT_DISGUISE));

    for (int index = 0; index < count; index++) {
        uint8_t bytes[RECORD_SIZE];
        Writer record = writer_make(bytes, sizeof bytes);
        write_record(&record, &rooms[index]);
        block_write(&file, bytes, sizeof bytes, compress);
    }
    return file.size;
}
