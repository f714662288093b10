#include <glib/gstdio.h>
#include <json.h>
#include <unistd.h>

#include "engine/base/random.h"
#include "scratch.h"
#include "tool.h"

enum { RECORD = 704, BLOCK = 10 + RECORD };

/* Laid out here from the article's description, not by our own writer. */
static void write_random_rooms(const char *path, int count)
{
    static const uint8_t header[] = {0xC0, 2, 0, 0, 0xC0, 2, 0, 0, 0, 0};
    Random random = {(uint64_t)count};
    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, &(uint8_t){(uint8_t)(count ^ 145)}, 1);
    for (int room = 0; room < count; room++) {
        g_byte_array_append(file, header, sizeof header);
        /* Some rooms are mostly zeros, and so can be packed. */
        for (int index = 0; index < RECORD; index++) {
            const bool is_zero = room % 2 && random_below(&random, 10) > 0;
            g_byte_array_append(file, &(uint8_t){is_zero ? 0 : (uint8_t)random_next(&random)}, 1);
        }
    }
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(file);
    scratch_write(path, bytes);
}

static size_t size_of(const char *path)
{
    g_autoptr(GBytes) bytes = scratch_read(path);
    return g_bytes_get_size(bytes);
}

static void test_rooms_come_back_byte_for_byte(void)
{
    static const int counts[] = {1, 145, 255};
    for (size_t index = 0; index < G_N_ELEMENTS(counts); index++) {
        scratch_enter();
        write_random_rooms("IN.DAT", counts[index]);
        tool_run("import 'môj \"projekt\".gravedit' IN.DAT");
        tool_run("convert 'môj \"projekt\".gravedit' out.dat");
        g_assert_true(scratch_same("IN.DAT", "out.dat"));
    }
    tool_run("convert IN.DAT packed.dat --compress");
    g_assert_cmpuint(size_of("packed.dat"), <, size_of("IN.DAT") * 3 / 4);
    tool_run("convert packed.dat unpacked.dat");
    g_assert_true(scratch_same("IN.DAT", "unpacked.dat"));
}

static void test_one_room_through_text(void)
{
    write_random_rooms("in.dat", 3);
    tool_fails("convert in.dat one.room", 2, "choose one with --room");
    tool_fails("convert in.dat one.room --room 4", 1, "no room 4");
    tool_run("convert in.dat one.room --room 2");
    tool_run("convert one.room through.dat");
    tool_run("convert in.dat direct.bin --room 2 --format rooms");
    g_assert_true(scratch_same("through.dat", "direct.bin"));
    g_assert_cmpuint(size_of("direct.bin"), ==, 1 + BLOCK);
}

static void test_damage_is_named_and_loses_nothing(void)
{
    write_random_rooms("in.dat", 3);
    tool_run("import p.gravedit in.dat");
    tool_run("convert p.gravedit before.gravedit");
    g_autoptr(GBytes) whole = scratch_read("in.dat");
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, 1000);
    scratch_write("cut.dat", cut);
    tool_fails("import p.gravedit cut.dat", 1, "cut.dat: room 2, offset ");

    uint8_t *packed = g_memdup2(g_bytes_get_data(whole, NULL), g_bytes_get_size(whole));
    packed[1 + 2 * BLOCK + 8] = 2;
    g_autoptr(GBytes) old = g_bytes_new_take(packed, g_bytes_get_size(whole));
    scratch_write("old.dat", old);
    tool_fails("convert old.dat out.dat", 1, "room 3, offset *1998");
    g_assert_false(scratch_exists("out.dat"));
    tool_fails("import p.gravedit missing.dat", 1, "missing.dat: No such file");
    g_assert_true(scratch_same("p.gravedit", "before.gravedit"));
}

static void test_limits_stop_the_export(void)
{
    write_random_rooms("in.dat", 255);
    tool_run("import p.gravedit in.dat");
    scratch_write_text("a.room", "title: Ж");
    tool_fails("convert a.room out.dat", 1, "room 1: *“Ж”*Kamenický");
    tool_run("import p.gravedit a.room --name Plain");
    tool_fails("convert p.gravedit out.dat", 1, "256, where the limit is 255");
    g_assert_false(scratch_exists("out.dat"));
}

static void test_drafts_stay_out(void)
{
    write_random_rooms("in.dat", 3);
    tool_run("import p.gravedit in.dat");
    g_autofree char *saved = scratch_read_text("p.gravedit");
    g_autoptr(GString) text = g_string_new(saved);
    g_string_replace(text, "\"radius\"", "\"draft\": true, \"radius\"", 1);
    scratch_write_text("p.gravedit", text->str);
    tool_run("convert p.gravedit out.dat");
    g_assert_cmpuint(size_of("out.dat"), ==, 1 + 2 * BLOCK);
}

