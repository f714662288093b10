#include "engine/room/game/game.h"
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

static int count_called_sealed(const Project *project)
{
    g_autoptr(GPtrArray) problems = problems_find(project);
    for (guint index = 0; index < problems->len; index++) {
        const Problem *problem = problems->pdata[index];
        if (g_str_equal(problem->check->id, "sealed-brick"))
            return (int)strtol(problem->message, NULL, 10);
    }
    return 0;
}

static void test_no_play_breaks_a_sealed_brick(void)
{
    Random random = {1};
    int close_calls = 0;
    for (int round = 0; round < 300; round++) {
        g_autoptr(Project) project = project_new();
        Room *room = &add_sound_room(project)->room;
        for (int index = 0; index < ROOM_CELLS; index++) {
            const int type = MIN(random_below(&random, 30), BRICK_UNBREAKABLE);
            const int colour = COLOUR_MIN + random_below(&random, 2); /* fire and blast */
            room->bricks[index] = brick_make((BrickType)type, colour, true);
        }
        const int sealed = count_called_sealed(project);
        Game game;
        game_start(&game, room);
        while (game.step < 10000) {
            game_step(&game, game.step % 40 ? WALL_NONE : (Wall)random_below(&random, WALL_COUNT));
            if (game.state == GAME_LOST)
                game_next_ball(&game);
            g_assert_cmpint(game.bricks_left, >=, sealed);
        }
        close_calls += sealed > 0 && game.bricks_left == sealed;
    }
    g_assert_cmpint(close_calls, >, 10);
}

static void test_no_gravity(void)
{
    g_autoptr(Project) project = project_new();
    add_sound_room(project)->room.gravity = 0;
    assert_only(project, "no-gravity", SEVERITY_WARNING);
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
    g_test_add_func("/room-checks/sealed-is-sound", test_no_play_breaks_a_sealed_brick);
    g_test_add_func("/room-checks/no-gravity", test_no_gravity);
    g_test_add_func("/room-checks/limits", test_limits);
    g_test_add_func("/room-checks/too-many-rooms", test_too_many_rooms);
    g_test_add_func("/room-checks/built-in", test_built_in_projects_have_no_problems);
    return g_test_run();
}
