/* The general routines: one for the bytes of the screen, and one for each shift between them. */
#include "compile/z80/routines.h"

/* The T-states of a routine for rows. With half a mask, the even and the odd rows differ. */
typedef struct {
    int entry;
    int row[2];
    int last_row[2]; /* with the return */
    int odd_y;       /* more, for a row that is odd on the screen */
    int cell;        /* more, for stepping down into a new cell */
    bool steps_after_last;
} Pace;

static int pace_cycles(Pace pace, int rows, int y)
{
    const int steps = rows - 1;
    return pace.entry + (steps + 1) / 2 * pace.row[0] + steps / 2 * pace.row[1] +
           pace.last_row[steps % 2] + (rows + y % 2) / 2 * pace.odd_y +
           (y + steps + pace.steps_after_last) / ZX_CELL * pace.cell;
}

/* Ends a routine with the jump back for its next row, and fills in the pace of that parity. */
static void emit_next_row(Z80 *code, const char *label, int parity, int cycles, Pace *pace)
{
    const bool is_near = z80_address(code, label, 0) - ((int)z80_size(code) + 2) >= INT8_MIN;
    z80_put(code, is_near ? "djnz @%s" : "dec b\njp nz,@%s", label);
    cycles += z80_lap(code);
    z80_put(code, "ret");
    pace->row[parity] = cycles + (is_near ? TAKEN_DJNZ : 0);
    pace->last_row[parity] = cycles + z80_lap(code);
}

/* C has the row's first column, and E returns there. */
static void emit_masked_row(Z80 *code, int columns, bool shares_mask)
{
    for (int column = 0; column < columns; column++) {
        z80_repeat(code, "inc e", column > 0);
        z80_put(code, "ld a,(de)");
        if (shares_mask)
            z80_put(code, "and (ix+%d)", 2 * column);
        else
            z80_put(code, "and (hl)\n"
                          "inc hl\n");
        z80_put(code, "or (hl)\n"
                      "inc hl\n"
                      "ld (de),a\n");
    }
    z80_put(code, "ld e,c");
}

static Pace emit_aligned(Z80 *code, const Figure *figure)
{
    if (figure->method.layout == LAYOUT_PLAIN) {
        z80_put(code, "push de\n"
                      "ld c,d          ; large enough that ldi leaves B alone\n");
        z80_repeat(code, "ldi", figure->columns);
        z80_put(code, "pop de");
    } else {
        z80_put(code, "ld c,e");
        emit_masked_row(code, figure->columns, false);
    }
    emit_row_down(code, PAIR_DE);
    Pace pace = {.steps_after_last = true};
    emit_next_row(code, "shift0", 0, 0, &pace);
    pace.row[1] = pace.row[0];
    pace.last_row[1] = pace.last_row[0];
    return pace;
}

/* Returns the T-states without those of asking for a new cell. */
static int emit_pair_down(Z80 *code, bool is_odd_y, Pace *pace)
{
    z80_put(code, "inc d           ; a row down");
    const int cycles = z80_lap(code);
    if (is_odd_y) {
        emit_cell_test(code, PAIR_DE);
        z80_put(code, "ld c,e");
        pace->odd_y = z80_lap(code);
    }
    return cycles;
}

/* Sharing a mask costs time. It is won back by having a loop each for even and for odd y, since
 * only an odd row can be the last of a cell. */
