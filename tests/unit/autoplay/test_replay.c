#include "../game/games.h"
#include "analysis/check.h"
#include "formats/room/replay_text.h"
#include "project/project_file.h"
#include "project/room/room_asset.h"

static Replay *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return replay_from_text(bytes, error);
}

static void test_text_as_typed(void)
{
    g_autoptr(Replay) clean = parse("replay: 1\nrules: 1\nroom: 00ab\n0 left\n40 far\n", NULL);
    g_autoptr(Replay) typed =
        parse("\xEF\xBB\xBF# mine\r\n  ROOM : AB\r\nRules 1\r\n\r\n0\tLeft, 40: far # go", NULL);
    g_assert_cmpuint(clean->count, ==, 2);
    g_assert_true(replay_equal(clean, typed));
    g_assert_cmpint(replay_pull_at(clean, 39), ==, WALL_LEFT);
    g_assert_cmpint(replay_pull_at(clean, 40), ==, WALL_FAR);

    g_autoptr(GBytes) text = replay_to_text(clean);
    g_autoptr(Replay) again = replay_from_text(text, NULL);
    g_assert_true(replay_equal(clean, again));
}

static void test_bad_text(void)
{
    static const char *const cases[][2] = {
        {"", "no replay"},
        {"replay: 2", "line 1: a replay of version 2"},
        {"0 left\n5 up", "line 2: “up” is not one of the walls"},
        {"9 left\n\n9 top", "line 3: step 9 follows step 9"},
        {"1.5 left", "“1.5” is not a whole number"},
        {"999999999 left", "from 0 to 262080"},
        {"12", "step 12 needs a wall"},
        {"left 12", "expected a step and a wall"},
        {"room: Spiral", "fingerprint"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(cases[index][0], &error));
        g_assert_nonnull(strstr(error->message, cases[index][1]));
    }
}

/* With one room, which the ball wins by falling. */
static Project *project_keeping(const char *pulls)
{
    const Room room = with(room_empty(), BELOW, PLAIN);
    Replay *replay = parse(pulls, NULL);
    replay->room = room_fingerprint(&room);
    RoomAsset *asset = room_asset_new(&room);
    asset->replay = replay;
    Project *project = project_new();
    project_insert(project, &asset->asset, -1);
    return project;
}

static void test_project_file(void)
{
    static const char *const texts[] = {
        "replay: 1",
        "1 left 2 top 3 far 4 near 5 right 6 top 7 far 8 left 9 bottom",
    };
    for (size_t index = 0; index < G_N_ELEMENTS(texts); index++) {
        g_autoptr(Project) project = project_keeping(texts[index]);
        g_autoptr(GBytes) file = project_to_bytes(project);
        g_autoptr(Project) read = project_from_bytes(file, NULL);
        g_assert_true(project_equal(project, read));
        room_keep_replay(project_edit(read, project_room(read, 0)->asset.id), NULL);
        g_assert_false(project_equal(project, read));
    }
}

/* The id of the only problem, which its fix must end; or NULL. */
static const char *problem_of(const Project *project)
{
    g_autoptr(GPtrArray) problems = problems_find(project);
    if (problems->len == 0)
        return NULL;
    g_assert_cmpuint(problems->len, ==, 1);
    const Problem *problem = problems->pdata[0];
    g_autoptr(Project) fixed = project_copy(project);
    problem->check->fix(fixed, problem);
    g_assert_null(problem_of(fixed));
    return problem->check->id;
}

static void test_checks(void)
{
    g_autoptr(Project) project = project_keeping("replay: 1");
    RoomAsset *asset = project_edit(project, project_room(project, 0)->asset.id);
    asset_set_name(&asset->asset, "Another title");
    asset->room.title_colour = 40;
    g_assert_null(problem_of(project));
    asset->room.elasticity = 0.5F;
    g_assert_cmpstr(problem_of(project), ==, "stale-replay");

    g_autoptr(Project) other_rules = project_keeping("replay: 1\nrules: 999");
    g_assert_cmpstr(problem_of(other_rules), ==, "stale-replay");
    g_autoptr(Project) losing = project_keeping("0 top");
    g_assert_cmpstr(problem_of(losing), ==, "losing-replay");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/replay/text-as-typed", test_text_as_typed);
    g_test_add_func("/replay/bad-text", test_bad_text);
    g_test_add_func("/replay/project-file", test_project_file);
    g_test_add_func("/replay/checks", test_checks);
    return g_test_run();
}