static void test_new_and_build(void)
{
    g_assert_cmpint(g_mkdir("game", 0700), ==, 0);
    tool_run("new game/p.gravedit");
    tool_fails("new game/p.gravedit", 1, "exists");
    tool_fails("new q.gravedit --template nope", 2, "gravitoid");
    tool_fails("build game/p.gravedit", 1, "no exports");
    tool_fails("convert game/p.gravedit game/p.gravedit --format rooms", 1, "cannot replace");

    tool_run("convert game/p.gravedit game/rooms.dat --compress --remember");
    g_assert_cmpint(g_rename("game/rooms.dat", "first.dat"), ==, 0);
    g_assert_cmpint(g_rename("game", "moved"), ==, 0);
    tool_run("build moved/p.gravedit");
    g_assert_true(scratch_same("moved/rooms.dat", "first.dat"));

    g_assert_cmpint(g_remove("moved/rooms.dat"), ==, 0);
    g_assert_cmpint(symlink("../elsewhere.dat", "moved/rooms.dat"), ==, 0);
    tool_fails("build moved/p.gravedit", 1, "outside");
    g_assert_false(scratch_exists("elsewhere.dat"));
    tool_run("build moved/p.gravedit --allow-outside");
    g_assert_true(scratch_same("elsewhere.dat", "first.dat"));
}

static void assert_json_at(const char *text, const char *pointer, const char *expected)
{
    json_object *root = json_tokener_parse(text);
    json_object *value = NULL;
    g_assert_cmpint(json_pointer_get(root, pointer, &value), ==, 0);
    g_assert_cmpstr(json_object_get_string(value), ==, expected);
    json_object_put(root);
}

static void test_info_and_check(void)
{
    scratch_write_text("a.room", "title: Kôň\nradius: 12\nslice 5\n4 5 *6 . . .\n. . . . . .\n"
                                 ". . . . . .\n. . . . . .\n. . . . . .\n. . . . . 7:15\n");
    g_autofree char *info = tool_output("info a.room --json", 0);
    assert_json_at(info, "/rooms/0/title", "Kôň");
    assert_json_at(info, "/rooms/0/breakable", "2");
    g_autofree char *warned = tool_output("check a.room", 0);
    g_assert_nonnull(strstr(warned, "room 1 “Kôň”: warning: The radius, 12,"));
    tool_fails("check a.room --strict", 1, "1 problem");

    scratch_write_text("b.room", "title: Bare");
    g_autofree char *failed = tool_output("check b.room --json", 1);
    assert_json_at(failed, "/problems/0/check", "nothing-to-break");
}

static void test_render(void)
{
    tool_run("new p.gravedit --template tower");
    tool_run("render p.gravedit first.png");
    tool_run("render p.gravedit same.png --room 1 --size 320x200");
    tool_run("render p.gravedit second.png --room 2 --size 513x300");
    g_assert_true(scratch_same("first.png", "same.png"));
    g_autoptr(GBytes) png = scratch_read("second.png");
    const uint8_t size[] = {0, 0, 2, 1, 0, 0, 1, 44};
    g_assert_cmpint(memcmp((const char *)g_bytes_get_data(png, NULL) + 16, size, sizeof size), ==,
                    0);
}

static void test_wrong_usage(void)
{
    tool_run("new p.gravedit");
    tool_fails("", 2, "Usage");
    tool_fails("frobnicate", 2, "no command “frobnicate”");
    tool_fails("convert p.gravedit", 2, "IN OUT");
    tool_fails("convert p.gravedit out.xyz", 2, "--format");
    tool_fails("convert p.gravedit out.dat --format nope", 2, "no format “nope”");
    tool_fails("convert p.gravedit out.room --compress", 2, "--compress does not apply");
    tool_fails("convert p.gravedit out.dat --bogus", 2, "--bogus");
    tool_fails("render p.gravedit out.png --size 0x5", 2, "--size takes WxH");
    g_autofree char *formats = tool_output("formats", 0);
    g_assert_true(g_pattern_match_simple("*rooms *read, write *.dat*", formats));
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/gravtool/byte-for-byte", test_rooms_come_back_byte_for_byte);
    scratch_add_test("/gravtool/room-text", test_one_room_through_text);
    scratch_add_test("/gravtool/damage", test_damage_is_named_and_loses_nothing);
    scratch_add_test("/gravtool/limits", test_limits_stop_the_export);
    scratch_add_test("/gravtool/drafts", test_drafts_stay_out);
    scratch_add_test("/gravtool/new-and-build", test_new_and_build);
    scratch_add_test("/gravtool/info-and-check", test_info_and_check);
    scratch_add_test("/gravtool/render", test_render);
    scratch_add_test("/gravtool/wrong-usage", test_wrong_usage);
    return scratch_run();
}
