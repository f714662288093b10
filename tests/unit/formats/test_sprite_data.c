/* The machines' data formats, against bytes that are worked out here from the articles. */
#include "engine/base/random.h"
#include "formats/listing.h"
#include "pictures.h"
#include "project/project_file.h"

static void write_data(const char *path, const void *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    scratch_write(path, bytes);
}

static void write_random(const char *path, uint8_t *data, size_t size)
{
    Random random = {size};
    for (size_t at = 0; at < size; at++)
        data[at] = (uint8_t)random_next(&random);
    write_data(path, data, size);
}

/* Seven figures of 16×17 down the left edge, each with its mask to its right. */
static void test_the_czech_sheet(void)
{
    uint8_t screen[6912];
    write_random("joe.scr", screen, sizeof screen);
    uint8_t wanted[476];
    uint8_t *out = wanted;
    for (int y = 0; y < 7 * 17; y++) {
        const uint8_t *row = screen + ((y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2);
        for (int column = 0; column < 2; column++) {
            *out++ = row[2 + column];
            *out++ = row[column];
        }
    }
    write_data("wanted.bin", wanted, sizeof wanted);
    run("import p.gravedit joe.scr --frame 16x17 --count 7 --step 0,17 --mask-origin 16,0");
    run("convert p.gravedit joe.bin --format zx-masked");
    g_assert_true(scratch_same("wanted.bin", "joe.bin"));

    run("convert joe.scr other.bin --frame 16x17 --count 7 --step 0,17 --mask-origin 16,0 "
        "--invert-mask --format zx-masked --inverted mask");
    g_assert_true(scratch_same("wanted.bin", "other.bin"));
}

/* Six beasts of 32×52 in a row at y = 44, and their masks, in all four planes, at y = 96. */
static void test_the_french_sheet(void)
{
    enum { HEADER = 34, ROW = 160, GROUP = 8, HEIGHT = 52 };
    static uint8_t file[HEADER + 32000];
    static uint8_t wanted[6 * HEIGHT * 2 * (2 + GROUP)];
    Random random = {1};
    uint8_t *out = wanted;
    for (int step = 0; step < 6 * HEIGHT * 2; step++) {
        const int group = step / (2 * HEIGHT) * 2 + step % 2;
        uint8_t *planes = file + HEADER + (44 + step / 2 % HEIGHT) * ROW + group * GROUP;
        const uint8_t mask[] = {(uint8_t)random_next(&random), (uint8_t)random_next(&random)};
        *out++ = mask[0];
        *out++ = mask[1];
        for (int at = 0; at < GROUP; at++) {
            planes[HEIGHT * ROW + at] = mask[at % 2];
            *out++ = planes[at] = (uint8_t)(random_next(&random) & (uint8_t)~mask[at % 2]);
        }
    }
    write_data("sprite.pi1", file, sizeof file);
    write_data("wanted.bin", wanted, sizeof wanted);
    run("convert sprite.pi1 SPRITE.PC1");
    run("convert SPRITE.PC1 beast.bin --frame 32x52 --count 6 --origin 0,44 --mask-origin 0,96 "
        "--format st-masked");
    g_assert_true(scratch_same("wanted.bin", "beast.bin"));
}

static void test_spectrum_layouts(void)
{
    static const struct {
        const char *options, *bytes;
    } layouts[] = {
        {"zx-masked", "F001AF200F03FF403305CF60"},
        {"zx-plain", "012003400560"},
        {"zx-plain --inverted pixels", "FEDFFCBFFA9F"},
        {"zx-plain --order columns", "010305204060"},
        {"zx-plain --zigzag --attributes", "0120400305603838"},
        {"zx-plain --order columns --zigzag", "010305604020"},
        {"zx-masked --mask-byte last --inverted mask", "010F205003F0400005CC6030"},
        {"zx-half-mask", "0001AF2003403305CF60"},
    };
    /* It is 12×3, so the last four bits of each row are padding. */
    write_data("in.bin", "\xF0\x01\xA0\x2F\x0F\x03\xF0\x40\x33\x05\xC0\x60", 12);
    run("import p.gravedit in.bin --input-format zx-masked --frame 12x3");
    for (size_t row = 0; row < G_N_ELEMENTS(layouts); row++) {
        const char *options = layouts[row].options;
        run("convert p.gravedit a.bin --format %s", options);
        assert_bytes("a.bin", strlen(layouts[row].bytes) / 2, layouts[row].bytes);
        run("convert a.bin b.bin --frame 12x3 --format %.*s --input-format %s",
            (int)strcspn(options, " "), options, options);
        g_assert_true(scratch_same("a.bin", "b.bin"));
    }
    tool_fails("info in.bin --input-format zx-masked", 2, "give --frame");
    tool_fails("info in.bin --input-format zx-masked --frame 8x5", 1,
               "takes 10 bytes, and the file’s 12 are not");
}

static void test_st_layouts(void)
{
    /* A row of the indices 5, 0, 1 and 14, of which 5 is transparent. */
    write_data("in.bin", "\xA0\0\x10\0\x90\0\x10\0", 8);
    run("import p.gravedit in.bin --input-format st-planar --frame 4x1 --transparent 5");
    run("convert p.gravedit a.bin --format st-masked");
    assert_bytes("a.bin", 10, "8FFF2000100010001000");
    run("convert a.bin b.bin --input-format st-masked --frame 4x1 --format st-masked");
    g_assert_true(scratch_same("a.bin", "b.bin"));
    run("convert p.gravedit c.bin --format st-planar");
    assert_bytes("c.bin", 8, "2000100010001000");
}

static void test_pieces(void)
{
    /* Of three cells in a row, the mask covers the second, and the third has one dot of ink. */
    uint8_t data[8 * 6 + 3] = {[48] = 0x38, 0x47, 0x38};
    for (int y = 0; y < 8; y++)
        memcpy(data + y * 6, (uint8_t[]){0xFF, 0, 0, (uint8_t)(y + 1), 0xFF, y == 2 ? 0x80 : 0}, 6);
    write_data("in.bin", data, sizeof data);
    run("import p.gravedit in.bin --input-format zx-masked --frame 24x8 --attributes");
    run("convert p.gravedit a.bin --format zx-pieces");
    assert_bytes("a.bin", 32,
                 "0000010108000100"
                 "01000108100000"
                 "010203040506070847"
                 "0202010100000180");
    run("convert a.bin b.bin --input-format zx-pieces --frame 24x8 --format zx-masked "
        "--attributes");
    g_assert_true(scratch_same("in.bin", "b.bin"));
}

static void test_source_gives_the_same_bytes(void)
{
    static const char *const exports[] = {"zx-half-mask", "zx-pieces", "st-masked", "vga-palette"};
    copy_fixture("masked.sev");
    scratch_write_text("dump.c", "#include <stdio.h>\n#include \"out.h\"\n"
                                 "int main(void) { fwrite(DATA, sizeof DATA, 1, stdout); }\n");
    for (size_t row = 0; row < G_N_ELEMENTS(exports); row++) {
        run("import p.gravedit masked.sev --name '1 */ /* Ďuro\n end ;\\' --target %s",
            *exports[row] == 'z' ? "zx" : "st");
        for (const char *const *ending = listing_endings; *ending; ending++)
            run("convert p.gravedit out%s --format %s", *ending, exports[row]);
        shell("pasmo out.asm z80.bin && cmp out.bin z80.bin");
        shell("m68k-linux-gnu-as --mri -m68000 out.s -o out.o && "
              "m68k-linux-gnu-objcopy -O binary out.o 68k.bin && cmp -n $(wc -c <out.bin) out.bin "
              "68k.bin");
        shell("cc -Wall -Werror -DDATA=art_1_Duro_end_%s -c out.c dump.c && cc dump.o -o dump && "
              "./dump | cmp - out.bin",
              *exports[row] == 'v' ? "palette" : "data");
    }
    tool_fails("info out.asm --input-format zx-plain --frame 8x8", 1, "this is source code");
}

static void test_labels_are_valid_and_unique(void)
{
    static const char *const names[] = {"walk left", "Walk-Left", "walk_left", "герой",
                                        "враги",     "!",         "?",         "7"};
    g_autoptr(Project) project = project_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t row = 0; row < G_N_ELEMENTS(names); row++) {
        const PaletteAsset *palette = palette_asset_new_for(names[row], TARGET_ST);
        project_put(project, &palette->asset);
        g_autofree char *label = label_for_asset(project, &palette->asset);
        g_assert_true(g_regex_match_simple("^[A-Za-z][A-Za-z0-9_]*$", label, 0, 0));
        g_assert_true(g_hash_table_add(seen, g_ascii_strdown(label, -1)));
    }
    g_assert_true(g_hash_table_contains(seen, "walk_left"));
}

