/* The manual's tables are the code's. */
#include <glib.h>

#include "engine/room/rules.h"

static void assert_manual_has(const char *text)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", "gravitoid.md", NULL);
    g_autofree char *manual = NULL;
    g_assert_true(g_file_get_contents(path, &manual, NULL, NULL));
    if (!strstr(manual, text))
        g_test_fail_printf("the manual lacks:\n%s", text);
}

static void test_bricks(void)
{
    g_autoptr(GString) table = g_string_new("|\n");
    for (int type = 0; type < BRICK_TYPE_COUNT; type++) {
        const BrickRule *rule = &brick_rules[type];
        g_string_append_printf(table, "| %d | %s | %s | %d |\n", type, rule->name,
                               rule->description, rule->points);
    }
    assert_manual_has(g_string_append_c(table, '\n')->str);
}

static void test_bonuses(void)
{
    g_autoptr(GString) table = g_string_new("-:|\n");
    for (Bonus bonus = BONUS_GEM; bonus <= BONUS_DARK; bonus++) {
        const BonusRule *rule = &bonus_rules[bonus];
        g_string_append_printf(table, "| %s | %s | %d, %d | %s | %d | %d | %.0f |\n", rule->name,
                               bonus_is_good(bonus) ? "good" : "bad", rule->colours[0],
                               rule->colours[1], rule->description, rule->points, rule->ticks,
                               rule->ticks / TICKS_PER_SECOND);
    }
    assert_manual_has(g_string_append_c(table, '\n')->str);
}

static void test_version_and_lives(void)
{
    g_autofree char *version = g_strdup_printf("version %d of the rules", RULES_VERSION);
    g_autofree char *lives =
        g_strdup_printf("%d balls, and can hold %d", LIVES_AT_START, LIVES_MAX);
    assert_manual_has(version);
    assert_manual_has(lives);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/bricks", test_bricks);
    g_test_add_func("/rules/bonuses", test_bonuses);
    g_test_add_func("/rules/version-and-lives", test_version_and_lives);
    return g_test_run();
}
