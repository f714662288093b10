#include "scratch.h"
#include "tool.h"

static void copy_in(const char *source, const char *name)
{
    g_autoptr(GBytes) bytes = scratch_read(g_test_get_filename(G_TEST_DIST, source, NULL));
    scratch_write(name, bytes);
}

static void assert_prints(const char *arguments, const char *expected)
{
    g_autofree char *output = tool_output(arguments, 0);
    g_assert_cmpstr(output, ==, expected);
}

static void test_example_is_won(void)
{
    copy_in("../data/examples/adventure.events", "win.events");
    tool_run("new p.gravedit --template adventure");
    tool_run("convert p.gravedit p.gravgame");
    g_autofree char *output = tool_output("run p.gravedit --input win.events", 0);
    g_assert_true(g_str_has_suffix(output, "\nTHE END\n"));
    assert_prints("run p.gravgame --input win.events", output);
}

static void test_version_1_opens_whole(void)
{
    copy_in("fixtures/adventures/version-1.gravgame", "g.gravgame");
    copy_in("fixtures/adventures/version-1.gravsave", "g.gravsave");
    scratch_write_text("e.events", "expect in Quay\nload\nexpect in Inn\nexpect has matches\n"
                                   "expect knows_of_gull == 1\nclick Inn.Cat\nexpect \"Off duty\"");
    tool_run("run g.gravgame --input e.events --save-file g.gravsave");
    tool_run("new p.gravedit --template adventure");
    tool_run("run p.gravedit --input e.events --save-file g.gravsave");
}

static void test_scripts_and_saves(void)
{
    scratch_write_text("a.GVS", "\xEF\xBB\xBFvar n = 7\r\nsavegame\r\n\twrite \"{n}\"");
    scratch_write_text("b.gvs", "var m = 1\nvar n\nloadgame\nwrite \"{m} {n}\"\n");
    assert_prints("run b.gvs --save-file s", "1 0\n");
    assert_prints("run a.GVS --save-file s", "7\n");
    tool_run("convert b.gvs b.gvb");
    assert_prints("run b.gvb --save-file s", "1 7\n");
    scratch_write_text("s", "junk");
    tool_fails("run b.gvs --save-file s", 1, "s: the saved game cannot be loaded");
}

static void test_errors_block_only_the_game(void)
{
    scratch_write_text("main.gvs", "quit\nwrit \"a\"\n");
    tool_run("import p.gravedit main.gvs");
    tool_run("convert p.gravedit back.gvs");
    g_assert_true(scratch_same("main.gvs", "back.gvs"));
    tool_fails("convert p.gravedit p.gravgame", 1, "line 2, column 1: *Did you mean “write”");
    g_assert_false(scratch_exists("p.gravgame"));
}

static void test_damaged_games(void)
{
    scratch_write_text("main.gvs", "quit");
    tool_run("convert main.gvs g.gravgame");
    g_autoptr(GByteArray) game = g_bytes_unref_to_array(scratch_read("g.gravgame"));
    g_file_set_contents("g.gravgame", (char *)game->data, game->len - 1, NULL);
    tool_fails("run g.gravgame", 1, "cut short");
    game->data[game->len - 1] ^= 1;
    g_file_set_contents("g.gravgame", (char *)game->data, game->len, NULL);
    tool_fails("run g.gravgame", 1, "damaged");
    game->data[strlen("GRAVGAME")]++;
    g_file_set_contents("g.gravgame", (char *)game->data, game->len, NULL);
    tool_fails("run g.gravgame", 1, "later version");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/run/example-is-won", test_example_is_won);
    scratch_add_test("/run/version-1-opens-whole", test_version_1_opens_whole);
    scratch_add_test("/run/scripts-and-saves", test_scripts_and_saves);
    scratch_add_test("/run/errors-block-only-the-game", test_errors_block_only_the_game);
    scratch_add_test("/run/damaged-games", test_damaged_games);
    return scratch_run();
}
