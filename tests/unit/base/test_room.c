#include <glib.h>

#include "engine/room/room.h"

/* The corner where each wall's count starts, and the cell one row down and two columns across. */
static void test_walls_are_counted_from_outside(void)
{
    const Cell expected[WALL_COUNT][2] = {
        [WALL_LEFT] = {cell_make(0, 0, 5), cell_make(0, 1, 3)},
        [WALL_RIGHT] = {cell_make(5, 0, 0), cell_make(5, 1, 2)},
        [WALL_TOP] = {cell_make(0, 0, 5), cell_make(2, 0, 4)},
        [WALL_BOTTOM] = {cell_make(0, 5, 0), cell_make(2, 5, 1)},
        [WALL_NEAR] = {cell_make(0, 0, 0), cell_make(2, 1, 0)},
        [WALL_FAR] = {cell_make(5, 0, 5), cell_make(3, 1, 5)},
    };
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        g_assert_true(cell_equal(tile_cell((Tile){wall, 0, 0}), expected[wall][0]));
        g_assert_true(cell_equal(tile_cell((Tile){wall, 1, 2}), expected[wall][1]));

        const Tile tile = tile_facing(expected[wall][1], wall);
        g_assert_cmpint(tile.row, ==, 1);
        g_assert_cmpint(tile.column, ==, 2);
    }
}

static void test_limits(void)
{
    Room room = room_empty();
    const Room same = room_within_limits(&room);
    g_assert_true(room_equal(&room, &same));

    room.start = cell_make(-7, 3, 900);
    room.radius = 200;
    room.elasticity = NAN;
    room.gravity = INFINITY;
    const Room safe = room_within_limits(&room);
    g_assert_true(cell_equal(safe.start, cell_make(0, 3, 5)));
    g_assert_cmpint(safe.radius, ==, RADIUS_MAX);
    g_assert_cmpfloat(safe.elasticity, ==, 0);
    g_assert_cmpfloat(safe.gravity, ==, GRAVITY_MAX);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room/walls-are-counted-from-outside", test_walls_are_counted_from_outside);
    g_test_add_func("/room/limits", test_limits);
    return g_test_run();
}
