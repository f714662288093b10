/* Code for each frame and shift.
 *
 * It must ask at every row whether a new cell begins, unless it knows something of y. So there are
 * several versions: with one for even and one for odd y, each asks at every other row. */
#include "compile/z80/routines.h"
#include "compile/z80/stamp.h"

typedef struct {
    const Figure *figure;
    int shifts;
    int versions; /* a power of two; version v serves those y that leave that remainder */
    int cell;     /* the T-states more when @new_cell is called */
} Plan;

static Spots version_spots(const Plan *plan, int shift, int version)
{
    Spots spots = 0;
    for (int phase = version; phase < ZX_CELL; phase += plan->versions)
        spots |= spot_at(shift, phase);
    return spots;
}

static int log_2(int power)
{
    return g_bit_nth_lsf((gulong)power, -1);
}

/* An index is built in A for as long as that can hold it, and from then on in HL. */
typedef struct {
    int count; /* of the values that it can have */
    bool is_wide;
} Index;

static void emit_widen(Z80 *code, Index *index)
{
    if (!index->is_wide)
        z80_put(code, "ld l,a\n"
                      "ld h,0\n");
    index->is_wide = true;
}

static void emit_multiply(Z80 *code, Index *index, int factor)
{
    index->count *= factor;
    if (index->count > UINT8_MAX + 1)
        emit_widen(code, index);
    z80_repeat(code, index->is_wide ? "add hl,hl" : "add a,a", log_2(factor));
}

/* Appends the remainder of D or E by `choices`. */
static void emit_remainder(Z80 *code, Index *index, char from, int choices)
{
    if (choices == 1)
        return;
    if (choices == 2 && index->count <= UINT8_MAX / 2 + 1) {
        index->count *= 2;
        z80_put(code,
                "ld c,%c\n"
                "rr c\n"
                "rla             ; even or odd\n",
                from);
        return;
    }
    emit_multiply(code, index, choices);
    z80_repeat(code, "ld a,l", index->is_wide);
    z80_put(code,
            "xor %1$c\n"
            "and $%2$02X\n"
            "xor %1$c        ; with the low bits of %3$c\n",
            from, (uint8_t)-choices, from == 'd' ? 'x' : 'y');
    z80_repeat(code, "ld l,a", index->is_wide);
}

/* HL = the entry of @stamps for the frame, the version and the shift. */
static void emit_find_stamp(Z80 *code, const Plan *plan)
{
    Index index = {plan->figure->frame_count};
    emit_remainder(code, &index, 'e', plan->versions);
    emit_remainder(code, &index, 'd', plan->shifts);
    emit_multiply(code, &index, 2);
    emit_widen(code, &index);
    z80_put(code, "ld bc,@stamps\n"
                  "add hl,bc\n");
}

static void emit_dispatch(Z80 *code, const Plan *plan)
{
    emit_find_stamp(code, plan);
    z80_put(code, "ld c,(hl)\n"
                  "inc hl\n"
                  "ld b,(hl)\n"
                  "push bc\n");
    emit_pixel_address(code, plan->figure->method.screen);
    z80_put(code,
            "cpl\n"
            "and $%02X\n",
            ZX_CELL - plan->versions);
    z80_repeat(code, "rrca", log_2(plan->versions));
    z80_put(code, "inc a\n"
                  "ld b,a          ; the times to ask until a new cell begins\n"
                  "ret             ; to the code for this frame and place\n");
}

static void emit_new_cell(Z80 *code, Plan *plan)
{
    z80_put(code,
            "\n; HL has run off the bottom of a cell: move it to the top of the next.\n"
            "@new_cell:\n"
            "ld b,%d\n",
            ZX_CELL);
    emit_cell_down(code, PAIR_HL);
    z80_put(code, "ret");
    plan->cell = TAKEN_CALL + z80_lap(code);
}

static void emit_table(Z80 *code, const Plan *plan)
{
    z80_put(code,
            "\n; The code for each frame, remainder of y by %d, and shift.\n"
            "@stamps:\n",
            plan->versions);
    for (int position = 0; position < plan->figure->frame_count; position++) {
        for (int index = 0; index < plan->shifts * plan->versions; index++) {
            const int shift = index % plan->shifts;
            const int version = index / plan->shifts;
            if (plan->figure->frames[position].spots & version_spots(plan, shift, version))
                z80_put(code, "defw @stamp%d_%d_%d", position, shift, version);
            else
                z80_put(code, "defw 0          ; never drawn there");
        }
    }
}

