/* The example's twenty rooms, and their replays. */
#include "analysis/autoplay/replay_play.h"
#include "analysis/autoplay/survey.h"
#include "analysis/check.h"
#include "end_state.h"
#include "project/room/room_asset.h"
#include "project/templates.h"
#include "scratch.h"

enum { ROOMS = 20 };

static Project *open_tower(void)
{
    Project *project = template_open(template_find("tower", NULL));
    g_assert_cmpint(project_count(project, ASSET_ROOM), ==, ROOMS);
    return project;
}

static void test_replays_win(void)
{
    g_autoptr(Project) project = open_tower();
    g_autoptr(GPtrArray) problems = problems_find(project);
    g_assert_cmpuint(problems->len, ==, 0);
    for (int position = 0; position < ROOMS; position++) {
        const RoomAsset *asset = project_room(project, position);
        g_assert_nonnull(room_fresh_replay(asset));
        g_assert_cmpint(replay_play(asset->replay, &asset->room).state, ==, GAME_WON);
    }
}

static void test_bricks_come_one_by_one(void)
{
    g_autoptr(Project) project = open_tower();
    bool is_known[BRICK_TYPE_COUNT] = {0};
    int known = 0;
    for (int position = 0; position < ROOMS; position++) {
        Game game;
        game_start(&game, &project_room(project, position)->room);
        const int before = known;
        for (int type = 0; type < BRICK_TYPE_COUNT; type++) {
            known += game.census[type] > 0 && !is_known[type];
            is_known[type] |= game.census[type] > 0;
        }
        g_assert_cmpint(known - before, <=, 1);
    }
    g_assert_cmpint(known, ==, BRICK_TYPE_COUNT);
}

static void test_rooms_grow_harder(void)
{
    g_autoptr(Project) project = open_tower();
    double before = 0;
    for (int position = 0; position < ROOMS; position++) {
        const Survey survey = survey_room(&project_room(project, position)->room, NULL);
        g_assert_cmpfloat(survey_difficulty(&survey), >, before);
        before = survey_difficulty(&survey);
    }
}

static void write_games_and_ends(void)
{
    g_autoptr(Project) project = open_tower();
    FILE *games = fopen("games", "wb");
    FILE *ends = fopen("expected", "w");
    for (int position = 0; position < ROOMS; position++) {
        const RoomAsset *asset = project_room(project, position);
        const Game end = replay_play(asset->replay, &asset->room);
        fwrite(&asset->room, sizeof asset->room, 1, games);
        for (uint32_t step = 0; step < end.step; step++)
            fputc(replay_pull_at(asset->replay, step), games);
        fputc(WALL_COUNT, games);
        print_end_state(ends, &end);
    }
    fclose(games);
    fclose(ends);
}

static void test_compiler_agrees(const void *compiler)
{
    static const char script[] =
        "here=$PWD && cd \"$G_TEST_SRCDIR/../src/engine/room/game\" && "
        "$0 -std=c11 -ffp-contract=off -I../../.. \"$G_TEST_SRCDIR/unit/autoplay/replayer.c\" "
        "../room.c ../rules.c ball.c bonuses.c cells.c game.c hits.c obstacles.c restless.c -lm "
        "-o \"$here/replayer\" && cd \"$here\" && ./replayer <games >ends";
    scratch_enter();
    write_games_and_ends();
    g_autoptr(GSubprocess) shell = g_subprocess_new(0, NULL, "sh", "-c", script, compiler, NULL);
    g_assert_true(g_subprocess_wait_check(shell, NULL, NULL));
    g_assert_true(scratch_same("ends", "expected"));
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    g_test_add_func("/tower/replays-win", test_replays_win);
    g_test_add_func("/tower/bricks-come-one-by-one", test_bricks_come_one_by_one);
    g_test_add_func("/tower/rooms-grow-harder", test_rooms_grow_harder);
    g_test_add_data_func("/tower/same-ends/gcc-O0", "gcc -O0", test_compiler_agrees);
    g_test_add_data_func("/tower/same-ends/gcc-O3", "gcc -O3", test_compiler_agrees);
    g_test_add_data_func("/tower/same-ends/clang-O0", "clang -O0", test_compiler_agrees);
    g_test_add_data_func("/tower/same-ends/clang-O3", "clang -O3", test_compiler_agrees);
    return scratch_run();
}
