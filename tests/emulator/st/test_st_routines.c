/* st-code's routines, called as a game would call them: screen memory, and the cycles they take. */
#include "compile/cost.h"
#include "compile/m68k/st_routines.h"
#include "formats/picture/atari/screen.h"
#include "formats/st_code/prg.h"
#include "formats/st_code/st_code.h"
#include "hatari.h"
#include "scratch.h"
#include "stage.h"

enum { SHIFTS = 16, PLACES = 11, SCREENS_AT = 0x100000, CALL_CYCLES = 20 };

typedef struct {
    StRoutine routine;
    int width, height;
    bool has_strays;
} Case;

static const char *const routine_ids[] = {"loop", "blitter"};

/* It saves and draws at each of `places`, each time into a buffer of its own, and then restores
 * them all from the last to the first. */
static const char driver[] = "\tmovea.l\t#stack,sp\n"
                             "\tclr.l\t-(sp)\n"
                             "\tmove.w\t#$20,-(sp)\n"
                             "\ttrap\t#1\n"
                             "\tmove.w\t#$2700,sr\n"
                             "begun:\n"
                             "\tifeq\thero_blits\n"
                             "\tmovea.l\t#$280000,a0\n"
                             "\tbsr.w\thero_preshift\n"
                             "\tendc\n"
                             "\tclr.l\t-(sp)\n"
                             "\tmovea.l\t#$180000,a2\n"
                             "\tmovea.l\t#places,a3\n"
                             "next:\tmovem.l\t(a3)+,d0/d1/a0/a1\n"
                             "\tmovem.l\ta2/a3,-(sp)\n"
                             "\tbsr.w\thero_save\n"
                             "call:\tbsr.w\thero_draw\n"
                             "back:\tmovem.l\t(sp)+,a2/a3\n"
                             "\tmove.l\ta2,-(sp)\n"
                             "\tadda.l\t#hero_save_size,a2\n"
                             "\tcmpa.l\t#places_end,a3\n"
                             "\tbne.s\tnext\n"
                             "drawn:\tnop\n"
                             "undo:\tmovea.l\t(sp)+,a2\n"
                             "\tbsr.w\thero_restore\n"
                             "\ttst.l\t(sp)\n"
                             "\tbne.s\tundo\n"
                             "undone:\tclr.w\t-(sp)\n"
                             "\ttrap\t#1\n";

/* The first is in the middle. The rest cross each edge and corner, or lie beyond the edges. */
static Point corner_of(const Case *test, int shift, int place)
{
    const int left = shift - 16 * st_groups(test->width) + place % 2 * 16 * (test->width > 32);
    const int right = 304 + shift;
    const int top = -test->height / 2;
    const int bottom = 199 - test->height / 2;
    const Point corners[PLACES] = {
        {128 + shift, 70},     {left, top}, {left, 70},         {left, bottom},
        {right, top},          {right, 70}, {right, bottom},    {128 + shift, top},
        {128 + shift, bottom}, {-400, 70},  {128, 200 + shift},
    };
    return corners[place];
}

static void put_screen(GByteArray *out, const Surface *screen)
{
    for (int y = 0; y < screen->height; y++)
        st_write_row(out, ST_PLANES, screen->width, surface_row(screen, y));
}

/* Adds the table of places to the source, and returns the screens that the engine makes of them.
 * There is a screen for each shift. */
static GBytes *plan_places(const Case *test, const Animation *animation, GString *source)
{
    GByteArray *screens = g_byte_array_new();
    g_string_append(source, "places:\n");
    for (int shift = 0; shift < SHIFTS; shift++) {
        g_autoptr(Plane) plane = plane_from_pixels(320, 200, animation->backdrop.pixels);
        Surface screen = plane_surface(plane);
        for (int place = 0; place < PLACES; place++) {
            const Step step = animation->steps[place % animation->step_count];
            const Sprite *sprite = animation->frames[step.frame];
            const Rect reach = sprite_bounds(sprite, (Point){0, 0}, step.flipped);
            const Point corner = corner_of(test, shift, place);
            const Point at = {corner.x - reach.x, corner.y - reach.y};
            sprite_draw(&screen, sprite, at, step.flipped);
            g_autofree char *entry = st_entry_name(step.frame, step.flipped);
            g_string_append_printf(source, "\tdc.l\t%d,%d,hero_%s,%d\n", at.x, at.y, entry,
                                   SCREENS_AT + shift * ST_SCREEN_BYTES);
        }
        put_screen(screens, &screen);
    }
    g_string_append(source, "places_end:\n\tsection\tbss\n\tds.b\t2048\nstack:\n");
    return g_byte_array_free_to_bytes(screens);
}

