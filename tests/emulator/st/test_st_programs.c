/* Exported programs. What the video chip shows is compared with the engine's preview, VBL by VBL,
 * so a wrong rate, a torn picture or a late split fails as a wrong pixel does. */
#include <stdio.h>

#include "formats/picture/png_codec.h"
#include "hatari.h"
#include "project/templates.h"
#include "scratch.h"
#include "stage.h"

#define ST "--machine st --memsize 0"
#define STE "--machine ste --memsize 1"
#define ONCE ":once :trace :quiet :file"

/* Writes HERO.PRG, and returns its code for the sake of the labels. */
static M68kCode *write_program(const Project *project, const char *routine)
{
    g_autoptr(Export) program = stage_export(project, "prg", "HERO.PRG", routine);
    stage_write(program);
    g_autoptr(Export) source = stage_export(project, "st-code", "hero.s", routine);
    settings_set(source->settings, "program", "yes");
    stage_write(source);
    g_autofree char *text = scratch_read_text("hero.s");
    return m68k_assemble(text);
}

/* Takes a screenshot at so many VBLs, from the first that shows a whole picture of the figure. */
static void film(const Project *project, const char *routine, const char *machine, int count)
{
    g_autoptr(M68kCode) code = write_program(project, routine);
    /* Each of these files sets the breakpoint that runs the next. */
    for (int number = 0; number <= count; number++) {
        g_autofree char *path = g_strdup_printf("vbl%d.ini", number);
        g_autoptr(GString) commands = g_string_new(NULL);
        if (number > 0)
            g_string_printf(commands, "screenshot shot%d.png\n", number - 1);
        if (number < count)
            g_string_append_printf(commands, "b VBL > \"VBL\" " ONCE " vbl%d.ini\n", number + 1);
        else
            g_string_append(commands, "quit 0\n");
        scratch_write_text(path, commands->str);
    }
    g_autoptr(GString) script = g_string_new(NULL);
    g_string_printf(script, "b pc = $%x " ONCE " vbl0.ini\n",
                    HATARI_TEXT + (int)m68k_code_symbol(code, "hero_catch_up"));
    g_free(hatari_run(machine, "HERO.PRG", script, 1000));
}

static Picture *read_shot(int number)
{
    g_autofree char *path = g_strdup_printf("shot%d.png", number);
    g_autoptr(GBytes) bytes = scratch_read(path);
    Picture *shot = picture_new();
    g_assert_true(png_decode(bytes, shot, NULL));
    g_assert_cmpint(picture_frame(shot, 0)->width, ==, 320);
    g_assert_cmpint(picture_frame(shot, 0)->height, ==, 200);
    return shot;
}

/* The first pixel that differs, or -1. Hatari's white is a little darker than ours. */
static int difference(const Picture *shot, const Reel *reel, int tick)
{
    g_autoptr(Rendering) preview = reel_render(reel, tick);
    const int unseen = 8 - target_limits(reel->sprite->target)->channel_bits;
    for (int at = 0; at < 320 * 200; at++) {
        const Rgba seen = picture_frame(shot, 0)->colours[at];
        const Rgb wanted = reel->palette.colours[preview->surface.pixels[at]];
        if (((seen.red ^ wanted.red) | (seen.green ^ wanted.green) | (seen.blue ^ wanted.blue)) >>
            unseen)
            return at;
    }
    return -1;
}

static void check_play(const Project *project, const char *routine, const char *machine, int ticks)
{
    film(project, routine, machine, ticks);
    g_autoptr(Reel) reel = stage_reel(project);
    for (int tick = 0; tick < ticks; tick++) {
        g_autoptr(Picture) shot = read_shot(tick);
        const int at = difference(shot, reel, tick);
        if (at >= 0)
            g_error("tick %d differs at %d,%d", tick, at % 320, at / 320);
    }
}

