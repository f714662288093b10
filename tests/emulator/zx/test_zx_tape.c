/* Tapes and the sequence player, run in libz80ex against the engine; and what exports refuse. */
#include "compile/z80/screen.h"
#include "formats/bytes.h"
#include "machine.h"
#include "sample.h"
#include "scratch.h"
#include "tool.h"

enum { HEADER_SIZE = 17, FILE_PROGRAM = 0, FILE_CODE = 3 };

#define STEPS(...) (const Step[]){__VA_ARGS__}, sizeof((const Step[]){__VA_ARGS__}) / sizeof(Step)

/* The sprite "hero" has three frames, whose ids count from 1. */
static SpriteAsset *make_hero(bool is_coloured)
{
    SpriteAsset *sprite = sample_sprite("hero");
    sample_add_round(sprite, 16, 17)->anchor = (Point){7, 16};
    sample_add_noise(sprite, 19, 9)->anchor = (Point){2, 3};
    sample_add_round(sprite, 16, 17)->anchor = (Point){7, 16};
    for (int frame = 0; is_coloured && frame < sprite->frame_count; frame++)
        sample_colour(&sprite->frames[frame]);
    return sprite;
}

/* Puts both in the project, and lends the animation "walk". */
static AnimationAsset *add_walk(Project *project, const SpriteAsset *sprite, const Step *steps,
                                size_t count)
{
    AnimationAsset *walk = animation_asset_new("walk", sprite);
    animation_set_steps(walk, steps, (int)count);
    project_put(project, &sprite->asset);
    project_put(project, &walk->asset);
    return walk;
}

static void add_backdrop(Project *project, AnimationAsset *walk)
{
    SpriteAsset *wall = sample_sprite("wall");
    sample_colour(sample_add_noise(wall, 40, 56));
    walk->backdrop = wall->asset.id;
    project_put(project, &wall->asset);
}

static Reader read_block(Reader *tape, int flag)
{
    Reader block = reader_part(tape, reader_u16le(tape));
    g_assert_false(tape->overrun);
    int parity = 0;
    for (size_t at = 0; at < block.size; at++)
        parity ^= block.data[at];
    g_assert_cmpint(parity, ==, 0);
    g_assert_cmpint(reader_u8(&block), ==, flag);
    return reader_part(&block, block.size - 2);
}

/* Does what the loader would, and returns the address of the code. */
static int load_tape(Machine *machine, const char *path)
{
    g_autoptr(GBytes) bytes = scratch_read(path);
    Reader tape = reader_of(bytes);
    int entry = 0;
    for (int file = 0; reader_left(&tape) > 0; file++) {
        Reader header = read_block(&tape, 0x00);
        const Reader data = read_block(&tape, 0xFF);
        g_assert_cmpuint(header.size, ==, HEADER_SIZE);
        g_assert_cmpint(reader_u8(&header), ==, file == 0 ? FILE_PROGRAM : FILE_CODE);
        g_assert_true(reader_take(&header, "walk      "));
        g_assert_cmpuint(reader_u16le(&header), ==, data.size);
        const int start = reader_u16le(&header);
        g_autoptr(GBytes) content = g_bytes_new(data.data, data.size);
        if (file > 0)
            machine_load(machine, start, content);
        entry = file == 1 ? start : entry;
    }
    return entry;
}

typedef void Ticker(Machine *machine, const Animation *animation, int tick);

static void assert_plays(Machine *machine, const Project *project, const AnimationAsset *walk,
                         int ticks, Ticker *run_tick)
{
    g_autoptr(Reel) reel = reel_new(walk, project, NULL);
    g_autofree uint8_t *memory = g_malloc(animator_size(&reel->animation));
    Animator animator = animator_start(&reel->animation, memory);
    uint8_t expected[ZX_SCREEN_SIZE] = {0};
    sample_put_screen(expected, &animator, (Rect){0, 0, ZX_COLUMNS * ZX_CELL, ZX_ROWS});
    for (int tick = 0; tick < ticks; tick++) {
        const Rect before = animator.pixels.hidden;
        animator_show(&animator, tick);
        sample_put_screen(expected, &animator, before);
        sample_put_screen(expected, &animator, animator.pixels.hidden);
        run_tick(machine, &reel->animation, tick);
        if (memcmp(machine_shown(machine), expected, sizeof expected) != 0)
            g_error("the screens differ at tick %d", tick);
    }
}

static void tick_tape(Machine *machine, const Animation *animation, int tick)
{
    machine_tick(machine);
}

