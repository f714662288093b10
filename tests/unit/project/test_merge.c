#include "project/merge.h"
#include "project/room/room_asset.h"

/* A room for each letter, which is its id and its title. A capital has been changed, by that side.
 */
static Project *project_from(const char *letters, uint8_t side)
{
    Project *project = project_new();
    for (; *letters; letters++) {
        Room room = room_empty();
        room.title[0] = (uint8_t)g_ascii_tolower(*letters);
        room.radius = g_ascii_isupper(*letters) ? side : 0;
        RoomAsset *asset = room_asset_new(&room);
        asset->asset.id = room.title[0];
        project_put(project, &asset->asset);
    }
    return project;
}

static void test_rooms(void)
{
    /* In the result, a digit says whose change a room has. */
    static const struct {
        const char *base, *ours, *theirs, *merged;
        guint conflicts;
    } cases[] = {
        {"ab", "abx", "aby", "abxy", 0},
        {"ab", "xab", "ayb", "xayb", 0},
        {"ab", "Ab", "aB", "a1b2", 0},
        {"abc", "ac", "abC", "ac2", 0},
        {"abc", "aBcx", "cba", "cxb1a", 0},
        {"ab", "b", "b", "b", 0},
        {"ab", "Ab", "Ab", "a1a2b", 1},
        {"ab", "b", "Ab", "a2b", 1},
        {"ab", "Ab", "b", "a1b", 1},
        {"abc", "bac", "acb", "bac", 1},
        {"", "x", "y", "xy", 0},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(Project) base = project_from(cases[index].base, 0);
        g_autoptr(Project) ours = project_from(cases[index].ours, 1);
        g_autoptr(Project) theirs = project_from(cases[index].theirs, 2);
        g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(Project) merged = project_merge(base, ours, theirs, conflicts);

        g_autoptr(GString) letters = g_string_new(NULL);
        for (int position = 0; position < project_count(merged, ASSET_ROOM); position++) {
            const Room *room = &project_room(merged, position)->room;
            g_string_append_printf(letters, "%c%.0d", room->title[0], room->radius);
        }
        g_assert_cmpstr(letters->str, ==, cases[index].merged);
        g_assert_cmpuint(conflicts->len, ==, cases[index].conflicts);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/merge/rooms", test_rooms);
    return g_test_run();
}