/* It leaves by the right and the bottom, and comes back by the left and the top. */
static Project *runner(void)
{
    static const Step steps[] = {
        {0, 1, {37, 20}}, {1, 2, {-6, 3}}, {2, 1, {41, 25}, true}, {1, 1, {17, -2}, true}};
    Project *project = stage_new(32, 52, 4);
    stage_set_steps(project, steps, G_N_ELEMENTS(steps));
    return project;
}

static void test_still(void)
{
    g_autoptr(Project) project = runner();
    check_play(project, "loop", ST, 30);
}

static void test_still_blitter(void)
{
    static const Step steps[] = {{0, 1, {-70, -45}}, {1, 2, {-33, -20}}, {0, 1, {-9, -1}, true}};
    g_autoptr(Project) project = stage_new(48, 40, 2);
    stage_set_steps(project, steps, G_N_ELEMENTS(steps));
    stage_edit(project)->repeat = REPEAT_PING_PONG;
    check_play(project, "blitter", "--machine megast --blitter on --memsize 1", 24);
}

static void test_once(void)
{
    g_autoptr(Project) project = runner();
    stage_edit(project)->repeat = REPEAT_ONCE;
    stage_edit(project)->start = (Point){-900, 700};
    stage_edit(project)->backdrop = ASSET_NONE;
    check_play(project, "blitter", STE, 10);
}

static void test_bands(const void *routine)
{
    static const Band bands[] = {
        {20, 50, 5}, {70, 1, -256}, {71, 1, 256}, {72, 2, 48}, {74, 40, 16}, {150, 49, -37},
    };
    scratch_enter();
    g_autoptr(Project) project = runner();
    stage_set_bands(project, bands, G_N_ELEMENTS(bands));
    check_play(project, routine, STE, 40);
}

/* The blitter is busy while the splits are made, which start with the screen's first row. */
static void test_busy_bands(void)
{
    g_autoptr(Project) project = stage_new(48, 70, 2);
    Band bands[ANIMATION_MAX_BANDS] = {{0, 1, 100}};
    for (int band = 1; band < ANIMATION_MAX_BANDS; band++)
        bands[band] = (Band){band * 5 - 4, 5, band * 23 - 150};
    stage_set_bands(project, bands, ANIMATION_MAX_BANDS);
    stage_set_steps(project, (Step[]){{0, 1, {3, 0}}, {1, 2, {-2, 0}}}, 2);
    stage_edit(project)->start = (Point){100, 130};
    PaletteAsset *colours = project_edit(project, project_palette(project, 0)->asset.id);
    colours->target = TARGET_STE;
    for (int index = 0; index < 16; index++)
        colours->palette.colours[index].blue = target_channel(TARGET_STE, index);
    stage_edit_sprite(project)->target = TARGET_STE;
    check_play(project, "blitter", STE, 24);
}

static void test_template(void)
{
    g_autoptr(Project) project = template_open(template_find("st", NULL));
    asset_set_name(&stage_edit(project)->asset, "hero");
    check_play(project, "blitter", "--machine ste --memsize 0", 12);
}

/* Each picture is some tick's, and the ticks keep pace with the VBLs. */
static void test_slow_sprite_keeps_time(void)
{
    enum { SHOTS = 18, MOST_LAG = 5 };
    g_autoptr(Project) project = stage_new(160, 120, 1);
    stage_set_steps(project, (Step[]){{0, 1, {1, 0}}}, 1);
    stage_set_bands(project, &(Band){80, 60, 16}, 1);
    film(project, "blitter", STE, SHOTS);
    g_autoptr(Reel) reel = stage_reel(project);
    int tick = 0;
    int pictures = 1;
    for (int number = 0; number < SHOTS; number++) {
        g_autoptr(Picture) shot = read_shot(number);
        const int before = tick;
        while (difference(shot, reel, tick) >= 0)
            g_assert_cmpint(++tick, <=, number + MOST_LAG);
        g_assert_cmpint(number - tick, <=, MOST_LAG);
        pictures += tick != before;
    }
    g_assert_cmpint(pictures, <, SHOTS);
}

