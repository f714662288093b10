#include "analysis/autoplay/generator.h"
#include "analysis/check.h"
#include "project/room/cells.h"
#include "project/room/turn.h"

/* Fails the test unless the room has no problem, and has a replay that wins. */
static Room generated(Recipe recipe, int number)
{
    RoomAsset *asset = generate_room(recipe, number, NULL);
    g_autoptr(Project) project = project_new();
    project_insert(project, &asset->asset, -1);
    g_autoptr(GPtrArray) problems = problems_find(project);
    g_assert_cmpuint(problems->len, ==, 0);
    g_assert_cmpint(replay_play(asset->replay, &asset->room).state, ==, GAME_WON);
    return asset->room;
}

static bool survives(const Room *room, TurnKind kind, Axis axis)
{
    Room turned = turn_room((Turn){kind, axis}, room);
    turned.start = room->start;
    return room_equal(room, &turned);
}

static void test_symmetries(void)
{
    for (Symmetry symmetry = SYMMETRY_NONE; symmetry <= SYMMETRY_ALL; symmetry++) {
        const Room room = generated((Recipe){3, symmetry, 20}, 0);
        const bool has_quarters = symmetry == SYMMETRY_QUARTERS || symmetry == SYMMETRY_ALL;
        if (symmetry == SYMMETRY_PINWHEEL) {
            g_assert_true(survives(&room, TURN_FORWARD, AXIS_Y));
            continue;
        }
        g_assert_cmpint(survives(&room, TURN_FLIP, AXIS_X), ==, symmetry != SYMMETRY_NONE);
        g_assert_cmpint(survives(&room, TURN_FLIP, AXIS_Z), ==, has_quarters);
        g_assert_cmpint(survives(&room, TURN_FLIP, AXIS_Y), ==, symmetry == SYMMETRY_ALL);
    }
}

static void test_densities(void)
{
    static const int densities[] = {DENSITY_MIN, 30, DENSITY_MAX};
    for (size_t index = 0; index < G_N_ELEMENTS(densities); index++) {
        const Room room = generated((Recipe){1, SYMMETRY_NONE, densities[index]}, 0);
        const CellSet cells = room_occupied_cells(&room);
        g_assert_cmpint(cell_set_count(&cells) * 100 / ROOM_CELLS, ==, densities[index]);
    }
}

static void test_seeds(void)
{
    const Room first = generated((Recipe){7, SYMMETRY_MIRROR, 10}, 0);
    const Room again = generated((Recipe){7, SYMMETRY_MIRROR, 10}, 0);
    const Room second = generated((Recipe){7, SYMMETRY_MIRROR, 10}, 1);
    const Room other = generated((Recipe){8, SYMMETRY_MIRROR, 10}, 0);
    g_assert_true(room_equal(&first, &again));
    g_assert_cmpuint(room_fingerprint(&first), !=, room_fingerprint(&second));
    g_assert_cmpuint(room_fingerprint(&first), !=, room_fingerprint(&other));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/symmetries", test_symmetries);
    g_test_add_func("/generator/densities", test_densities);
    g_test_add_func("/generator/seeds", test_seeds);
    return g_test_run();
}
