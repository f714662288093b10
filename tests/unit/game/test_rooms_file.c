#include <glib.h>

#include "engine/base/random.h"
#include "engine/pack/rooms_file.h"
#include "same_bytes.h"

enum { HEADER = 10, RECORD = 704, SECOND_ROOM = 1 + HEADER + RECORD };

static Room rooms[ROOMS_MAX];

/* Stored rooms of random bytes, put together without the code under test. */
static GByteArray *random_file(Random *random, int count)
{
    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, &(uint8_t){(uint8_t)(count ^ 145)}, 1);
    for (int room = 0; room < count; room++) {
        g_byte_array_append(file, (const uint8_t *)"\xC0\2\0\0\xC0\2\0\0\0\0", HEADER);
        for (int byte = 0; byte < RECORD; byte++)
            g_byte_array_append(file, &(uint8_t){(uint8_t)random_next(random)}, 1);
    }
    return file;
}

static GByteArray *write_rooms(int count, bool compress)
{
    uint8_t *data = g_malloc(rooms_file_bound(count));
    return g_byte_array_new_take(data, rooms_file_write(rooms, count, compress, data));
}

static int read_rooms(const GByteArray *file)
{
    PackError error;
    const int count = rooms_file_read(file->data, file->len, rooms, &error);
    g_assert_cmpint(count > 0, ==, error.fault == PACK_OK);
    return count;
}

static GByteArray *packed_file(void)
{
    rooms[0] = rooms[1] = room_empty();
    for (int index = 0; index < ROOM_CELLS; index += 5)
        rooms[0].bricks[index] = brick_make(BRICK_PLAIN, 4 + index % 3, false);
    return write_rooms(2, true);
}

static void assert_refused(const void *data, size_t size, PackError expected)
{
    g_autofree uint8_t *exact = g_memdup2(data, size);
    PackError error;
    g_assert_cmpint(rooms_file_read(exact, size, rooms, &error), ==, 0);
    g_assert_cmpstr(pack_fault_text(error.fault), ==, pack_fault_text(expected.fault));
    g_assert_cmpint(error.block, ==, expected.block);
    g_assert_cmpuint(error.offset, ==, expected.offset);
}

static void test_layout(void)
{
    g_autoptr(GByteArray) file = random_file(&(Random){1}, 1);
    uint8_t *record = file->data + 1 + HEADER;
    const uint8_t fields[] = {77, 1, 0, 0xFE, 0xFF, 0, 1, 7, 0, 0, 0, 0x3F, 0, 0, 0xF0, 0x42};
    memcpy(record + 40, fields, sizeof fields);
    g_assert_cmpint(read_rooms(file), ==, 1);

    g_assert_true(same_bytes(rooms->title, ROOM_TITLE_LENGTH, record, 40));
    g_assert_cmpint(rooms->title_colour, ==, 77);
    g_assert_true(cell_equal(rooms->start, cell_make(1, -2, 256)));
    g_assert_cmpint(rooms->radius, ==, 7);
    g_assert_cmpfloat(rooms->elasticity, ==, 0.5);
    g_assert_cmpfloat(rooms->gravity, ==, 120);
    const Brick brick = room_brick(rooms, cell_make(1, 2, 3));
    g_assert_cmpint(brick.bits, ==, record[56 + 3 * 36 + 2 * 6 + 1]);
    g_assert_cmpint(brick.colour, ==, record[272 + 3 * 36 + 2 * 6 + 1]);
    g_assert_cmpint(rooms->holes[WALL_NEAR][2][5], ==, record[488 + 4 * 36 + 2 * 6 + 5]);
}

static void test_every_byte_survives(void)
{
    const uint8_t signalling_nans[] = {1, 0, 0x80, 0x7F, 0x34, 0x12, 0xA0, 0xFF};
    const int counts[] = {1, 2, 145, ROOMS_MAX};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autoptr(GByteArray) file = random_file(&(Random){i}, counts[i]);
        memcpy(file->data + 1 + HEADER + 48, signalling_nans, sizeof signalling_nans);
        memset(file->data + 1 + HEADER + 100, 0, 200);
        g_assert_cmpint(read_rooms(file), ==, counts[i]);

        g_autoptr(GByteArray) packed = write_rooms(counts[i], true);
        g_assert_cmpuint(packed->len, <, file->len);
        memset(rooms, 0, sizeof rooms);
        g_assert_cmpint(read_rooms(packed), ==, counts[i]);

        g_autoptr(GByteArray) stored = write_rooms(counts[i], false);
        g_assert_true(same_bytes(stored->data, stored->len, file->data, file->len));
    }
}