static char *dump_machine(const char *name)
{
    return g_strdup_printf("savebin %s.vectors 8 $1f8\n"
                           "savebin %s.base $ff8201 3\n"
                           "savebin %s.colours $ff8240 32\n"
                           "savebin %s.mode $ff8260 1\n"
                           "savebin %s.scroll $ff8265 1\n"
                           "savebin %s.skip $ff820f 1\n"
                           "savebin %s.enabled $fffa07 3\n"
                           "savebin %s.masks $fffa13 9",
                           name, name, name, name, name, name, name, name);
}

static void test_key_gives_back(void)
{
    g_autoptr(Project) project = runner();
    stage_set_bands(project, &(Band){0, 200, 7}, 1);
    g_autoptr(M68kCode) code = write_program(project, "blitter");
    g_autoptr(GString) script = g_string_new(NULL);
    g_autofree char *before = dump_machine("before");
    g_autofree char *after = dump_machine("after");
    hatari_at(script, code, "hero_borrow", before);
    hatari_at(script, code, "hero_catch_up", "savebin playing 8 2");
    hatari_at(script, code, "hero_exit", after);
    GSubprocess *hatari = hatari_start(STE " --cmd-fifo keys", "HERO.PRG", script, G_MAXINT);
    while (!scratch_exists("playing") && g_subprocess_get_identifier(hatari))
        g_usleep(G_USEC_PER_SEC / 100);
    g_assert_false(scratch_exists("after.vectors"));
    FILE *keys = fopen("keys", "w");
    g_assert_nonnull(keys);
    fputs("hatari-event keypress 57\n", keys);
    fclose(keys);
    g_free(hatari_finish(hatari));

    const char *const parts[] = {"vectors", "base", "colours", "mode",
                                 "scroll",  "skip", "enabled", "masks"};
    for (size_t part = 0; part < G_N_ELEMENTS(parts); part++) {
        g_autofree char *was = g_strconcat("before.", parts[part], NULL);
        g_autofree char *is = g_strconcat("after.", parts[part], NULL);
        if (!scratch_same(was, is))
            g_error("the program left its own %s", parts[part]);
    }
}

static void check_refusal(const Project *project, const char *routine, const char *machine,
                          const char *words)
{
    g_autoptr(M68kCode) code = write_program(project, routine);
    g_autoptr(GString) script = g_string_new(NULL);
    hatari_at(script, code, "hero_borrow", "quit 1");
    hatari_at(script, code, "hero_pause", "quit 0"); /* the stand-in for TOS cannot read a key */
    g_autofree char *log = hatari_run(machine, "HERO.PRG", script, 10);
    if (!strstr(log, words))
        g_error("wanted “%s”, got: %s", words, log);
}

static void test_wrong_machine(void)
{
    g_autoptr(Project) project = stage_new(8, 8, 1);
    check_refusal(project, "blitter", ST, "an ST with a blitter");
    check_refusal(project, "loop", ST " --monitor mono", "a colour monitor");
    stage_set_bands(project, &(Band){0, 200, 7}, 1);
    check_refusal(project, "loop", ST, "This needs an Atari STE,");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/st/programs/still/loop", test_still);
    scratch_add_test("/st/programs/still/blitter", test_still_blitter);
    scratch_add_test("/st/programs/once", test_once);
    g_test_add_data_func("/st/programs/bands/loop", "loop", test_bands);
    g_test_add_data_func("/st/programs/bands/blitter", "blitter", test_bands);
    scratch_add_test("/st/programs/bands/busy", test_busy_bands);
    scratch_add_test("/st/programs/template", test_template);
    scratch_add_test("/st/programs/slow-sprite", test_slow_sprite_keeps_time);
    scratch_add_test("/st/programs/key", test_key_gives_back);
    scratch_add_test("/st/programs/wrong-machine", test_wrong_machine);
    return scratch_run();
}
