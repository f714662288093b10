#include "project/project_file.h"
#include "scratch.h"
#include "tool.h"

static bool git(const char *arguments)
{
    g_autofree char *line =
        g_strconcat("git -c user.name=Test -c user.email=test@example.org ", arguments, NULL);
    g_autofree char *output = NULL;
    g_autofree char *messages = NULL;
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(line, &output, &messages, &status, NULL));
    return status == 0;
}

/* Commits `change` on a branch and on the trunk, and merges them. */
static bool merge_branches(void (*change)(const char *side))
{
    g_autofree char *program = g_shell_quote(g_getenv("GRAVTOOL"));
    g_autofree char *driver = g_strconcat(program, " merge %O %A %B", NULL);
    g_autofree char *quoted = g_shell_quote(driver);
    g_autofree char *configure = g_strconcat("config merge.gravedit.driver ", quoted, NULL);
    tool_run("new p.gravedit");
    scratch_write_text(".gitattributes", "*.gravedit merge=gravedit\n");
    g_assert_true(git("init -b trunk") && git(configure) && git("add .") && git("commit -m base"));
    g_assert_true(git("checkout -b branch"));
    change("Theirs");
    g_assert_true(git("commit -am theirs") && git("checkout trunk"));
    change("Ours");
    g_assert_true(git("commit -am ours"));
    return git("merge branch -m merged");
}

static void assert_titles(const char *expected)
{
    g_autoptr(Project) project = project_load("p.gravedit", NULL);
    g_autoptr(GString) titles = g_string_new(NULL);
    for (int position = 0; position < project_count(project, ASSET_ROOM); position++)
        g_string_append_printf(titles, "%s;", project_nth(project, ASSET_ROOM, position)->name);
    g_assert_cmpstr(titles->str, ==, expected);
}

static void add_room(const char *side)
{
    g_autofree char *text = g_strconcat("title: ", side, NULL);
    scratch_write_text("new.room", text);
    tool_run("import p.gravedit new.room");
    tool_run("convert p.gravedit rooms.dat --remember");
}

static void test_each_branch_adds_a_room(void)
{
    g_assert_true(merge_branches(add_room));
    assert_titles("First Room;Ours;Theirs;");
}

static void rename_room(const char *side)
{
    g_autoptr(Project) project = project_load("p.gravedit", NULL);
    asset_set_name(project_edit(project, project_nth(project, ASSET_ROOM, 0)->id), side);
    g_assert_true(project_save(project, "p.gravedit", NULL));
}

static void test_conflict_keeps_both(void)
{
    g_assert_false(merge_branches(rename_room));
    assert_titles("Ours;Theirs (theirs);");
}

static void test_conflict_names_the_asset(void)
{
    tool_run("new p.gravedit");
    tool_run("convert p.gravedit base.gravedit");
    rename_room("Theirs");
    tool_run("convert p.gravedit theirs.gravedit");
    rename_room("Ours");
    tool_fails("merge base.gravedit p.gravedit theirs.gravedit", 1, "room “Ours”: both sides");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/merge/each-adds-a-room", test_each_branch_adds_a_room);
    scratch_add_test("/merge/conflict-keeps-both", test_conflict_keeps_both);
    scratch_add_test("/merge/conflict-names-the-asset", test_conflict_names_the_asset);
    return scratch_run();
}
