/* Opening and saving the large project, against json-c alone and against a tenth of it. */
#include "bench.h"
#include "large_project.h"
#include "project/project_file.h"
#include "scratch.h"

static void open_ours(void *path)
{
    g_autoptr(Project) project = project_load(path, NULL);
    g_assert_nonnull(project);
}

static void open_with_json_c(void *path)
{
    g_autoptr(json_object) tree = json_object_from_file(path);
    g_assert_nonnull(tree);
}

static void save_ours(void *project)
{
    g_assert_true(project_save(project, "saved.gravedit", NULL));
}

static void save_with_json_c(void *tree)
{
    const int flags = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_NOSLASHESCAPE;
    g_assert_cmpint(json_object_to_file_ext("saved.json", tree, flags), ==, 0);
}

void bench_project_files(const Bench *bench)
{
    large_project_save(1, "large.gravedit");
    large_project_save(10, "usual.gravedit");
    g_autoptr(Project) large = project_load("large.gravedit", NULL);
    g_autoptr(Project) usual = project_load("usual.gravedit", NULL);
    g_autoptr(json_object) tree = json_object_from_file("large.gravedit");

    const Contender opening = {"ours", open_ours, "large.gravedit"};
    const Contender saving = {"ours", save_ours, large};
    bench_compare_work(bench, "open a large project", 0.67,
                       (Contender[]){opening, {"json-c", open_with_json_c, "large.gravedit"}}, 2);
    bench_compare_work(bench, "save a large project", 0.67,
                       (Contender[]){saving, {"json-c", save_with_json_c, tree}}, 2);
    g_assert_true(scratch_same("saved.gravedit", "large.gravedit"));

    bench_compare_work(bench, "open ten times as much", 0.083,
                       (Contender[]){opening, {"a tenth", open_ours, "usual.gravedit"}}, 2);
    bench_compare_work(bench, "save ten times as much", 0.083,
                       (Contender[]){saving, {"a tenth", save_ours, usual}}, 2);
}