static Pace emit_aligned_pairs(Z80 *code, const Figure *figure)
{
    static const char *const labels[] = {"pair_even", "pair_odd"};
    z80_put(code, "ld c,e\n"
                  "bit 0,d         ; only an odd row can be the last of a cell\n"
                  "jp nz,@pair_odd\n");
    Pace pace = {z80_lap(code), .steps_after_last = true};
    for (int y = 0; y < 2; y++) {
        z80_put(code,
                "@%s:\n"
                "push hl\n"
                "pop ix          ; the row below has this mask too\n",
                labels[y]);
        emit_masked_row(code, figure->columns, false);
        pace.row[0] = emit_pair_down(code, y == 1, &pace);
        z80_put(code, "dec b\n"
                      "ret z\n");
        pace.row[0] += z80_lap(code);
        pace.last_row[0] = pace.row[0] + TAKEN_RET;
        emit_masked_row(code, figure->columns, true);
        emit_next_row(code, labels[y], 1, emit_pair_down(code, y == 0, &pace), &pace);
    }
    return pace;
}

static void emit_rotate_right(Z80 *code, int bits)
{
    z80_repeat(code, bits <= 4 ? "rrca" : "rlca", bits <= 4 ? bits : 8 - bits);
}

/* Rather than shift both mask and pixels, it turns the screen's bits to meet them, and back. */
static void emit_shifted_byte(Z80 *code, const Figure *figure, int shift, bool shares_mask)
{
    const int near = UINT8_MAX >> shift;
    if (figure->method.layout == LAYOUT_PLAIN) {
        z80_put(code, "ld a,(de)\n"
                      "inc de\n");
    } else {
        z80_put(code,
                "ld a,(hl)\n"
                "inc l\n"
                "xor (hl)\n"
                "and $%02X\n"
                "xor (hl)        ; the eight pixels under this byte\n"
                "dec l\n",
                near);
        emit_rotate_right(code, 8 - shift);
        z80_put(code, shares_mask ? "exx\nand (hl)\ninc hl\ninc hl\nexx\nex de,hl"
                                  : "ex de,hl\nand (hl)\ninc hl");
        z80_put(code, "or (hl)\n"
                      "inc hl\n"
                      "ex de,hl\n");
    }
    emit_rotate_right(code, shift);
    z80_put(code,
            "ld c,a\n"
            "xor b\n"
            "and $%02X\n"
            "xor b           ; joined to what the last byte left over\n"
            "ld b,c\n"
            "ld (hl),a\n"
            "inc l\n",
            near);
}

/* Fills in the pace of the rows of that parity. */
static void emit_shifted_row(Z80 *code, const Figure *figure, int shift, int parity, Pace *pace)
{
    const bool has_pairs = figure->method.layout == LAYOUT_HALF_MASK;
    const char *name = parity ? "odd" : "byte";
    if (has_pairs && !parity)
        z80_put(code, "push de\n"
                      "exx\n"
                      "pop hl          ; the row below has this mask too\n"
                      "exx\n");
    z80_put(code,
            "ld ixl,%d\n"
            "ld b,(hl)\n"
            "@shift%d_%s:\n",
            figure->columns, shift, name);
    int cycles = z80_lap(code);
    emit_shifted_byte(code, figure, shift, parity);
    z80_put(code,
            "dec ixl\n"
            "jp nz,@shift%d_%s\n",
            shift, name);
    cycles += figure->columns * z80_lap(code);
    z80_put(code,
            "ld a,(hl)\n"
            "xor b\n"
            "and $%02X\n"
            "xor b\n"
            "ld (hl),a\n"
            "dec ixh\n"
            "ret z\n",
            UINT8_MAX >> shift);
    cycles += z80_lap(code);
    pace->last_row[parity] = cycles + TAKEN_RET;
    z80_put(code,
            "ld a,l\n"
            "sub %d\n"
            "ld l,a\n",
            figure->columns);
    emit_row_down(code, PAIR_HL);
    if (parity || !has_pairs)
        z80_put(code, "jp @shift%d_row", shift);
    pace->row[parity] = cycles + z80_lap(code);
}