static char *run_driver(const Case *test, const M68kCode *code, const Surface *backdrop)
{
    g_autoptr(GBytes) program = prg_from_code(code);
    scratch_write("DRIVER.PRG", program);
    GByteArray *screens = g_byte_array_new();
    for (int shift = 0; shift < SHIFTS; shift++)
        put_screen(screens, backdrop);
    g_autoptr(GBytes) clean = g_byte_array_free_to_bytes(screens);
    scratch_write("clean.bin", clean);

    g_autoptr(GString) script = g_string_new(NULL);
    hatari_at(script, code, "begun", "loadbin clean.bin $100000");
    hatari_at(script, code, "call", "evaluate CycleCounter");
    hatari_at(script, code, "back", "evaluate CycleCounter");
    hatari_at(script, code, "drawn", "savebin drawn.bin $100000 512000");
    hatari_at(script, code, "undone", "savebin undone.bin $100000 512000");
    const char *machine =
        test->routine == ST_ROUTINE_LOOP ? "--machine st --memsize 4" : "--machine ste --memsize 4";
    return hatari_run(machine, "DRIVER.PRG", script, 1000);
}

/* The counter was printed before and after each draw, as "#123 (dec)". */
static void check_cycles(const Case *test, const Project *project, const Sprite *sprite,
                         const char *log)
{
    g_auto(GStrv) parts = g_strsplit(log, "(bin), #", -1);
    g_assert_cmpuint(g_strv_length(parts), ==, 1 + 2 * SHIFTS * PLACES);
    int64_t slowest = 0;
    for (int shift = 0; shift < SHIFTS; shift++) {
        char **counts = parts + 1 + 2 * shift * PLACES;
        const int64_t cycles = g_ascii_strtoll(counts[1], NULL, 10) -
                               g_ascii_strtoll(counts[0], NULL, 10) - CALL_CYCLES;
        g_assert_cmpint(cycles, ==, st_draw_cycles(test->routine, sprite, shift));
        slowest = MAX(slowest, cycles);
    }
    g_autoptr(GArray) costs = st_code_costs(project_sprite(project, 0), NULL);
    const Cost cost = g_array_index(costs, Cost, test->routine);
    g_assert_cmpstr(cost.routine, ==, routine_ids[test->routine]);
    g_assert_cmpint(cost.cycles, ==, slowest);
    g_test_message("%dx%d, %s: %d cycles, %zu bytes", test->width, test->height, cost.routine,
                   cost.cycles, cost.bytes);
}

/* With no regard for the pixels, so that some are ORed onto the background. */
static void paint_masks(SpriteAsset *sprite)
{
    sprite->mask.mode = MASK_PAINTED;
    for (Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count; frame++) {
        Plane *mask = plane_new(frame->width, frame->height, MASK_SOLID);
        for (size_t at = 0; at < plane_size(mask); at += 7)
            mask->pixels[at] = MASK_CLEAR;
        frame->mask = mask;
    }
}

static void test_draw(const void *data)
{
    const Case *test = data;
    scratch_enter();
    g_autoptr(Project) project = stage_new(test->width, test->height, 2);
    if (test->has_strays)
        paint_masks(stage_edit_sprite(project));
    stage_set_steps(project, (Step[]){{0, 1}, {1, 1}, {0, 1, .flipped = true}}, 3);
    g_autoptr(Reel) reel = stage_reel(project);
    g_autoptr(Export) export =
        stage_export(project, "st-code", "hero.s", routine_ids[test->routine]);
    stage_write(export);

    g_autofree char *library = scratch_read_text("hero.s");
    g_autoptr(GString) source = g_string_new("\tjmp\tstart\n");
    g_string_append_printf(source, "%sstart:\n%s", library, driver);
    g_autoptr(GBytes) wanted = plan_places(test, &reel->animation, source);
    scratch_write("wanted.bin", wanted);
    g_autoptr(M68kCode) code = m68k_assemble(source->str);
    g_autofree char *log = run_driver(test, code, &reel->animation.backdrop);

    g_assert_true(scratch_same("drawn.bin", "wanted.bin"));
    g_assert_true(scratch_same("undone.bin", "clean.bin"));
    check_cycles(test, project, reel->animation.frames[0], log);
}

int main(int argc, char **argv)
{
    static const Case cases[] = {
        {ST_ROUTINE_LOOP, 5, 3},    {ST_ROUTINE_LOOP, 32, 52},    {ST_ROUTINE_LOOP, 75, 9, true},
        {ST_ROUTINE_BLITTER, 5, 3}, {ST_ROUTINE_BLITTER, 32, 52}, {ST_ROUTINE_BLITTER, 75, 9, true},
    };
    scratch_init(&argc, &argv);
    for (const Case *test = cases; test < cases + G_N_ELEMENTS(cases); test++) {
        g_autofree char *path = g_strdup_printf("/st/routines/%s/%dx%d", routine_ids[test->routine],
                                                test->width, test->height);
        g_test_add_data_func(path, test, test_draw);
    }
    return scratch_run();
}