static void test_a_bank_holds_every_sprite(void)
{
    copy_fixture("bank.csp");
    shell("cat bank.csp bank.csp >two.csp");
    run("import p.gravedit two.csp");
    run("convert p.gravedit all.csp");
    g_assert_true(scratch_same("two.csp", "all.csp"));
    run("convert p.gravedit packed.csp --asset 'two 2' --compress");
    run("convert packed.csp one.csp");
    g_assert_true(scratch_same("bank.csp", "one.csp"));

    copy_fixture("chunky.lbm");
    tool_fails("convert chunky.lbm a.csp", 1, "draws with index 1");
    run("convert chunky.lbm a.csp --palette Gravitoid");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/sprite-data/the-czech-sheet", test_the_czech_sheet);
    scratch_add_test("/sprite-data/the-french-sheet", test_the_french_sheet);
    scratch_add_test("/sprite-data/spectrum-layouts", test_spectrum_layouts);
    scratch_add_test("/sprite-data/st-layouts", test_st_layouts);
    scratch_add_test("/sprite-data/pieces", test_pieces);
    scratch_add_test("/sprite-data/source-gives-the-same-bytes", test_source_gives_the_same_bytes);
    scratch_add_test("/sprite-data/labels-are-valid-and-unique", test_labels_are_valid_and_unique);
    scratch_add_test("/sprite-data/a-bank-holds-every-sprite", test_a_bank_holds_every_sprite);
    return scratch_run();
}