static Pace emit_shifted(Z80 *code, const Figure *figure, int shift)
{
    z80_lap(code);
    z80_put(code,
            "\n@shift%1$d:\n"
            "ex de,hl\n"
            "ld ixh,b\n"
            "@shift%1$d_row:\n",
            shift);
    Pace pace = {z80_lap(code)};
    emit_shifted_row(code, figure, shift, 0, &pace);
    pace.row[1] = pace.row[0];
    pace.last_row[1] = pace.last_row[0];
    if (figure->method.layout == LAYOUT_HALF_MASK)
        emit_shifted_row(code, figure, shift, 1, &pace);
    return pace;
}

static int emit_choose_shift(Z80 *code)
{
    z80_put(code, "push hl\n"
                  "ld a,c\n"
                  "and $07\n"
                  "add a,a\n"
                  "ld hl,@shifts\n"
                  "add a,l\n"
                  "ld l,a\n"
                  "adc a,h\n"
                  "sub l\n"
                  "ld h,a\n"
                  "ld a,(hl)\n"
                  "inc hl\n"
                  "ld h,(hl)\n"
                  "ld l,a\n"
                  "ex (sp),hl\n"
                  "ret             ; to the routine for this shift\n"
                  "@shifts:\n"
                  "defw @shift0,@shift1,@shift2,@shift3\n"
                  "defw @shift4,@shift5,@shift6,@shift7\n\n");
    return z80_lap(code);
}

static void emit_rows(Z80 *code, const Figure *figure, Pace paces[static ZX_CELL])
{
    const bool is_shifted = figure->method.placement == PLACEMENT_PIXEL;
    z80_put(code,
            "\n; Draw B rows from HL to DE%s.\n"
            "@rows:\n",
            is_shifted ? ", as many pixels to the right as C's low three bits say" : "");
    z80_lap(code);
    const int choice = is_shifted ? emit_choose_shift(code) : 0;
    z80_put(code, "@shift0:");
    paces[0] = (figure->method.layout == LAYOUT_HALF_MASK ? emit_aligned_pairs
                                                          : emit_aligned)(code, figure);
    paces[0].entry += choice;
    paces[0].cell = emit_cell_routine(code, PAIR_DE);
    if (!is_shifted)
        return;
    const int cell = emit_cell_routine(code, PAIR_HL);
    z80_put(code,
            "\n; Between bytes, the screen's bits are turned to meet the frame's, and then back.\n"
            "; HL is the screen and DE the data; IXH counts rows, and IXL bytes.\n");
    for (int shift = 1; shift < ZX_CELL; shift++) {
        paces[shift] = emit_shifted(code, figure, shift);
        paces[shift].entry += choice;
        paces[shift].cell = cell;
    }
}

void emit_loop_rows(Z80 *code, const Figure *figure)
{
    emit_rows(code, figure, (Pace[ZX_CELL]){0});
}

void emit_loop_draw(Z80 *code, const Figure *figure, int *cycles)
{
    z80_lap(code);
    emit_look_up(code, "@entries", ENTRY_SIZE);
    z80_put(code, "ld c,(hl)\n"
                  "inc hl\n"
                  "ld b,(hl)\n"
                  "inc hl\n"
                  "push bc         ; its data\n"
                  "ld b,(hl)       ; its rows\n");
    z80_repeat(code, "ld c,d", figure->method.placement == PLACEMENT_PIXEL);
    emit_pixel_address(code, figure->method.screen);
    z80_put(code, "ex de,hl\n"
                  "pop hl\n");
    const int start = z80_lap(code);

    Pace paces[ZX_CELL] = {0};
    emit_rows(code, figure, paces);
    for (int position = 0; position < figure->frame_count; position++) {
        const FigureFrame *frame = &figure->frames[position];
        int slowest = 0;
        for (int spot = 0; spot < ZX_CELL * ZX_CELL; spot++) {
            const int shift = spot % ZX_CELL;
            const int y = spot / ZX_CELL;
            if (frame->spots & spot_at(shift, y))
                slowest = MAX(slowest, pace_cycles(paces[shift], frame->rows, y));
        }
        cycles[position] += start + slowest;
    }
}
