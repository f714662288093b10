/* Other locales, and names that mean something to a shell, an assembler or a compiler. */
#include <unistd.h>

#include "formats/export.h"
#include "project/project_file.h"
#include "project/references.h"
#include "scratch.h"
#include "tool.h"

static char *fixture;

static void run(const char *command)
{
    int status = -1;
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    if (status != 0)
        g_error("this failed: %s", command);
}

static const char *const products[] = {"a.room", "a.dat", "a.gpl", "a.c", "a.s", "facts.json"};

static void make_products(const char *folder)
{
    g_autoptr(GBytes) project = scratch_read(fixture);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0777), ==, 0);
    g_assert_cmpint(chdir(folder), ==, 0);
    scratch_write("in.gravedit", project);
    tool_run("convert in.gravedit a.room");
    tool_run("convert a.room a.dat");
    tool_run("convert in.gravedit a.gpl --asset saucer");
    tool_run("convert in.gravedit a.c --format anim-table --asset hover");
    tool_run("convert in.gravedit a.s --format st-masked --asset saucer");
    g_autofree char *facts = tool_output("info in.gravedit --json", 0);
    scratch_write_text("facts.json", facts);
    tool_run("convert in.gravedit again.gravedit");
    g_assert_true(scratch_same("in.gravedit", "again.gravedit"));
    g_assert_cmpint(chdir(".."), ==, 0);
}

static void test_locale(const void *name)
{
    scratch_enter();
    make_products("plain");
    g_autofree char *here = g_get_current_dir();
    g_autofree char *build = g_strdup_printf("localedef -f UTF-8 -i %s ./abroad", (char *)name);
    run(build);
    g_setenv("LOCPATH", here, true);
    g_setenv("LSAN_OPTIONS", "detect_leaks=0", true); /* the C library leaks its copies of that */
    g_setenv("LC_ALL", "abroad", true);
    make_products("local");
    /* What is said to the user has a decimal comma, which shows that the locale is in force. */
    g_autofree char *said = tool_output("info local/in.gravedit", 0);
    g_assert_true(g_regex_match_simple("\\d,\\d\\d s", said, 0, 0));
    g_setenv("LC_ALL", "C.UTF-8", true);
    g_unsetenv("LOCPATH");
    g_unsetenv("LSAN_OPTIONS");

    for (size_t index = 0; index < G_N_ELEMENTS(products); index++) {
        g_autofree char *plain = g_build_filename("plain", products[index], NULL);
        g_autofree char *local = g_build_filename("local", products[index], NULL);
        if (!scratch_same(plain, local))
            g_error("%s depends on the locale", products[index]);
    }
}

static void test_odd_paths(void)
{
    static const char *const stems[] = {"a b 'c' \"d\"", "Žluťoučký 雪 כן", "$(x) %s\n*;",
                                        "\xFF\xFE"};
    g_autofree char *picture =
        g_test_build_filename(G_TEST_DIST, "fixtures", "pictures", "vga.pcx", NULL);
    g_autoptr(GBytes) bytes = scratch_read(picture);
    for (size_t index = 0; index < G_N_ELEMENTS(stems); index++) {
        g_assert_cmpint(g_mkdir_with_parents(stems[index], 0777), ==, 0);
        g_autofree char *stem = g_build_filename(stems[index], stems[index], NULL);
        g_autofree char *source = g_strconcat(stem, ".PCX", NULL);
        scratch_write(source, bytes);
        g_autofree char *quoted = g_shell_quote(stem);
        g_autofree char *import = g_strdup_printf("import %s.gravedit %s.PCX", quoted, quoted);
        tool_run(import);
        g_autofree char *convert = g_strdup_printf("convert %s.gravedit %s.png", quoted, quoted);
        tool_run(convert);
        g_autofree char *result = g_strconcat(stem, ".png", NULL);
        g_assert_true(scratch_exists(result));
    }
}

static Project *project_of_odd_names(void)
{
    Project *project = project_load(fixture, NULL);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        for (int position = 0; kind != ASSET_EXPORT && position < project_count(project, kind);
             position++) {
            g_autofree char *name =
                g_strdup_printf("%d */ \"'雪\n\tbad,,\r#error ?\?/ \\", position);
            g_assert_true(project_rename(project, project_nth(project, kind, position)->id, name));
        }
    }
    return project;
}

static bool exports_as(const Project *project, const Format *format, const Asset *asset,
                       const char *path)
{
    g_autoptr(Export) export = export_new(project, path, format, asset->id);
    return (format->kinds & KIND_BIT(asset->kind)) && export_run(export, NULL) &&
           export_write(export, NULL, NULL);
}

static void test_names_in_source(void)
{
    static const struct {
        const char *ending, *command;
    } tools[] = {
        {".c", "cc -std=c99 -Werror -Wall -fsyntax-only out.c"},
        {".asm", "pasmo out.asm out.bin"},
        {".s", "m68k-linux-gnu-as --mri -m68000 out.s -o out.o"},
    };
    g_autoptr(Project) project = project_of_odd_names();
    for (size_t tool = 0; tool < G_N_ELEMENTS(tools); tool++) {
        g_autofree char *path = g_strconcat("out", tools[tool].ending, NULL);
        int built = 0;
        for (const Format *const *format = formats; *format; format++) {
            if (!(*format)->write || !g_strv_contains((*format)->endings, tools[tool].ending))
                continue;
            for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
                for (int position = 0; position < project_count(project, kind); position++) {
                    if (!exports_as(project, *format, project_nth(project, kind, position), path))
                        continue;
                    g_test_message("%s as %s", (*format)->id, path);
                    run(tools[tool].command);
                    built++;
                }
            }
        }
        g_assert_cmpint(built, >=, 10);
    }
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    fixture = g_test_build_filename(G_TEST_DIST, "fixtures", "versions", "1.gravedit", NULL);
    g_test_add_data_func("/abroad/german", "de_DE", test_locale);
    g_test_add_data_func("/abroad/czech", "cs_CZ", test_locale);
    g_test_add_data_func("/abroad/russian", "ru_RU", test_locale);
    scratch_add_test("/abroad/odd-paths", test_odd_paths);
    scratch_add_test("/abroad/names-in-source", test_names_in_source);
    return scratch_run();
}
