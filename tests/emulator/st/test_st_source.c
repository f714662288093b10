/* The ST's exports as files: what GNU's assembler makes of them, their tables, and their limits. */
#include "compile/cost.h"
#include "compile/m68k/assembler.h"
#include "formats/import.h"
#include "formats/st_code/st_code.h"
#include "project/project_file.h"
#include "scratch.h"
#include "stage.h"
#include "tool.h"

enum { PRG_HEADER = 28 };

static const Step steps[] = {{1, 8, {3, 0}}, {0, 300, {-2, 1}}, {1, 4, {0, -1}, true}};

static void run(const char *line)
{
    g_autofree char *messages = NULL;
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(line, NULL, &messages, &status, NULL));
    g_assert_cmpstr(messages, ==, "");
    g_assert_cmpint(status, ==, 0);
}

static bool holds_code(GBytes *file, size_t offset, const M68kCode *code)
{
    const void *bytes = g_bytes_get_region(file, 1, offset, code->bytes->len);
    return bytes && memcmp(bytes, code->bytes->data, code->bytes->len) == 0;
}

/* Ours, once it has been seen to equal GNU's. */
static M68kCode *assemble(const char *path)
{
    g_autofree char *line = g_strdup_printf("m68k-linux-gnu-as --mri -m68000 -o gnu.o %s", path);
    run(line);
    scratch_write_text("gnu.ld", "SECTIONS { .text 0 : { *(.text) } bss : { *(bss) } }");
    run("m68k-linux-gnu-ld -T gnu.ld -o gnu.elf gnu.o");
    run("m68k-linux-gnu-objcopy -O binary -j .text gnu.elf gnu.bin");
    g_autoptr(GBytes) gnu = scratch_read("gnu.bin");
    g_autofree char *source = scratch_read_text(path);
    M68kCode *code = m68k_assemble(source);
    g_assert_cmpuint(g_bytes_get_size(gnu), ==, code->bytes->len);
    g_assert_true(holds_code(gnu, 0, code));
    return code;
}

static int word_at(const M68kCode *code, const char *label, int offset)
{
    const uint8_t *bytes = code->bytes->data + m68k_code_symbol(code, label) + offset;
    return (int16_t)(bytes[0] << 8 | bytes[1]);
}

static void check_table(const M68kCode *code)
{
    const char *const entries[] = {"hero_frame1", "hero_frame0", "hero_frame1_flipped"};
    g_assert_cmpint(word_at(code, "hero_bank", 0), ==, 4);
    g_assert_cmpint(word_at(code, "hero_anim", 0), ==, G_N_ELEMENTS(steps));
    for (int step = 0; step < (int)G_N_ELEMENTS(steps); step++) {
        g_assert_cmpint(word_at(code, "hero_anim", 2 + 6 * step), ==, steps[step].ticks);
        g_assert_cmpint(word_at(code, "hero_anim", 4 + 6 * step), ==, 0);
        g_assert_cmpint(word_at(code, "hero_anim", 6 + 6 * step), ==,
                        m68k_code_symbol(code, entries[step]));
        g_assert_cmpint(word_at(code, "hero_moves", 4 * step), ==, steps[step].move.x);
        g_assert_cmpint(word_at(code, "hero_moves", 4 * step + 2), ==, steps[step].move.y);
    }
}

static Project *walker(void)
{
    Project *project = stage_new(24, 30, 3);
    stage_set_steps(project, steps, G_N_ELEMENTS(steps));
    return project;
}

static void check_sources(const Project *project, const char *routine)
{
    g_autoptr(Export) source = stage_export(project, "st-code", "hero.s", routine);
    stage_write(source);
    g_autoptr(M68kCode) library = assemble("hero.s");
    check_table(library);

    settings_set(source->settings, "program", "yes");
    stage_write(source);
    g_autoptr(M68kCode) code = assemble("hero.s");
    g_autoptr(Export) program = stage_export(project, "prg", "hero.prg", routine);
    stage_write(program);
    g_autoptr(GBytes) file = scratch_read("hero.prg");
    g_assert_true(holds_code(file, PRG_HEADER, code));
}

static void test_same_bytes(void)
{
    g_autoptr(Project) project = walker();
    check_sources(project, "loop");
    check_sources(project, "blitter");
    stage_set_bands(project, (Band[]){{10, 20, 3}, {100, 100, -40}}, 2);
    stage_edit(project)->repeat = REPEAT_ONCE;
    check_sources(project, "loop");
    check_sources(project, "blitter");
}

static void test_odd_name(void)
{
    g_autoptr(Project) project = walker();
    asset_set_name(&stage_edit(project)->asset, "3 'žáby' @ \"d0\"\n\trts");
    g_autoptr(Export) export = stage_export(project, "st-code", "hero.s", NULL);
    settings_set(export->settings, "program", "yes");
    stage_write(export);
    m68k_code_free(assemble("hero.s"));
}

static void test_cost_bytes(void)
{
    g_autoptr(Project) project = stage_new(40, 30, 5);
    g_autoptr(GArray) costs = st_code_costs(project_sprite(project, 0), NULL);
    for (guint routine = 0; routine < costs->len; routine++) {
        const Cost cost = g_array_index(costs, Cost, routine);
        g_autoptr(Export) export = stage_export(project, "st-code", "hero.s", cost.routine);
        stage_write(export);
        g_autoptr(M68kCode) code = assemble("hero.s");
        const int64_t routines =
            m68k_code_symbol(code, "hero_anim") - m68k_code_symbol(code, "hero_save");
        const int64_t data = code->bytes->len - m68k_code_symbol(code, "hero_frame0_data");
        const int64_t copies = routine == 0 ? m68k_code_symbol(code, "hero_copies_size") : 0;
        g_assert_cmpint((int64_t)cost.bytes, ==, routines + data + copies);
    }
}

