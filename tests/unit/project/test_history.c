#include "project/history.h"
#include "project/project_file.h"
#include "project/room/stroke.h"
#include "project/room/turn.h"
#include "random_room.h"

static bool set_radius(History *history, int radius, Gesture gesture)
{
    g_autoptr(Project) project = project_copy(history_project(history));
    RoomAsset *room = project_edit(project, project_nth(project, ASSET_ROOM, 0)->id);
    room->room.radius = (uint8_t)radius;
    return history_commit(history, project, (Change){"Radius", gesture});
}

static int radius_of(const History *history)
{
    return project_room(history_project(history), 0)->room.radius;
}

static int undo_all(History *history)
{
    int steps = 0;
    for (; history_next_undo(history); steps++)
        history_undo(history);
    return steps;
}

static void test_gestures(void)
{
    g_autoptr(Project) project = project_of_empty_rooms(1);
    g_autoptr(History) history = history_new(project, HISTORY_MEMORY_CAP);
    const int first = radius_of(history);
    g_assert_false(set_radius(history, first, GESTURE_NONE));

    const Gesture there_and_back = history_new_gesture(history);
    set_radius(history, 1, there_and_back);
    set_radius(history, first, there_and_back);
    g_assert_null(history_next_undo(history));

    const Gesture drag = history_new_gesture(history);
    set_radius(history, 1, drag);
    set_radius(history, 2, drag);
    set_radius(history, 3, GESTURE_NONE);
    g_assert_cmpint(undo_all(history), ==, 2);
    history_redo(history);
    g_assert_cmpint(radius_of(history), ==, 2);
    set_radius(history, 4, drag);
    g_assert_null(history_next_redo(history));
    g_assert_cmpint(undo_all(history), ==, 2);
}

static void test_memory_cap(void)
{
    g_autoptr(Project) project = project_of_empty_rooms(10);
    g_autoptr(History) history = history_new(project, 100 * sizeof(RoomAsset));
    for (int step = 0; step < 500; step++)
        set_radius(history, 100 + step % 2, GESTURE_NONE);
    /* A step costs one room and a list, not ten rooms. */
    const int steps = undo_all(history);
    g_assert_cmpint(steps, >, 50);
    g_assert_cmpint(steps, <, 100);
}

static void edit_at_random(Project *project, Random *random)
{
    const int count = project_count(project, ASSET_ROOM);
    const AssetId id = project_nth(project, ASSET_ROOM, random_below(random, count))->id;
    RoomAsset *asset = project_edit(project, id);
    Stroke stroke = stroke_begin(spot_nth(random_below(random, SPOT_COUNT)), cell_box_whole_room());
    stroke_extend(&stroke, cell_from_index(random_below(random, ROOM_CELLS)), true);
    const Brush brush = {(Ink)random_below(random, 3), (Shape)random_below(random, 4),
                         brick_make(BRICK_PLAIN, random_below(random, 32), false)};
    asset->room = stroke_apply(&stroke, &asset->room, &brush);

    const int choice = random_below(random, 12);
    if (choice == 0 && count < 5)
        project_duplicate(project, id);
    else if (choice == 1 && count > 1)
        project_remove(project, id);
    else if (choice == 2)
        project_move(project, id, 0);
    else if (choice == 3)
        asset->room = turn_room((Turn){TURN_FORWARD, AXIS_Y}, &asset->room);
    else if (choice == 4)
        asset_set_name(&asset->asset, asset->draft ? "Žľab" : "Well");
    else
        asset->draft = !asset->draft;
}

static void test_random_edits_undo_and_redo(void)
{
    Random random = {1};
    g_autoptr(Project) start = project_of_empty_rooms(2);
    g_autoptr(History) history = history_new(start, HISTORY_MEMORY_CAP);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(files, project_to_bytes(start));
    while (files->len <= 1000) {
        g_autoptr(Project) project = project_copy(history_project(history));
        edit_at_random(project, &random);
        if (history_commit(history, project, (Change){"Edit"}))
            g_ptr_array_add(files, project_to_bytes(project));
    }
    for (guint step = 1; step < 2 * files->len - 1; step++) {
        const bool back = step < files->len;
        (back ? history_undo : history_redo)(history);
        g_autoptr(GBytes) bytes = project_to_bytes(history_project(history));
        g_assert_true(g_bytes_equal(
            bytes, files->pdata[back ? files->len - 1 - step : step - files->len + 1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/gestures", test_gestures);
    g_test_add_func("/history/memory-cap", test_memory_cap);
    g_test_add_func("/history/random-edits", test_random_edits_undo_and_redo);
    return g_test_run();
}
