/* What is done with a project once it has been read. */
#include "analysis/check.h"
#include "engine/base/random.h"
#include "formats/export.h"
#include "project/project_file.h"
#include "targets.h"

static int choose_number(const Option *option, Random *random)
{
    if (random_below(random, 8) == 0)
        return random_below(random, 2) ? option->low : option->high;
    const int modest = random_below(random, 40);
    return CLAMP(modest, option->low, option->high);
}

static char *choose_value(const Option *option, Random *random)
{
    const int first = choose_number(option, random);
    const int second = choose_number(option, random);
    int count = 0;
    switch (option->type) {
    case OPTION_FLAG:
        return g_strdup("yes");
    case OPTION_NUMBER:
        return g_strdup_printf("%d", first);
    case OPTION_POINT:
        return g_strdup_printf("%d,%d", first, second);
    case OPTION_SIZE:
        return g_strdup_printf("%dx%d", first, second);
    case OPTION_CHOICE:
        while (option->choices[count].word)
            count++;
        return g_strdup(option->choices[random_below(random, count)].word);
    case OPTION_TEXT:
        break;
    }
    return g_strdup("1,2+8,2-1");
}

void fuzz_choose_settings(Settings *settings, const Option *const *options, uint64_t choice)
{
    Random random = {choice};
    for (; options && *options; options++) {
        g_autofree char *value = choose_value(*options, &random);
        if (random_below(&random, 4) == 0)
            settings_set(settings, (*options)->name, value);
    }
}

static void assert_survives_saving(const Project *project)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = project_to_bytes(project);
    g_autoptr(Project) loaded = project_from_bytes(saved, &error);
    g_assert_no_error(error);
    g_assert_true(project_equal(loaded, project));
}

static void show_assets(const Project *project)
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        const AssetClass *class = asset_class(kind);
        for (int position = 0; position < project_count(project, kind); position++) {
            const Asset *asset = project_nth(project, kind, position);
            g_free(class->summarise(asset));
            Rendering *thumbnail = class->render ? class->render(asset, project, 48, 30) : NULL;
            g_clear_pointer(&thumbnail, rendering_free);
        }
    }
}

static void fix_a_problem(const Project *project, Random *random)
{
    g_autoptr(GPtrArray) problems = problems_find(project);
    if (problems->len == 0)
        return;
    const Problem *problem = problems->pdata[random_below(random, (int)problems->len)];
    g_free(problem_where(problem, project));
    if (problem->check->fix) {
        g_autoptr(Project) fixed = project_copy(project);
        problem->check->fix(fixed, problem);
        assert_survives_saving(fixed);
    }
}

static void export_an_asset(const Project *project, Random *random)
{
    const Format *format = formats[random_below(random, (int)g_strv_length((char **)formats))];
    const AssetKind kind = (AssetKind)random_below(random, ASSET_KIND_COUNT);
    const Asset *asset =
        project_nth(project, kind, random_below(random, project_count(project, kind)));
    if (!asset || !format->write || !(format->kinds & KIND_BIT(kind)))
        return;
    g_autofree char *path = g_strconcat("out", format->endings[0], NULL);
    g_autoptr(Export) export = export_new(project, path, format, asset->id);
    fuzz_choose_settings(export->settings, format->export_options, random_next(random));
    export_run(export, NULL);
}

void fuzz_use_project(const Project *project, uint64_t choice)
{
    enum { EXPORT_TRIES = 12 }; /* most formats cannot hold a given asset */
    Random random = {choice};
    show_assets(project);
    assert_survives_saving(project);
    fix_a_problem(project, &random);
    for (int attempt = 0; attempt < EXPORT_TRIES; attempt++)
        export_an_asset(project, &random);
}
