#include "../game/games.h"
#include "analysis/autoplay/survey.h"

static Room small_room(void)
{
    return with(with(room_empty(), cell_make(2, 2, 2), PLAIN), ASIDE, PLAIN);
}

static Room without_far_wall(Room room)
{
    memset(room.holes[WALL_FAR], true, sizeof room.holes[WALL_FAR]);
    return room;
}

static void test_danger_is_harder(void)
{
    const Room closed =
        with(with(small_room(), cell_make(0, 5, 5), PLAIN), cell_make(0, 0, 0), PLAIN);
    const Room open = without_far_wall(closed);
    const Survey safe = survey_room(&closed, NULL);
    const Survey risky = survey_room(&open, NULL);
    g_assert_cmpint(safe.wins, ==, SURVEY_GAMES);
    g_assert_cmpint(safe.balls_lost, ==, 0);
    g_assert_cmpint(risky.balls_lost, >, 0);
    g_assert_cmpfloat(survey_difficulty(&safe), <, survey_difficulty(&risky));

    const Survey again = survey_room(&open, NULL);
    g_assert_cmpfloat(again.seconds, ==, risky.seconds);
}

static void test_heat(void)
{
    const Room room = without_far_wall(with(small_room(), FLOOR, UNBREAKABLE));
    const Survey survey = survey_room(&room, NULL);
    g_assert_cmpfloat(survey.heat[HEAT_VISITS][cell_index(START)], >, 0);
    g_assert_cmpfloat(survey.heat[HEAT_VISITS][cell_index(FLOOR)], ==, 0);
    g_assert_cmpfloat(survey.heat[HEAT_LAST_BRICKS][cell_index(ASIDE)], ==, 1);
    g_assert_cmpfloat(survey.heat[HEAT_LAST_BRICKS][cell_index(cell_make(2, 2, 2))], <, 0.5);

    float losses = 0;
    for (int index = 0; index < ROOM_CELLS; index++) {
        losses += survey.heat[HEAT_LOSSES][index];
        g_assert_true(cell_from_index(index).z == 5 || survey.heat[HEAT_LOSSES][index] == 0);
    }
    g_assert_cmpfloat(losses, >=, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/survey/danger-is-harder", test_danger_is_harder);
    g_test_add_func("/survey/heat", test_heat);
    return g_test_run();
}
