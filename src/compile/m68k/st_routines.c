#include "compile/m68k/st_routines.h"

#include "compile/m68k/assembler.h"
#include "compile/m68k/source.h"

enum {
    SHIFTS = 16,
    SCREEN_GROUPS = 20,
    SCREEN_ROWS = 200,
    SCREEN_GROUP_BYTES = 8,
    MASKED_GROUP_BYTES = 10,
    SHIFTED_GROUP_BYTES = 12,
    SAVED_SLICE_BYTES = 8, /* before its rows */
    SAVED_END_BYTES = 4,
};

bool st_scrolls(const Animation *animation)
{
    for (int band = 0; band < animation->band_count; band++) {
        if (animation->bands[band].speed != 0)
            return true;
    }
    return false;
}

static void extend(GArray *bands, int bottom, int speed)
{
    Band *last = bands->len ? &g_array_index(bands, Band, bands->len - 1) : NULL;
    const int top = last ? last->top + last->height : 0;
    const Band band = {top, bottom - top, speed};
    if (last && last->speed == speed)
        last->height += band.height;
    else if (band.height > 0)
        g_array_append_val(bands, band);
}

GArray *st_bands(const Animation *animation)
{
    GArray *bands = g_array_new(false, false, sizeof(Band));
    for (int position = 0; position < animation->band_count; position++) {
        const Band band = animation->bands[position];
        extend(bands, band.top, 0);
        extend(bands, band.top + band.height, band.speed);
    }
    extend(bands, SCREEN_ROWS, 0);
    return bands;
}

/* Of one row, as the routine reads it. */
static int row_bytes(StRoutine routine, const Sprite *sprite)
{
    const int groups = st_groups(sprite->width);
    return routine == ST_ROUTINE_LOOP ? (groups + 1) * SHIFTED_GROUP_BYTES
                                      : groups * MASKED_GROUP_BYTES;
}

static size_t bank_bytes(const StBank *bank, StRoutine routine)
{
    size_t bytes = 0;
    for (const StImage *image = bank->images; image < bank->images + bank->count; image++)
        bytes += (size_t)(row_bytes(routine, &image->sprite) * image->sprite.height);
    return routine == ST_ROUTINE_LOOP ? SHIFTS * bytes : bytes;
}

/* The most groups that a sprite reaches into, and the most rows. */
static Point bank_reach(const StBank *bank)
{
    Point reach = {0, 0};
    for (const StImage *image = bank->images; image < bank->images + bank->count; image++) {
        reach.x = MAX(reach.x, st_groups(image->sprite.width) + 1);
        reach.y = MAX(reach.y, image->sprite.height);
    }
    return reach;
}

int st_save_size(const StPlan *plan)
{
    const Point reach = bank_reach(plan->bank);
    g_autoptr(GArray) bands = st_bands(plan->animation);
    return reach.x * reach.y * SCREEN_GROUP_BYTES + (int)bands->len * SAVED_SLICE_BYTES +
           SAVED_END_BYTES;
}

void st_write_constants(GString *source, const StPlan *plan)
{
    const StBank *bank = plan->bank;
    g_autoptr(GArray) bands = st_bands(plan->animation);
    const bool scrolls = st_scrolls(plan->animation);
    const int groups = scrolls ? 2 * SCREEN_GROUPS : SCREEN_GROUPS;

    source_constant(source, "blits", plan->routine == ST_ROUTINE_BLITTER, NULL);
    source_constant(source, "scrolls", scrolls, NULL);
    source_constant(source, "line_groups", groups, "of 16 pixels, in a line of the screen");
    g_string_append(source, "@line\tequ\t8*@line_groups\t; its bytes\n");
    source_constant(source, "band_count", (int)bands->len, NULL);
    source_constant(source, "span", bank_reach(bank).x,
                    "the most groups that a sprite reaches into");
    source_constant(source, "save_size", st_save_size(plan), "for @save");
    if (plan->routine == ST_ROUTINE_LOOP)
        source_constant(source, "copies_size", (int)bank_bytes(bank, ST_ROUTINE_LOOP),
                        "for @preshift");
    source_include(source, "fields.s");
}