static void test_damage(void)
{
    static const struct {
        size_t at;
        const char *bytes;
        size_t length;
        PackError error;
    } cases[] = {
        {0, "\x91", 1, {PACK_NO_ROOMS, 0, 0}},
        {0, "\x90", 1, {PACK_BYTES_AFTER_ROOMS, 0, SECOND_ROOM}},
        {0, "\x92", 1, {PACK_CUT_SHORT, 3, 2 * SECOND_ROOM - 1}},
        {1, "\xBF", 1, {PACK_SIZES_DISAGREE, 1, 5}},
        {1, "\xBF\2\0\0\xBF", 5, {PACK_WRONG_ROOM_SIZE, 1, 1}},
        {SECOND_ROOM + 4, "\xC1", 1, {PACK_SIZES_DISAGREE, 2, SECOND_ROOM + 4}},
        {SECOND_ROOM + 8, "\1", 1, {PACK_PACKED_IN_1998, 2, SECOND_ROOM + 8}},
        {SECOND_ROOM + 8, "\2", 1, {PACK_PACKED_IN_1998, 2, SECOND_ROOM + 8}},
        {9, "\3", 1, {PACK_PACKED_IN_1998, 1, 9}},
        {9, "\4", 1, {PACK_UNKNOWN_STATUS, 1, 9}},
        {9, "\0\x80", 2, {PACK_UNKNOWN_STATUS, 1, 9}},
        {3, "\1\0\xC0\2\0\0\1\x80", 8, {PACK_TOO_LARGE, 1, 1}},
        {SECOND_ROOM + 8, "\2\x80", 2, {PACK_BAD_STREAM, 2, SECOND_ROOM + HEADER}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GByteArray) file = random_file(&(Random){1}, 2);
        memcpy(file->data + cases[i].at, cases[i].bytes, cases[i].length);
        assert_refused(file->data, file->len, cases[i].error);
    }
}

static void test_every_cut(void)
{
    g_autoptr(GByteArray) file = random_file(&(Random){1}, 2);
    assert_refused(file->data, 0, (PackError){PACK_EMPTY_FILE, 0, 0});
    for (size_t size = 1; size < file->len; size++)
        assert_refused(file->data, size,
                       (PackError){PACK_CUT_SHORT, 1 + (size >= SECOND_ROOM), size});
}

static void test_foreign_files(void)
{
    const PackError foreign = {PACK_NOT_ROOMS, 0, 0};
    const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    const char json[] = "{\n  \"format\": 1\n}\n";
    const uint8_t zeros[1000] = {0};
    assert_refused(png, sizeof png, foreign);
    assert_refused(json, sizeof json, foreign);
    assert_refused(zeros, sizeof zeros, foreign);
    assert_refused("hi\n", 3, foreign);
    assert_refused("\x91quoted\x92", 8, foreign);
}

/* The sanitizers do most of the checking here. */
static void test_mutated_streams(void)
{
    Random random = {2};
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GByteArray) file = packed_file();
        file->data[random_below(&random, (int)file->len)] = (uint8_t)random_next(&random);
        const int count = read_rooms(file);
        g_assert_true(count == 0 || count == 2);
        refused += count == 0;
    }
    g_assert_cmpint(refused, >, 1500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rooms-file/layout", test_layout);
    g_test_add_func("/rooms-file/every-byte-survives", test_every_byte_survives);
    g_test_add_func("/rooms-file/damage", test_damage);
    g_test_add_func("/rooms-file/every-cut", test_every_cut);
    g_test_add_func("/rooms-file/foreign-files", test_foreign_files);
    g_test_add_func("/rooms-file/mutated-streams", test_mutated_streams);
    return g_test_run();
}
