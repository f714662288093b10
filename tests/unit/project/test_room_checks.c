#include "problems.h"
#include "project/templates.h"
#include "random_room.h"

/* A room with one brick to break, in the far bottom corner. */
static RoomAsset *add_sound_room(Project *project)
{
    const Room empty = room_empty();
    RoomAsset *asset = room_asset_new(&empty);
    asset->room.bricks[ROOM_CELLS - 1] = brick_make(BRICK_PLAIN, COLOUR_MIN, false);
    project_insert(project, &asset->asset, -1);
    return asset;
}

static void test_playable(void)
{
    g_autoptr(Project) project = project_new();
    RoomAsset *asset = add_sound_room(project);
    Room *room = &asset->room;
    const Brick steel = brick_make(BRICK_UNBREAKABLE, COLOUR_MIN, false);
    room->bricks[cell_index(cell_make(4, 5, 5))] = steel;
    room->bricks[cell_index(cell_make(5, 4, 5))] = steel;
    assert_no_problems(project);

    room->bricks[cell_index(cell_make(5, 5, 4))] = steel;
    assert_only(project, "sealed-brick", SEVERITY_ERROR);
    room->bricks[ROOM_CELLS - 1] = steel;
    assert_only(project, "nothing-to-break", SEVERITY_ERROR);
    asset->draft = true;
    assert_only(project, "nothing-to-break", SEVERITY_WARNING);

    room = &add_sound_room(project)->room;
    project_remove(project, asset->asset.id);
    room->bricks[cell_index(room->start)] = steel;
    assert_only(project, "start-in-brick", SEVERITY_ERROR);
}

static void test_limits(void)
{
    g_autoptr(Project) project = project_new();
    RoomAsset *asset = add_sound_room(project);
    asset_set_name(&asset->asset, "Příliš žluťoučký ku\u030An\u030C, 40 letters long.   ");
    assert_no_problems(project);
    asset_set_name(&asset->asset, "A title of forty-one letters, no less....");
    assert_only(project, "title", SEVERITY_ERROR);
    asset_set_name(&asset->asset, "Crème");
    assert_only(project, "title", SEVERITY_ERROR);
    g_assert_cmpint(asset->room.title[2], ==, 'e');

    asset_set_name(&asset->asset, "");
    asset->room.elasticity = NAN;
    assert_only(project, "out-of-range", SEVERITY_WARNING);
}

static void test_too_many_rooms(void)
{
    g_autoptr(Project) project = project_new();
    for (int index = 0; index < 255; index++)
        add_sound_room(project);
    add_sound_room(project)->draft = true;
    assert_no_problems(project);
    add_sound_room(project);
    add_sound_room(project);
    assert_only(project, "too-many-rooms", SEVERITY_ERROR);
}

static void test_built_in_projects_have_no_problems(void)
{
    for (const Template *row = templates; row->id; row++) {
        g_autoptr(Project) project = template_open(row);
        assert_no_problems(project);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-checks/playable", test_playable);
    g_test_add_func("/room-checks/limits", test_limits);
    g_test_add_func("/room-checks/too-many-rooms", test_too_many_rooms);
    g_test_add_func("/room-checks/built-in", test_built_in_projects_have_no_problems);
    return g_test_run();
}
