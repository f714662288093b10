#include "plays.h"

static void test_the_fixed_example(void)
{
    assert_output("# Statements outside a handler run at the start.\n"
                  "var coins = 3\n"
                  "again:\n"
                  "coins = (coins * 2) + (~coins & 1)\n"
                  "if coins < 100\n"
                  "  jump again\n"
                  "else\n"
                  "  write \"You have {coins} coins.\"\n"
                  "endif\n"
                  "savegame\n"
                  "quit\n"
                  "write \"never\"",
                  "", "You have 106 coins.\n");
}

static void test_values_wrap(void)
{
    assert_output("write \"{65535 + 1} {0 - 1} {65535 * 65535} {0xFFFF << 15} {-2} {7 / 2}\"", "",
                  "0 65535 1 32768 65534 3\n");
    assert_output("var a = 6\nif a & 3 == 2\nwrite \"{1 + 2 * 3 << 1}\"\nendif", "", "14\n");
}

static void test_no_word_is_reserved(void)
{
    assert_output(
        "var if = 1\nvar end = 2\nvar not = 3\nvar kůň = 4\non = 5\nvar on\n"
        "else:\nend = if + end + not + kůň\nif end < 12\njump else\nendif\nwrite \"{end}\"",
        "", "18\n");
}

static void test_texts(void)
{
    assert_output("write \"\\\"a\\\" \\\\ \\{b} # c\\nЁж žluťoučký 😀 %s\"\r\nwrite \"\"", "",
                  "\"a\" \\ {b} # c\nЁж žluťoučký 😀 %s\n\n");
}

static void test_routines_and_choices(void)
{
    const char *script = "var met\n"
                         "talk:\n"
                         "choose\n"
                         "option \"Hello\" if not met\n"
                         "  call greet\n"
                         "  jump talk\n"
                         "option \"Pay {met + 1}\"\n"
                         "  write \"paid\"\n"
                         "endchoose\n"
                         "write \"bye\"\n"
                         "routine greet\n"
                         "  met = 1\n"
                         "  return\n"
                         "  met = 9\n"
                         "end\n";
    assert_output(script, "choose 1\nchoose \"Pay 2\"", "paid\nbye\n");
    assert_output(script, "choose 1\nchoose 2", "! line 2: the choice has no such option");
    assert_output("choose\noption \"a\" if 0\nquit\nendchoose\nwrite \"none\"", "", "none\n");
}

static void test_timers(void)
{
    const char *script = "var n\nstarttimer bomb after 25\nwait 100\nwrite \"{n}\"\n"
                         "on timer beat every 10\nn = n + 1\nend\n"
                         "on timer bomb\nstoptimer beat\nn = n + 100\nend\n";
    assert_output(script, "", "102\n");
}

static void test_only_main_starts(void)
{
    g_autoptr(Project) project = project_of_script("write \"{shared}\"\ncall far");
    set_script(project, "other", "var shared = 7\nwrite \"no\"\nroutine far\nwrite \"far\"\nend");
    g_auto(Run) run = {0};
    g_assert_cmpstr(run_project(&run, project, ""), ==, "7\nfar\n");
    g_autoptr(Compilation) compilation = scripts_compile(project);
    g_assert_cmpint(compilation->diagnostics->len, ==, 1);
    g_assert_cmpint(g_array_index(compilation->diagnostics, Diagnostic, 0).excerpt.line, ==, 2);
}

static void test_faults_name_the_line(void)
{
    assert_output("var a\nwrite \"x\"\na = 1 / a", "", "x\n! *“main”, line 3: division by zero");
    assert_output("var a = 16\n\nif 0\nelse if 1 << a\nendif", "", "! *line 4: a shift by more*");
    assert_output("call a\nroutine a\n call a\n quit\nend", "", "! *line 3: calls within calls*");
    assert_output("var a\nif a != 0 and 1 / a\nendif\nwrite \"safe\"", "", "safe\n");
}