/* Returns the tape's size. */
static size_t assert_tape_plays(const Project *project, const AnimationAsset *walk,
                                const char *options)
{
    g_autoptr(Export) export =
        sample_export(project, &walk->asset, "walk.tap", "tap", options, NULL);
    g_autoptr(Machine) machine = machine_new();
    memset(machine_screen(machine, false), 0x55, ZX_SCREEN_SIZE);
    machine_start(machine, load_tape(machine, "walk.tap"));
    assert_plays(machine, project, walk, 400, tick_tape);
    return g_bytes_get_size(g_array_index(export->outputs, Output, 0).bytes);
}

static void test_any_pixel(void)
{
    g_autoptr(Project) project = project_new();
    AnimationAsset *walk = add_walk(
        project, make_hero(true),
        STEPS({1, 1, {3, -1}}, {2, 2, {-1, -4}, true}, {3, 1, {9, 0}, true}, {2, 1, {0, -2}}));
    add_backdrop(project, walk);
    assert_tape_plays(project, walk, "");
    assert_tape_plays(project, walk, "routine=compact screen=c000");
    assert_tape_plays(project, walk, "screen=both");
    walk->repeat = REPEAT_PING_PONG;
    walk->steps[2].move = (Point){-127, 127};
    assert_tape_plays(project, walk, "routine=compiled");
}

static void test_cells(void)
{
    g_autoptr(Project) project = project_new();
    AnimationAsset *walk =
        add_walk(project, make_hero(false), STEPS({2, 1, {8, 1}}, {1, 2, {-16, 2}, true}));
    walk->start = (Point){-3001, 13};
    assert_tape_plays(project, walk, "placement=cell");
    assert_tape_plays(project, walk, "placement=cell routine=compiled");
}

static void test_only_used_shifts(void)
{
    g_autoptr(Project) project = project_new();
    AnimationAsset *walk =
        add_walk(project, make_hero(false), STEPS({1, 1, {4, 0}}, {3, 1, {4, 0}}));
    const size_t loop = assert_tape_plays(project, walk, "");
    const size_t one_shift = assert_tape_plays(project, walk, "routine=compiled") - loop;
    walk->steps[0].move.x = 3;
    const size_t all_shifts = assert_tape_plays(project, walk, "routine=compiled") - loop;
    g_assert_cmpuint(one_shift * 6, <, all_shifts);
}

static void assert_basic_loads(GBytes *rom, const Project *project, const AnimationAsset *walk,
                               const char *options)
{
    g_autoptr(Export) export =
        sample_export(project, &walk->asset, "walk.tap", "tap", options, NULL);
    g_autoptr(Machine) machine = machine_new();
    machine_boot(machine, rom, g_array_index(export->outputs, Output, 0).bytes);
    assert_plays(machine, project, walk, 20, tick_tape);
}

/* The second tape is so large that it begins near the lowest address. */
static void test_loader(void)
{
    static const char path[] = "/usr/share/spectrum-roms/opense.rom";
    if (!scratch_exists(path)) {
        g_test_skip("OpenSE BASIC is not installed");
        return;
    }
    g_autoptr(GBytes) rom = scratch_read(path);
    g_autoptr(Project) project = project_new();
    SpriteAsset *hero = make_hero(false);
    AnimationAsset *walk = add_walk(project, hero, STEPS({1, 1, {3, 1}}, {2, 2}, {3, 1}));
    assert_basic_loads(rom, project, walk, "routine=compiled");

    add_backdrop(project, walk);
    for (int step = 0; step < walk->step_count; step++)
        walk->steps[step].frame = sample_add_noise(hero, 256, 174)->id;
    assert_basic_loads(rom, project, walk, "");
}

static void tick_source(Machine *machine, const Animation *animation, int tick)
{
    Registers registers = {0};
    machine_call(machine, "walk_tick", &registers);
    g_assert_cmpint(registers.carry, ==,
                    tick >= animation_ticks_before(animation, animation->step_count));
}

