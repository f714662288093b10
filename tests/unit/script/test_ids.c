/* Ids, and the saved games and renames that depend on them. */
#include "analysis/check.h"
#include "compile/script/refactor.h"
#include "project/merge.h"
#include "project/project_file.h"
#include "project/references.h"
#include "village.h"

static const char *main_text(const Project *project)
{
    return project_main_script(project)->text;
}

static void revise(Project *project, const char *name, const char *text)
{
    set_script(project, name, text);
    project_settle_ids(project);
}

static ScriptId id_of(const Project *project, const char *key)
{
    g_autoptr(Ledger) ledger = ledger_open(project);
    g_assert_true(ledger_has(ledger, key));
    return ledger_id(ledger, key);
}

static void rename_variable(Project *project, const char *old_name, const char *name)
{
    g_autoptr(Project) before = project_copy(project);
    g_autoptr(Compilation) compilation = scripts_compile(before);
    const int offset = (int)(strstr(main_text(project), old_name) - main_text(project));
    const Entity *entity =
        compilation_declared_at(compilation, project_main_script(project)->asset.id, offset);
    g_assert_false(project_rename_declared(project, compilation, entity, "1st", NULL));
    g_assert_true(project_rename_declared(project, compilation, entity, name, NULL));
}

static void test_old_saves_load(void)
{
    g_autoptr(Project) project = project_new();
    g_auto(Run) run = {0};
    revise(project, "main", "var gold = 1\nvar keys = 2\nvar gone = 3\nsavegame");
    run_project(&run, project, "");

    revise(project, "main",
           "var fresh = 9\nvar keys\nvar gold\nloadgame\nwrite \"{gold} {keys} {fresh} gold\"");
    g_assert_cmpstr(run_project(&run, project, ""), ==, "1 2 9 gold\n");
    rename_variable(project, "gold", "coins");
    assert_matches(main_text(project), "*var coins\n*\"{coins} {keys} {fresh} gold\"");
    g_assert_cmpstr(run_project(&run, project, ""), ==, "1 2 9 gold\n");

    /* The old name is free again, for another variable. */
    revise(
        project, "main",
        "var gold = 7\nvar bunch was keys\nvar coins\nloadgame\nwrite \"{gold} {bunch} {coins}\"");
    g_assert_cmpstr(run_project(&run, project, ""), ==, "7 2 1\n");
    revise(project, "main", "var bunch\nvar gone\nloadgame\nwrite \"{bunch} {gone}\"");
    g_assert_cmpstr(run_project(&run, project, ""), ==, "2 3\n");
}

/* The first name of "v0", "v1"… that draws the same id as an earlier one. */
static void find_rivals(char **first, char **second)
{
    g_autoptr(Project) empty = project_new();
    g_autoptr(Ledger) together = ledger_open(empty);
    g_autofree int *owners = g_new0(int, SCRIPT_ID_COUNT);
    for (int number = 1;; number++) {
        g_autofree char *key = g_strdup_printf("variable v%d", number);
        g_autoptr(Ledger) alone = ledger_open(empty);
        const ScriptId id = ledger_id(alone, key);
        if (ledger_id(together, key) != id) {
            *first = g_strdup_printf("v%d", owners[id]);
            *second = g_strdup_printf("v%d", number);
            return;
        }
        owners[id] = number;
    }
}

static Project *branch_with(const Project *base, const char *script, const char *variable)
{
    Project *branch = project_copy(base);
    g_autofree char *text = g_strconcat("var ", variable, NULL);
    revise(branch, script, text);
    return branch;
}

static void test_collisions_are_repaired(void)
{
    g_autofree char *first = NULL;
    g_autofree char *second = NULL;
    find_rivals(&first, &second);
    g_autofree char *first_key = declared_key(SYMBOL_VARIABLE, first);
    g_autofree char *second_key = declared_key(SYMBOL_VARIABLE, second);
    g_autoptr(Project) base = project_of_script("");
    g_autoptr(Project) ours = branch_with(base, "ours", second);
    g_autoptr(Project) theirs = branch_with(base, "theirs", first);
    g_assert_cmpint(id_of(ours, second_key), ==, id_of(theirs, first_key));

    g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Project) merged = project_merge(base, ours, theirs, conflicts);
    g_assert_cmpint(conflicts->len, ==, 0);
    g_autoptr(GPtrArray) problems = problems_find(merged);
    g_assert_cmpint(problems->len, ==, 1);
    const Problem *problem = problems->pdata[0];
    g_assert_cmpstr(problem->check->id, ==, "id-collision");
    problem->check->fix(merged, problem);

    g_autoptr(GBytes) bytes = project_to_bytes(merged);
    g_autoptr(Project) reread = project_from_bytes(bytes, NULL);
    g_autoptr(GPtrArray) left = problems_find(reread);
    g_assert_cmpint(left->len, ==, 0);
    g_assert_cmpint(id_of(reread, second_key), ==, id_of(ours, second_key));
    g_assert_cmpint(id_of(reread, first_key), !=, id_of(reread, second_key));

    /* A deleted variable's id is not given out again. */
    revise(ours, "ours", "");
    g_autoptr(Project) later = branch_with(ours, "ours", first);
    g_assert_cmpint(id_of(later, first_key), !=, id_of(ours, second_key));
}