static void write_bands(GString *source, const Animation *animation)
{
    g_autoptr(GArray) bands = st_bands(animation);
    g_string_append(source,
                    "\n; Each band's top, its bottom, its speed and how far it has turned;\n"
                    "; those two are in sixteenths of a pixel.\n"
                    "@bands:\n");
    for (guint position = 0; position < bands->len; position++) {
        const Band band = g_array_index(bands, Band, position);
        g_string_append_printf(source, "\tdc.w\t%d,%d,%d,0\n", band.top, band.top + band.height,
                               band.speed);
    }
    g_string_append(source, "\tdc.w\t-1\n");
}

static void write_bank(GString *source, const StPlan *plan)
{
    const StBank *bank = plan->bank;
    g_string_append_printf(source,
                           "\n; ---- The bank\n\n"
                           "; A count; then each sprite's data, size, anchor and bytes a row.\n"
                           "@bank:\n\tdc.w\t%d\n",
                           bank->count);
    for (const StImage *image = bank->images; image < bank->images + bank->count; image++) {
        const Sprite *sprite = &image->sprite;
        g_autofree char *name = st_entry_name(image->frame, image->flipped);
        g_string_append_printf(source, "@%s:\n\tdc.l\t@%s_data\n\tdc.w\t%d,%d,%d,%d,%d\n", name,
                               name, sprite->width, sprite->height, sprite->anchor.x,
                               sprite->anchor.y, row_bytes(plan->routine, sprite));
        if (plan->routine == ST_ROUTINE_LOOP)
            g_string_append(source, "\tdc.l\t0\t; its copies\n");
    }
}

void st_write_routines(GString *source, const StPlan *plan)
{
    source_include(source, "slices.s");
    source_include(source, plan->routine == ST_ROUTINE_LOOP ? "loop.s" : "blitter.s");
    write_bands(source, plan->animation);
    write_bank(source, plan);
}

size_t st_plan_size(const StPlan *plan)
{
    g_autoptr(GString) source = g_string_new(NULL);
    st_write_constants(source, plan);
    st_write_routines(source, plan);
    g_autofree char *text = source_finish(source, "a");
    const bool has_copies = plan->routine == ST_ROUTINE_LOOP;
    return m68k_measure(text) + bank_bytes(plan->bank, ST_ROUTINE_BLITTER) +
           (has_copies ? bank_bytes(plan->bank, ST_ROUTINE_LOOP) : 0);
}

/* An ST gives the 68000 the bus only at every fourth cycle. */
static int on_bus(int cycles)
{
    return (cycles + 3) / 4 * 4;
}

static int multiply_cycles(int factor)
{
    return on_bus(38 + 2 * __builtin_popcount((unsigned)factor));
}

static int shift_cycles(int places)
{
    return on_bus(6 + 2 * places);
}

/* The fixed figures are those of the text in asm/, and the tests hold them to Hatari's count. */
int st_draw_cycles(StRoutine routine, const Sprite *sprite, int shift)
{
    enum { LOOP_CALL = 636, LOOP_ROW = 36, LOOP_GROUP = 104 };
    enum { BLITTER_CALL = 1808, BLITTER_GROUP = 96 };
    const int groups = MIN(st_groups(shift + sprite->width), SCREEN_GROUPS);
    const int seek = multiply_cycles(row_bytes(routine, sprite));
    if (routine == ST_ROUTINE_LOOP)
        return LOOP_CALL + seek + sprite->height * (LOOP_ROW + groups * LOOP_GROUP);
    const int end_masks = shift_cycles(shift) + shift_cycles(-(shift + sprite->width) & 15);
    return BLITTER_CALL + seek + end_masks + sprite->height * groups * BLITTER_GROUP;
}

int st_slowest_draw(const StPlan *plan)
{
    int slowest = 0;
    for (int position = 0; position < plan->bank->count; position++) {
        const Sprite *sprite = &plan->bank->images[position].sprite;
        for (int shift = 0; shift < SHIFTS; shift++)
            slowest = MAX(slowest, st_draw_cycles(plan->routine, sprite, shift));
    }
    return slowest;
}
