#include "project/room/cells.h"
#include "project/room/selection.h"
#include "project/room/stroke.h"
#include "random_room.h"

static const Brick red = {BRICK_OCCUPIED | BRICK_SOLID, 4};
static const Brick blue = {BRICK_OCCUPIED | BRICK_SOLID, 9};

static Room stroked(const Room *room, Spot from, Cell to, Brush brush)
{
    Stroke stroke = stroke_begin(from, cell_box_whole_room());
    stroke_extend(&stroke, to, true);
    return stroke_apply(&stroke, room, &brush);
}

static Spot at(int x, int y, int z)
{
    return (Spot){cell_make(x, y, z), WALL_NONE};
}

static void test_inks_touch_only_what_they_should(void)
{
    Room room = room_empty();
    room.bricks[1] = red;
    const Room added =
        stroked(&room, at(0, 0, 0), cell_make(2, 0, 0), (Brush){INK_ADD, SHAPE_FREE, blue});
    g_assert_cmpint(room_count_breakable(&added), ==, 3);
    g_assert_true(brick_equal(added.bricks[1], red));

    const Room painted =
        stroked(&room, at(0, 0, 0), cell_make(2, 0, 0), (Brush){INK_PAINT, SHAPE_LINE, blue});
    g_assert_cmpint(room_count_breakable(&painted), ==, 1);
    g_assert_true(brick_equal(painted.bricks[1], blue));

    const Room filled =
        stroked(&added, at(0, 0, 0), cell_make(0, 0, 0), (Brush){INK_ERASE, SHAPE_FILL});
    g_assert_true(brick_is_empty(filled.bricks[0]));
    g_assert_cmpint(room_count_breakable(&filled), ==, 2);
}

static void test_mirrored_holes_reach_the_other_wall(void)
{
    const Room empty = room_empty();
    const Spot spot = grid_spot((Grid){WALL_LEFT}, 1, 0);
    const Room room = stroked(&empty, spot, spot.cell, (Brush){INK_ADD, .mirror = {true, true}});
    g_assert_true(room.holes[WALL_LEFT][1][0] && room.holes[WALL_LEFT][4][0]);
    g_assert_true(room.holes[WALL_RIGHT][1][5] && room.holes[WALL_RIGHT][4][5]);
    g_assert_cmpint(room_count_breakable(&room), ==, 0);
}

static void test_turning_takes_holes_and_start_along(void)
{
    Room room = room_empty();
    room.start = cell_make(5, 1, 0);
    room.bricks[cell_index(room.start)] = red;
    room_set_content(&room, (Spot){room.start, WALL_RIGHT}, (Content){.hole = 7});

    const Room turned = turn_room((Turn){TURN_FORWARD, AXIS_Z}, &room);
    g_assert_true(cell_equal(turned.start, cell_make(4, 5, 0)));
    g_assert_true(brick_equal(room_brick(&turned, turned.start), red));
    g_assert_cmpint(room_content(&turned, (Spot){turned.start, WALL_BOTTOM}).hole, ==, 7);
}

static void test_turns_come_round(void)
{
    Random random = {4};
    const Room room = random_raw_room(&random);
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        for (TurnKind kind = TURN_FORWARD; kind <= TURN_FLIP; kind++) {
            Room turned = room;
            for (int count = 1; count <= (kind == TURN_FLIP ? 2 : 4); count++) {
                g_assert_true(count == 1 || !room_equal(&turned, &room));
                turned = turn_room((Turn){kind, axis}, &turned);
            }
            g_assert_true(room_equal(&turned, &room));
        }
    }
}

static void test_selection_floats_and_loses_nothing(void)
{
    Room room = room_empty();
    room.bricks[cell_index(cell_make(1, 2, 2))] = red;
    room.bricks[cell_index(cell_make(2, 2, 2))] = red;
    room.bricks[cell_index(cell_make(3, 2, 2))] = blue;
    const CellSet box = cell_set_from_box(cell_box_between(cell_make(0, 0, 0), cell_make(2, 5, 5)));
    Selection selection = selection_lift(&room, &box);
    for (int count = 0; count < 4; count++)
        selection_turn(&selection, (Turn){TURN_FORWARD, AXIS_Y});
    const Room round = selection_merged(&selection);
    g_assert_true(room_equal(&round, &room));

    selection_move(&selection, cell_make(1, 0, 0));
    selection_move(&selection, cell_make(9, 0, 0));
    const Room moved = selection_merged(&selection);
    g_assert_true(brick_equal(room_brick(&moved, cell_make(3, 2, 2)), blue));
    g_assert_true(brick_equal(room_brick(&moved, cell_make(5, 2, 2)), red));
    g_assert_cmpint(room_count_breakable(&moved), ==, 3);

    selection_move(&selection, cell_make(0, -9, -9));
    selection_turn(&selection, (Turn){TURN_FORWARD, AXIS_Z});
    g_assert_cmpint(cell_set_count(&selection.cells), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-edits/inks", test_inks_touch_only_what_they_should);
    g_test_add_func("/room-edits/mirrored-holes", test_mirrored_holes_reach_the_other_wall);
    g_test_add_func("/room-edits/turning", test_turning_takes_holes_and_start_along);
    g_test_add_func("/room-edits/turns-come-round", test_turns_come_round);
    g_test_add_func("/room-edits/selection", test_selection_floats_and_loses_nothing);
    return g_test_run();
}