static void test_renames_are_followed(void)
{
    g_autoptr(Project) before =
        village_new("on click Yard.key # Yard\n  hide key\n  loadpicture key palette night\n"
                    "  playsound beep\n  goto \"Old Hut\" at door\n  say \"key\"\nend");
    project_settle_ids(before);
    g_auto(Run) run = {0};
    run_project(&run, before, "click Yard.key\nclick \"Old Hut\".door\nsave");

    g_autoptr(Project) project = project_copy(before);
    const AssetId yard = project_scene(project, 0)->asset.id;
    project_rename(project, yard, "The \"Yard\"");
    project_rename(project, project_scene(project, 1)->asset.id, "Hut");
    project_rename(project, project_find_name(project, ASSET_SPRITE, "key")->id, "icon");
    project_rename(project, project_find_name(project, ASSET_PALETTE, "night")->id, "dusk");
    project_rename(project, project_sound(project, 0)->asset.id, "bell");
    region_set_name(&((SceneAsset *)project_edit(project, yard))->hotspots[2], "klíč");
    project_follow_edit(project, before, before);
    g_assert_cmpstr(
        main_text(project), ==,
        "on click \"The \\\"Yard\\\"\".klíč # Yard\n  hide klíč\n  loadpicture icon palette dusk\n"
        "  playsound bell\n  goto Hut at door\n  say \"key\"\nend");
    g_assert_cmpstr(run_project(&run, project, "load"), ==, "");
    g_assert_true(run.story->visit.location.actors[ACTOR_FIRST_PROP].hidden);
}

/* On its way from “chest” to “doorway”, the name is for a moment another hotspot's. */
static void test_typing_leaves_no_trace(void)
{
    g_autoptr(Project) start = village_new("hide \"Old Hut\".chest\nshow \"Old Hut\".door");
    project_settle_ids(start);
    g_autoptr(Project) before = project_copy(start);
    for (const char *const *name = (const char *[]){"doo", "door", "doorway", NULL}; *name;
         name++) {
        Project *project = project_copy(before);
        SceneAsset *hut = project_edit(project, project_scene(project, 1)->asset.id);
        region_set_name(&hut->hotspots[2], *name);
        project_follow_edit(project, before, start);
        project_unref(before);
        before = project;
    }
    g_assert_cmpstr(main_text(before), ==, "hide \"Old Hut\".doorway\nshow \"Old Hut\".door");
    g_autoptr(GBytes) bytes = project_to_bytes(before);
    g_assert_null(
        g_strstr_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), " doo\""));
}

static void test_handlers_are_found_or_added(void)
{
    g_autoptr(Project) project = village_new("hide Yard.door\non \"Take\" Yard.key\nend");
    const AssetId yard = project_scene(project, 0)->asset.id;
    g_assert_cmpint(project_find_or_add_handler(project, yard, 2).line, ==, 2);
    g_assert_cmpint(project_find_or_add_handler(project, yard, 1).line, ==, 6);
    assert_matches(main_text(project), "*\nend\n\non click Yard.door\n  \nend\n");
    g_assert_cmpint(project_find_or_add_handler(project, yard, 1).line, ==, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ids/old-saves-load", test_old_saves_load);
    g_test_add_func("/ids/collisions-are-repaired", test_collisions_are_repaired);
    g_test_add_func("/ids/renames-are-followed", test_renames_are_followed);
    g_test_add_func("/ids/typing-leaves-no-trace", test_typing_leaves_no_trace);
    g_test_add_func("/ids/handlers-are-found-or-added", test_handlers_are_found_or_added);
    return g_test_run();
}
