#include "scratch.h"
#include "tool.h"

#define FIVE_EMPTY_ROWS ". . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n"

/* The first room is won by a pull towards the top. Nobody can win the second. */
static void make_rooms(void)
{
    scratch_write_text("up.room", "title: Up\nslice 2\n. . 7 . . .\n" FIVE_EMPTY_ROWS);
    scratch_write_text("no.room", "title: No\nslice 2\n7:11 . . . . .\n" FIVE_EMPTY_ROWS);
    tool_run("import p.gravedit up.room");
    tool_run("import p.gravedit no.room");
}

static void assert_prints(const char *arguments, int status, const char *text)
{
    g_autofree char *output = tool_output(arguments, status);
    if (!strstr(output, text))
        g_error("“%s” is not in: %s", text, output);
}

static void test_solve_and_replay(void)
{
    make_rooms();
    assert_prints("solve p.gravedit --room 1 --replay up.replay", 0, "room 1 “Up”: won in ");
    assert_prints("replay p.gravedit up.replay", 0, "room 1 “Up”: won in ");
    tool_fails("replay p.gravedit up.replay --room 2", 1, "stale*does not win; bricks left: 1");
    assert_prints("solve up.room --difficulty", 0, "difficulty 1.0; games won: 64 of 64");

    tool_run("import q.gravedit no.room");
    tool_run("import q.gravedit up.room");
    tool_run("convert q.gravedit rooms.dat");
    assert_prints("replay rooms.dat up.replay", 0, "room 2 “Up”");
}

static void test_typed_replay(void)
{
    make_rooms();
    scratch_write_text("typed", "10 top\n");
    tool_run("replay up.room typed");
    scratch_write_text("typed", "10 top\n20 sideways\n");
    tool_fails("replay up.room typed", 1, "typed: line 2: “sideways”");
}

static void test_not_won(void)
{
    make_rooms();
    assert_prints("solve p.gravedit --seconds 0.3", 1, "room 2 “No”: not won in 0.3 s");
    tool_fails("solve no.room --seconds 0.01 --replay out", 1, "1 room was not won");
    g_assert_false(scratch_exists("out"));
    scratch_write_text("bare.room", "title: Bare");
    assert_prints("solve bare.room", 1, "cannot be won: There is nothing to break");
}

static void test_keep(void)
{
    make_rooms();
    tool_run("solve p.gravedit --room 1 --keep");
    tool_run("check p.gravedit --strict");
    g_autofree char *text = scratch_read_text("p.gravedit");
    g_autoptr(GString) changed = g_string_new(text);
    g_string_replace(changed, "\"radius\": 6", "\"radius\": 5", 1);
    scratch_write_text("p.gravedit", changed->str);
    assert_prints("check p.gravedit --strict", 1, "The kept replay is stale");
}

static void test_wrong_usage(void)
{
    make_rooms();
    tool_fails("solve up.room --seconds 0", 2, "above 0");
    tool_fails("solve up.room --seconds soon", 2, "“soon”");
    tool_fails("solve up.room --keep", 2, ".gravedit");
    tool_fails("solve p.gravedit --replay p.gravedit", 2, "would replace");
    tool_fails("solve p.gravedit --room 3", 1, "no room 3");
    tool_fails("replay p.gravedit", 2, "FILE REPLAY");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/solve/and-replay", test_solve_and_replay);
    scratch_add_test("/solve/typed-replay", test_typed_replay);
    scratch_add_test("/solve/not-won", test_not_won);
    scratch_add_test("/solve/keep", test_keep);
    scratch_add_test("/solve/wrong-usage", test_wrong_usage);
    return scratch_run();
}