static void test_player(void)
{
    g_autoptr(Project) project = project_new();
    AnimationAsset *walk =
        add_walk(project, make_hero(false), STEPS({3, 2, {-5, 3}, true}, {2, 300, {1, 1}}, {1, 1}));
    walk->repeat = REPEAT_ONCE;
    walk->start = (Point){4, 190};
    export_free(sample_export(project, &walk->asset, "walk.asm", "zx-code", "", NULL));
    g_autoptr(Machine) machine = machine_new();
    g_bytes_unref(machine_assemble(machine, "walk.asm"));
    g_assert_cmpint(machine_symbol(machine, "walk_frames"), ==, 4);
    memset(machine_screen(machine, false) + ZX_BITMAP_SIZE, ATTRIBUTE_PLAIN,
           ZX_SCREEN_SIZE - ZX_BITMAP_SIZE);
    machine_call(machine, "walk_start", &(Registers){.hl = walk->start.x, .de = walk->start.y});
    assert_plays(machine, project, walk, 310, tick_source);
}

static void assert_refused(const Project *project, const Asset *subject, const char *format,
                           const char *options, const char *message)
{
    g_autoptr(GError) error = NULL;
    export_free(sample_export(project, subject, "out", format, options, &error));
    g_assert_nonnull(error);
    if (!g_pattern_match_simple(message, error->message))
        g_error("the message is: %s", error->message);
    g_assert_false(scratch_exists("out"));
}

static void test_refusals(void)
{
    g_autoptr(Project) project = project_new();
    AnimationAsset *walk = add_walk(project, make_hero(false), STEPS({1, 5}, {2, 5, {4, 0}}));
    assert_refused(project, &walk->asset, "tap", "placement=cell", "*step 2: its move of 4 *");
    assert_refused(project, &walk->asset, "tap", "mask=pieces routine=compiled",
                   "*only by the loop*");
    assert_refused(project, &walk->asset, "zx-code", "mask=none",
                   "*“hero”, frame 1: it is narrower*");
    assert_refused(project, &walk->asset, "zx-sequence", "", "*step 2: it moves by 4,0*");
    walk->steps[1] = (Step){2, 5, .flipped = true};
    assert_refused(project, &walk->asset, "zx-sequence", "", "*step 2: it is flipped*");
    assert_refused(project, &walk->asset, "tap", "mask=pieces",
                   "*frame 2: it would not begin on a cell*");
    walk->steps[1] = (Step){2, 6};
    assert_refused(project, &walk->asset, "zx-sequence", "", "*step 2: it lasts 6 ticks*");

    SpriteAsset *giant = sample_sprite("giant");
    project_put(project, &giant->asset);
    while (giant->frame_count < 3)
        sample_add_round(giant, 32, 32);
    assert_refused(project, &giant->asset, "zx-code", "routine=compiled screen=c000",
                   "*“giant” needs 3???? bytes, and the limit is 24832; --routine compact*");
    while (giant->frame_count < 5)
        sample_add_round(giant, 256, 192);
    sample_add_round(giant, 256, 192);
    assert_refused(project, &giant->asset, "tap", "",
                   "*“giant” needs * bytes, and the limit is 41216");
    sample_add_round(giant, 257, 1);
    assert_refused(project, &giant->asset, "tap", "",
                   "*“giant” is 257×1 pixels, and the limit is 256×192");
}

/* From raw frames and the sequence in George K.'s article, as a Makefile would. */
static void test_command_line(void)
{
    g_autoptr(GBytes) frames = g_bytes_new_take(g_malloc0(476), 476);
    scratch_write("joe.bin", frames);
    tool_run("import joe.gravedit joe.bin --input-format zx-masked --frame 16x17 --sequence "
             "2,3,4,1+8,5-7,1+8");
    tool_run("convert joe.gravedit steps.bin --format zx-sequence");
    g_autoptr(GBytes) steps = scratch_read("steps.bin");
    g_autoptr(GBytes) expected = g_bytes_new((uint8_t[]){2, 3, 4, 129, 5, 6, 7, 129, 0}, 9);
    g_assert_true(g_bytes_equal(steps, expected));

    tool_run("convert joe.gravedit joe.asm --routine compiled --placement cell");
    g_autoptr(Machine) machine = machine_new();
    g_bytes_unref(machine_assemble(machine, "joe.asm"));
    g_assert_cmpint(machine_symbol(machine, "joe_frames"), ==, 7);
    tool_fails("convert joe.gravedit joe.tap --routine blitter", 2, "*routine*");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/zx/tape/any-pixel", test_any_pixel);
    scratch_add_test("/zx/tape/cells", test_cells);
    scratch_add_test("/zx/tape/only-used-shifts", test_only_used_shifts);
    scratch_add_test("/zx/tape/loader", test_loader);
    scratch_add_test("/zx/player", test_player);
    scratch_add_test("/zx/refusals", test_refusals);
    scratch_add_test("/zx/command-line", test_command_line);
    return scratch_run();
}
