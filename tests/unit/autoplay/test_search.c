#include "../game/games.h"
#include "analysis/autoplay/verdict.h"

static const Budget PLENTY = {.steps = 20000000};

static Verdict *verdict_on(Room room, Budget budget)
{
    g_autoptr(Asset) asset = &room_asset_new(&room)->asset;
    return verdict_reach((const RoomAsset *)asset, budget);
}

/* Nothing proves it, but a brick that breaks only from above cannot be broken under the ceiling. */
static Room unwinnable_room(void)
{
    return with(room_empty(), ASIDE, brick_make(BRICK_ONE_SIDED, 7, false));
}

static void test_wins_at_a_human_pace(void)
{
    Random random = {1};
    for (int count = 0; count < 5; count++) {
        Room room = with_hole_below(room_empty());
        for (int brick = 0; brick < 40; brick++)
            room.bricks[random_below(&random, ROOM_CELLS)] = PLAIN;
        g_autoptr(Replay) replay = search_for_win(&room, PLENTY);
        g_assert_nonnull(replay);

        Game game;
        game_start(&game, &room);
        for (guint index = 0; index < replay->count; index++) {
            const int steps = (int)(replay->pulls[index].step - game.step);
            g_assert_true(index == 0 || steps >= STEPS_PER_SECOND / 4);
            run(&game, index > 0 ? replay->pulls[index - 1].wall : WALL_NONE, steps);
        }
        run(&game, replay->pulls[replay->count - 1].wall, REPLAY_TAIL_STEPS);
        g_assert_cmpint(game.state, ==, GAME_WON);
        g_assert_cmpint(game.lives, ==, LIVES_AT_START);
    }
}

static void test_finds_its_way_round_walls(void)
{
    Room room = with(room_empty(), cell_make(0, 5, 0), PLAIN);
    for (int square = 1; square < ROOM_SIDE * ROOM_SIDE; square++) {
        room = with(room, cell_make(square % 6, 2, square / 6), UNBREAKABLE);
        room = with(room, cell_make(5 - square % 6, 4, 5 - square / 6), UNBREAKABLE);
    }
    g_autoptr(Verdict) verdict = verdict_on(room, PLENTY);
    g_assert_cmpint(verdict->kind, ==, VERDICT_WON);
}

static void test_wins_with_each_type(void)
{
    for (BrickType type = BRICK_PLAIN; type < BRICK_BOUNCY; type++) {
        const Room room = with(room_empty(), cell_make(4, 3, 0), brick_make(type, 7, false));
        g_autoptr(Verdict) verdict = verdict_on(room, PLENTY);
        g_assert_cmpint(verdict->kind, ==, VERDICT_WON);
    }
}

static void test_gives_the_same_replay(void)
{
    const Room room = with(with(room_empty(), ASIDE, PLAIN), cell_make(0, 3, 1), PLAIN);
    g_autoptr(Replay) first = search_for_win(&room, PLENTY);
    g_autoptr(Replay) second = search_for_win(&room, (Budget){.seconds = 1000});
    g_assert_nonnull(first);
    g_assert_true(replay_equal(first, second));
}

static void *cancel(void *cancellable)
{
    g_cancellable_cancel(cancellable);
    return NULL;
}

static void test_every_budget_ends_it(void)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GThread *canceller = g_thread_new(NULL, cancel, cancellable);
    const Budget budgets[] = {{.cancellable = cancellable}, {.steps = 50000}, {.seconds = 0.01}};
    for (size_t index = 0; index < G_N_ELEMENTS(budgets); index++) {
        g_autoptr(Verdict) verdict = verdict_on(unwinnable_room(), budgets[index]);
        g_assert_cmpint(verdict->kind, ==, VERDICT_NOT_WON);
    }
    g_thread_join(canceller);
}

static void assert_cannot(Room room, const char *reason)
{
    g_autoptr(Verdict) verdict = verdict_on(room, PLENTY);
    g_assert_cmpint(verdict->kind, ==, VERDICT_CANNOT);
    g_assert_nonnull(strstr(verdict->reason, reason));
}

static void test_cannot(void)
{
    assert_cannot(room_empty(), "nothing to break");
    Room room = with(room_empty(), ASIDE, PLAIN);
    room.gravity = 0;
    assert_cannot(room, "no gravity");
    room = with(room_empty(), ASIDE, PLAIN);
    room = with(room, cell_make(4, 0, 5), UNBREAKABLE);
    room = with(room, cell_make(5, 1, 5), UNBREAKABLE);
    assert_cannot(with(room, cell_make(5, 0, 4), UNBREAKABLE), "sealed");
}

static void test_kept_replay_settles_it(void)
{
    const Room room = with(room_empty(), ASIDE, PLAIN);
    RoomAsset *asset = room_asset_new(&room);
    asset->replay = search_for_win(&room, PLENTY);
    g_autoptr(Verdict) fresh = verdict_reach(asset, (Budget){.steps = 1});
    g_assert_true(fresh->replay == asset->replay);

    asset->room = with(room, cell_make(0, 0, 0), UNBREAKABLE);
    g_autoptr(Verdict) stale = verdict_reach(asset, (Budget){.steps = 1});
    g_assert_cmpint(stale->kind, ==, VERDICT_NOT_WON);
    asset_unref(&asset->asset);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/search/human-pace", test_wins_at_a_human_pace);
    g_test_add_func("/search/round-walls", test_finds_its_way_round_walls);
    g_test_add_func("/search/each-type", test_wins_with_each_type);
    g_test_add_func("/search/same-replay", test_gives_the_same_replay);
    g_test_add_func("/search/budgets", test_every_budget_ends_it);
    g_test_add_func("/search/cannot", test_cannot);
    g_test_add_func("/search/kept-replay", test_kept_replay_settles_it);
    return g_test_run();
}