/* The T-states of a version: those that every draw takes, and for each row of a cell on which it
 * may begin, those of the new cells that it then meets. */
typedef struct {
    int always;
    int cells[ZX_CELL];
} Pace;

/* The fast routine has the way to a new cell in line, and the compact one calls it. */
static void emit_cell_question(Z80 *code, const Plan *plan, int row, int rows, Pace *pace)
{
    int *cells = &pace->cells[-row & (ZX_CELL - 1)];
    if (plan->versions == 1) {
        z80_op(code, "dec b", 0);
        z80_op_to(code, "call z,N", "@new_cell");
        *cells += plan->cell;
        return;
    }
    const bool has_another = row + ZX_CELL < rows;
    z80_op(code, "djnz N", CELL_DOWN_SIZE + (has_another ? 2 : 0));
    pace->always += z80_lap(code) + TAKEN_DJNZ;
    emit_cell_down(code, PAIR_HL);
    if (has_another)
        z80_op(code, "ld b,N", ZX_CELL / plan->versions);
    *cells += z80_lap(code) - TAKEN_DJNZ;
}

/* Returns the T-states of the slowest draw at those spots. */
static int emit_version(Z80 *code, const Plan *plan, const Stamp *stamp, int version, Spots spots)
{
    Pace pace = {0};
    z80_lap(code);
    emit_stamp_constants(code, stamp);
    for (int row = 0, column = 0; row < stamp->rows; row++) {
        z80_repeat(code, "inc h", row > 0);
        if (row > 0 && (version + row) % plan->versions == 0)
            emit_cell_question(code, plan, row, stamp->rows, &pace);
        column = emit_stamp_row(code, stamp, row, column);
    }
    z80_op(code, "ret", 0);

    int slowest = 0;
    for (int y = 0; y < ZX_CELL; y++, spots >>= ZX_CELL)
        slowest = spots & UINT8_MAX ? MAX(slowest, pace.cells[y]) : slowest;
    return pace.always + z80_lap(code) + slowest;
}

/* Returns the T-states of the slowest draw. */
static int emit_shift(Z80 *code, const Plan *plan, int position, int shift)
{
    const FigureFrame *frame = &plan->figure->frames[position];
    g_autofree Stamp *stamp = NULL;
    int slowest = 0;
    for (int version = 0; version < plan->versions; version++) {
        const Spots spots = frame->spots & version_spots(plan, shift, version);
        if (!spots)
            continue;
        stamp = stamp ? stamp : stamp_new(plan->figure, frame, shift);
        z80_put(code,
                "\n; Frame %1$d, where x mod 8 is %2$d and y mod %4$d is %3$d.\n"
                "@stamp%1$d_%2$d_%3$d:\n",
                position, shift, version, plan->versions);
        const int cycles = emit_version(code, plan, stamp, version, spots);
        slowest = MAX(slowest, cycles);
    }
    return slowest;
}

void emit_compiled_draw(Z80 *code, const Figure *figure, int *cycles)
{
    /* Without shifts to pay for, there is memory for more versions. */
    const bool is_shifted = figure->method.placement == PLACEMENT_PIXEL;
    const int versions = figure->method.routine == ROUTINE_COMPACT ? 1 : is_shifted ? 2 : 4;
    Plan plan = {figure, is_shifted ? ZX_CELL : 1, versions};
    z80_lap(code);
    emit_dispatch(code, &plan);
    const int start = z80_lap(code);
    if (versions == 1)
        emit_new_cell(code, &plan);
    emit_table(code, &plan);
    z80_put(code,
            "\n; In what follows, HL zig-zags down the frame and C, D and E hold common values.\n"
            "; B runs out at the top row of a cell, where HL has to be put right.\n");
    for (int position = 0; position < figure->frame_count; position++) {
        int slowest = 0;
        for (int shift = 0; shift < plan.shifts; shift++) {
            const int draw = emit_shift(code, &plan, position, shift);
            slowest = MAX(slowest, draw);
        }
        cycles[position] += start + slowest;
    }
}