static void test_endless_loops_end(void)
{
    assert_output("\nagain:\njump again", "", "! *line 3: the script seems to loop for ever");
    assert_output("again:\nwait 70\njump again", "", "! *line 2: the script seems to loop*");
    assert_output("item a \"a\"\nagain:\ntake a\njump again", "", "! *loop for ever");
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"var coins\ncoisn = 1", "line 2, column 1: *“coisn”. Did you mean “coins”?"},
        {"wirte \"a\"", "line 1, column 1: There is no command “wirte”. Did you mean “write”?"},
        {"var a = 65536", "line 1, column 9: Expected a whole number from 0 to 65535*"},
        {"var a = (1 + 2", "line 1, column 15: Expected “)”, and found the end of the line"},
        {"var a\nif a = 1\nendif", "line 2, column 6: *To compare, write “==”"},
        {"if 1 < 2 < 3\nendif", "line 1, column 10: Join two comparisons*"},
        {"var a = 1 / 0", "line 1, column 13: This is a division by zero"},
        {"var a = 1 >> 16", "line 1, column 14: A shift is by 15 at most"},
        {"write \"žž {b}\"", "line 1, column 12: No “var” declares “b”"},
        {"write \"a", "line 1, column 7: *lacks its closing quote"},
        {"write “a”", "line 1, column 7: *straight quotes*"},
        {"write \"{1\"", "line 1, column 8: This “{” is not closed*"},
        {"write \"a\" slowly", "line 1, column 11: “slowly” does not belong here. Write: write *"},
        {"\n  if 1\nquit", "line 2, column 3: This “if” has no “endif”"},
        {"if 1\nelse\nelse\nendif", "line 3, column 1: This “if” has had its “else” already"},
        {"endif", "line 1, column 1: This “endif” has no “if” before it"},
        {"jump away\nroutine a\naway:\nend", "line 1, column 6: There is no label “away:”*"},
        {"a:\na:", "line 2, column 1: There is already a label “a”"},
        {"var a\nvar a", "line 2, column 5: “a” is already declared, in line 1 of “main”"},
        {"goto Moon", "line 1, column 6: There is no scene “Moon”"},
        {"routine a\nquit", "line 1, column 1: This has no “end”"},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(cases); row++) {
        g_autofree char *output = output_of(cases[row][0], "");
        g_autofree char *pattern = g_strconcat("! script “main”, ", cases[row][1], NULL);
        assert_matches(output, pattern);
        g_assert_null(strchr(output, '\n'));
    }
}

static void test_one_error_hides_no_other(void)
{
    assert_output("var a = )\nif a +\n  b = 1\nelse junk\n  jump c\nendif\nwrite a", "",
                  "! *line 1, *\n*line 2, *\n*line 3, *\n*line 4, *\n*line 5, *\n*line 7, *");
}

static char *repeated(const char *before, const char *open, const char *core, const char *close,
                      int count)
{
    GString *text = g_string_new(before);
    for (int index = 0; index <= 2 * count; index++)
        g_string_append(text, index < count ? open : index == count ? core : close);
    return g_string_free(text, false);
}

static void test_limits(void)
{
    static const char *const nests[][4] = {
        {"var a = ", "0 or 1 and 1 == 1 | 1 ^ 1 & 1 << 1 + 0 * (", "1", ")"},
        {"var a = ", "~", "1", ""},
        {"", "if 1\n", "", "endif\n"},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(nests); row++) {
        const char *const *nest = nests[row];
        g_autofree char *deep = repeated(nest[0], nest[1], nest[2], nest[3], 100);
        g_autofree char *too_deep = repeated(nest[0], nest[1], nest[2], nest[3], 100000);
        assert_output(deep, "", "");
        assert_output(too_deep, "", "! *: This is nested more than 100 deep");
    }
    g_autofree char *chain = repeated("if 0\n", "else if 0\n", "endif", "", 10000);
    assert_output(chain, "", "");
    g_autofree char *text = repeated("write \"", "ж", "\"", "", MAX_TEXT_LENGTH + 1);
    assert_output(text, "", "! *longer than 2000 characters");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/language/the-fixed-example", test_the_fixed_example);
    g_test_add_func("/language/values-wrap", test_values_wrap);
    g_test_add_func("/language/no-word-is-reserved", test_no_word_is_reserved);
    g_test_add_func("/language/texts", test_texts);
    g_test_add_func("/language/routines-and-choices", test_routines_and_choices);
    g_test_add_func("/language/timers", test_timers);
    g_test_add_func("/language/only-main-starts", test_only_main_starts);
    g_test_add_func("/language/faults-name-the-line", test_faults_name_the_line);
    g_test_add_func("/language/endless-loops-end", test_endless_loops_end);
    g_test_add_func("/language/errors", test_errors);
    g_test_add_func("/language/one-error-hides-no-other", test_one_error_hides_no_other);
    g_test_add_func("/language/limits", test_limits);
    return g_test_run();
}
