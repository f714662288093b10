/* Files of each format version open whole. The fixtures are never written again: a new version adds
 * new ones. */
#include "analysis/check.h"
#include "engine/adventure/saved_game.h"
#include "formats/room/replay_text.h"
#include "formats/script/bundling.h"
#include "formats/script/walkthrough.h"
#include "project/project_file.h"
#include "project/room/room_asset.h"
#include "scratch.h"

static GBytes *read_fixture(int version, const char *ending)
{
    g_autofree char *name = g_strdup_printf("%d%s", version, ending);
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures", "versions", name, NULL);
    return scratch_read(path);
}

static Project *open_project(int version)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = read_fixture(version, PROJECT_ENDING);
    Project *project = project_from_bytes(file, &error);
    g_assert_no_error(error);
    return project;
}

static void test_projects(void)
{
    for (int version = 1; version <= PROJECT_VERSION; version++) {
        g_autoptr(Project) project = open_project(version);
        g_autoptr(GPtrArray) problems = problems_find(project);
        for (guint index = 0; index < problems->len; index++)
            g_assert_cmpint(((Problem *)problems->pdata[index])->severity, ==, SEVERITY_WARNING);
    }
}

static void test_the_latest_has_everything(void)
{
    g_autoptr(Project) project = open_project(PROJECT_VERSION);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (project_count(project, kind) == 0)
            g_error("the fixture has no %s", asset_class(kind)->key);
    }
    g_autoptr(GBytes) file = read_fixture(PROJECT_VERSION, PROJECT_ENDING);
    g_autoptr(GBytes) saved = project_to_bytes(project);
    g_assert_true(g_bytes_equal(saved, file));
}

static void test_replay(void)
{
    g_autoptr(Project) project = open_project(1);
    g_autoptr(GBytes) file = read_fixture(1, ".replay");
    g_autoptr(Replay) replay = replay_from_text(file, NULL);
    g_assert_cmpuint(replay->count, ==, 26);
    g_assert_true(replay_equal(replay, project_room(project, 0)->replay));
    g_assert_true(replay->room == room_fingerprint(&project_room(project, 0)->room));
}

static const uint8_t *lend_bytes(void *bytes, size_t *size)
{
    return g_bytes_get_data(bytes, size);
}

static void test_game_and_saved_game(void)
{
    static const char events[] = "load\nexpect coins == 4\nexpect has key\nexpect in dock\n"
                                 "use key with dock.Gate\nexpect \"It opens.\"\n";
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) game = read_fixture(1, BUNDLE_ENDING);
    g_autoptr(Shipment) shipment = shipment_read(game, &error);
    g_assert_no_error(error);
    const Bundle *bundle = &shipment->bundle;
    g_assert_nonnull(bundle_enclosure(bundle, BUNDLE_ROOMS));
    g_assert_cmpint(bundle->sound_count, ==, 1);

    g_autoptr(GBytes) saved = read_fixture(1, SAVED_GAME_ENDING);
    g_autoptr(GBytes) text = g_bytes_new_static(events, strlen(events));
    g_autoptr(GArray) cues = walkthrough_read(text, bundle, &error);
    g_assert_no_error(error);
    g_autofree Story *story = g_new(Story, 1);
    walkthrough_play(cues, story, bundle, (Host){saved, .load = lend_bytes}, &error);
    g_assert_no_error(error);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/versions/projects", test_projects);
    g_test_add_func("/versions/the-latest-has-everything", test_the_latest_has_everything);
    g_test_add_func("/versions/replay", test_replay);
    g_test_add_func("/versions/game-and-saved-game", test_game_and_saved_game);
    return g_test_run();
}
