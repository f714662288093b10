#include "formats/room/room_formats.h"
#include "random_room.h"

#define EMPTY_ROW ". . . . . .\n"
#define FIVE_EMPTY_ROWS EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW

static RoomAsset *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return room_from_text(bytes, error);
}

static void test_any_room_survives(void)
{
    Random random = {5};
    for (int round = 0; round < 300; round++) {
        Room room = random_raw_room(&random);
        room.title[0] = (uint8_t) " \"#x"[round % 4];
        room.title[ROOM_TITLE_LENGTH - 1] = '"';
        RoomAsset *asset = room_asset_new(&room);
        g_autoptr(GBytes) text = room_to_text(asset);
        RoomAsset *again = room_from_text(text, NULL);
        g_assert_true(room_equal(&again->room, &room));
        asset_unref(&asset->asset);
        asset_unref(&again->asset);
    }
}

static void test_as_typed(void)
{
    RoomAsset *asset = parse("\xEF\xBB\xBF# mine\r\nTitle :  Door: 2 \r\n\r\nSTART: 1, 2,3\r\n"
                             "  Slice  4:\n12\t*5 6:15 7+ 8:3+ =4101\n" FIVE_EMPTY_ROWS
                             "wall Top\n" FIVE_EMPTY_ROWS ". O . . . o",
                             NULL);
    const Room *room = &asset->room;
    const Brick *row = &room->bricks[cell_index(cell_make(0, 0, 4))];
    const Brick expected[] = {{0xC0, 12}, {0x80, 5}, {0xCF, 6}, {0xE0, 7}, {0xE3, 8}, {0x41, 1}};
    for (int x = 0; x < ROOM_SIDE; x++)
        g_assert_true(brick_equal(row[x], expected[x]));
    g_assert_cmpstr(asset->asset.name, ==, "Door: 2");
    g_assert_true(cell_equal(room->start, cell_make(1, 2, 3)));
    g_assert_true(room->holes[WALL_TOP][5][1] && room->holes[WALL_TOP][5][5]);
    g_assert_cmpint(room->radius, ==, room_empty().radius);
    asset_unref(&asset->asset);
}

static void test_faults_are_named(void)
{
    static const char *const faults[][2] = {
        {"\n# nothing\n", "there is no room*"},
        {"\ntitel: x", "line 2: “titel: x” is neither*"},
        {"radius: 3\nradius: 4", "line 2: “radius” is given twice*"},
        {"elasticity: 0,9", "line 1: “0,9” is not a number such as 0.85"},
        {"start: 1 2", "line 1: the start needs three*"},
        {"slice 0\n" FIVE_EMPTY_ROWS "slice 1", "line 7: “slice 0” needs six rows and has 5"},
        {"slice 0\n" FIVE_EMPTY_ROWS, "“slice 0” needs six rows and has 5"},
        {"slice 0\n. . . . .", "line 2: a row needs six*has 5"},
        {"slice 0\n32 . . . . .", "line 2: “32” is not a cell*"},
        {"slice 0\n4:16 . . . . .", "line 2: “4:16” is not a cell*"},
        {"slice 6", "line 1: “slice 6” is neither*"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(faults); index++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(faults[index][0], &error));
        if (!g_pattern_match_simple(faults[index][1], error->message))
            g_error("wanted “%s”, got “%s”", faults[index][1], error->message);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-text/any-room-survives", test_any_room_survives);
    g_test_add_func("/room-text/as-typed", test_as_typed);
    g_test_add_func("/room-text/faults", test_faults_are_named);
    return g_test_run();
}