/* ANDing the sheet's mask and ORing its sprite gives what the engine draws. */
static void check_sheet(const Plane *sheet, const M68kCode *code, const char *entry,
                        const Sprite *sprite, bool flipped)
{
    const Point place = {word_at(code, entry, 0), word_at(code, entry, 2)};
    const Point mask = {word_at(code, entry, 4), word_at(code, entry, 6)};
    g_assert_cmpint(place.x % 16 + mask.x % 16, ==, 0);
    g_autoptr(Plane) drawn = plane_new(32, sprite->height, 15);
    Surface surface = plane_surface(drawn);
    const Rect reach = sprite_bounds(sprite, (Point){0, 0}, flipped);
    sprite_draw(&surface, sprite, (Point){-reach.x, -reach.y}, flipped);
    for (int y = 0; y < drawn->height; y++) {
        for (int x = 0; x < drawn->width; x++)
            g_assert_cmpint(plane_row(sheet, mask.y + y)[mask.x + x] |
                                plane_row(sheet, place.y + y)[place.x + x],
                            ==, plane_row(drawn, y)[x]);
    }
}

static void test_bank(void)
{
    g_autoptr(Project) project = walker();
    g_autoptr(Export) export = stage_export(project, "st-bank", "hero.pc1", NULL);
    stage_write(export);
    g_autoptr(M68kCode) code = assemble("hero.s");
    check_table(code);
    g_assert_cmpint(word_at(code, "hero_sizes", 8), ==, 21);

    tool_run("import sheet.gravedit hero.pc1");
    g_autoptr(GBytes) file = scratch_read("sheet.gravedit");
    g_autoptr(Project) imported = project_from_bytes(file, NULL);
    const Plane *sheet = project_sprite(imported, 0)->frames[0].cels[0];
    g_autoptr(Reel) reel = stage_reel(project);
    check_sheet(sheet, code, "hero_frame0", reel->animation.frames[0], false);
    check_sheet(sheet, code, "hero_frame2", reel->animation.frames[2], false);
    check_sheet(sheet, code, "hero_frame1_flipped", reel->animation.frames[1], true);
}

static void check_fails(const Project *project, const char *format, const char *pattern)
{
    g_autoptr(Export) export = stage_export(project, format, "out", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(export_run(export, &error));
    if (!g_pattern_match_simple(pattern, error->message))
        g_error("wanted “%s”, got: %s", pattern, error->message);
}

static void test_limits(void)
{
    g_autoptr(Project) wide = stage_new(321, 4, 1);
    check_fails(wide, "prg", "*“hero” is 321×4 pixels, and the limit is 320×200");
    g_assert_null(st_code_costs(project_sprite(wide, 0), NULL));

    g_autoptr(Project) many = stage_new(200, 150, 16);
    check_fails(many, "prg", "*“hero” takes * bytes, and the limit on an ST with 4 MB is 4030464");
    check_fails(many, "st-bank", "*“hero” need a sheet of 320×4752, and the limit is 320×200");
    g_autoptr(Export) blitted = stage_export(many, "prg", "hero.prg", "blitter");
    stage_write(blitted);
    g_assert_cmpstr(blitted->notes->pdata[0], ==,
                    "the program needs 1024 KB and an Atari STE, or an ST with a blitter");
    g_assert_cmpuint(blitted->notes->len, ==, 2);

    g_autoptr(Project) far = walker();
    stage_edit_sprite(far)->frames[1].anchor.y = -30000;
    check_fails(far, "st-code", "*frame 2 of “hero” has its anchor 30000 pixels away*");
}

static void test_other_rate(void)
{
    g_autoptr(Project) project = walker();
    stage_edit_sprite(project)->target = TARGET_FREE;
    stage_edit(project)->rate = RATE_100;
    g_autoptr(Export) export = stage_export(project, "st-code", "hero.s", NULL);
    stage_write(export);
    g_autoptr(M68kCode) code = assemble("hero.s");
    g_assert_cmpint(word_at(code, "hero_anim", 2), ==, steps[0].ticks / 2);

    stage_edit(project)->steps[1].ticks = 7;
    check_fails(project, "st-code", "*step 2 of “hero” lasts 3.50 fiftieths*");
}

static void test_gravtool(void)
{
    g_autoptr(Project) project = walker();
    g_autoptr(Export) export = stage_export(project, "st-bank", "sheet.pc1", NULL);
    stage_write(export);
    tool_run(
        "convert sheet.pc1 WALK.PRG --frame 32x30 --count 2 --transparent 0 --routine blitter");
    tool_run("convert sheet.pc1 walk.s --frame 32x30 --count 2");
    m68k_code_free(assemble("walk.s"));
    tool_fails("convert sheet.pc1 walk.prg --routine compiled", 2, "loop");
    tool_fails("convert sheet.pc1 walk.s --format st-bank", 2, "ends in .pc1");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/st/source/same-bytes", test_same_bytes);
    scratch_add_test("/st/source/odd-name", test_odd_name);
    scratch_add_test("/st/source/cost-bytes", test_cost_bytes);
    scratch_add_test("/st/source/bank", test_bank);
    scratch_add_test("/st/source/limits", test_limits);
    scratch_add_test("/st/source/other-rate", test_other_rate);
    scratch_add_test("/st/source/gravtool", test_gravtool);
    return scratch_run();
}
