/* Waves spread from the goal over a grid of the places where the figure fits, until one meets the
 * start; then the figure walks down them.
 *
 * A cell holds 0 if it is blocked, 255 if no wave has come, and otherwise 1 + half its distance.
 * So one comparison tells a new cell from all others, and a byte is enough for the longest way.
 * Neighbours are a step nearer or a step further, so their halves still differ. */
#include "compile/z80/way.h"

enum {
    STRIDE = WAY_COLUMNS + 1, /* a blocked cell between rows, and a blocked row above and below */
    GRID_SIZE = STRIDE * (WAY_ROWS + 2),
    CELLS = WAY_COLUMNS * WAY_ROWS,
    WAVES_MAX = CELLS * 3 / 4 + 2, /* a shortest way never has all four cells of a square */
    QUEUE_SIZE = 2 * (CELLS + WAVES_MAX) + 1,
    INTERRUPT_STACK = 128,
    FLOOR_UNROLLED = 8,
};

static void emit_grid(Z80 *code)
{
    z80_put(code,
            "\n; Mark where the figure fits on the map at HL, from the last cell to the first.\n"
            "@way_grid:\n"
            "ld de,%d\n"
            "add hl,de\n"
            "ld de,@way_cells+%d\n"
            "ld ixh,%d       ; the rows\n"
            "ld a,$%X\n"
            "@way_grid_row:\n"
            "call @way_row\n"
            "dec de          ; over the border\n"
            "dec ixh\n"
            "jr nz,@way_grid_row\n"
            "ret\n",
            CELLS - 1, WAY_ROWS * STRIDE + WAY_COLUMNS - 1, WAY_ROWS, WAY_FLOOR);
}

static void emit_grid_row(Z80 *code, int footprint)
{
    z80_put(code,
            "\n@way_wall:\n"
            "ld b,%1$d\n"
            "@way_narrow:\n"
            "ex de,hl\n"
            "ld (hl),0\n"
            "ex de,hl\n"
            "dec hl\n"
            "dec de\n"
            "dec c\n"
            "jp nz,@way_count\n"
            "ret\n"
            "@way_row:\n"
            "ld bc,$%1$02X%2$02X ; the floor that it still needs, and the cells that are left\n"
            "@way_count:\n"
            "cp (hl)\n"
            "jp nz,@way_wall\n"
            "djnz @way_narrow\n"
            "@way_floor:\n",
            footprint, WAY_COLUMNS);
    for (int cell = 0; cell < FLOOR_UNROLLED; cell++)
        z80_put(code, "cp (hl)\n"
                      "jr nz,@way_wall\n"
                      "ldd\n"
                      "ret po\n");
    z80_put(code, "jp @way_floor");
}

static void emit_place(Z80 *code)
{
    z80_put(code,
            "\n; HL = the cell at x = D and y = E. Zero is set if the figure fits there.\n"
            "@way_place:\n"
            "ld a,%d\n"
            "cp d\n"
            "ret c\n"
            "ld a,%d\n"
            "cp e\n"
            "ret c\n"
            "ld l,e\n"
            "ld h,0\n",
            WAY_COLUMNS - 1, WAY_ROWS - 1);
    z80_repeat(code, "add hl,hl", 5);
    z80_put(code,
            "ld a,d\n"
            "add a,e\n"
            "ld e,a\n"
            "ld d,0\n"
            "add hl,de       ; 33y + x\n"
            "ld de,@way_cells+%d\n"
            "add hl,de\n"
            "ld a,(hl)\n"
            "inc a\n"
            "ret\n",
            STRIDE);
}

static void emit_entry(Z80 *code, int footprint)
{
    z80_put(
        code,
        "\n; Find a shortest way over the map at HL, from the cell x = B, y = C to x = D, y = E,\n"
        "; for a figure whose footprint is %d by 1 and whose place is its leftmost cell.\n"
        "; Returns HL = the commands: 'L', 'R', 'U' or 'D' and a count, and so on, then $FF.\n"
        "; They last until the next call. If there is no way, carry is set and they are $FF\n"
        "; alone. It keeps IY and SP, and leaves an interrupt %d bytes of stack.\n"
        "@find_way:\n"
        "push de\n"
        "push bc\n"
        "call @way_grid\n"
        "pop de\n"
        "call @way_place\n"
        "pop de\n"
        "jp nz,@way_none\n"
        "push hl\n"
        "pop ix          ; the start\n"
        "call @way_place\n"
        "jp nz,@way_none\n"
        "ld (@way_sp),sp\n"
        "ex de,hl\n"
        "ld hl,@way_queue+3\n"
        "res 0,l         ; even, so that no entry crosses a page\n"
        "ld sp,hl        ; pop reads the queue, and DE writes it\n"
        "push de\n"
        "ex de,hl\n"
        "ld bc,%d\n"
        "inc a\n"
        "ld (hl),a\n"
        "ex af,af'\n"
        "ld a,1          ; A and A' mark the waves in turn: 1, 1, 2, 2, 3...\n"
        "jr @way_wave\n",
        footprint, INTERRUPT_STACK, STRIDE - 1);
}

/* Carry is set if it was the end of a wave. */
static void emit_dequeue(Z80 *code)
{
    z80_put(code, "pop hl\n"
                  "scf\n"
                  "sbc hl,bc       ; the cell above, or a borrow at the wave's end\n");
}

static void emit_waves(Z80 *code)
{
    static const struct {
        const char *name, *move;
    } neighbours[] = {
        {"above", ""},
        {"left", "add hl,bc"},
        {"right", "inc hl\ninc hl"},
        {"below", "add hl,bc"},
    };
    z80_put(code, "@way_spread:");
    for (size_t side = 0; side < G_N_ELEMENTS(neighbours); side++) {
        z80_put(code, "%s", neighbours[side].move);
        z80_put(code,
                "cp (hl)         ; is the cell %1$s new?\n"
                "jp nc,@way_%1$s_done\n"
                "ld (hl),a\n"
                "ex de,hl\n"
                "ld (hl),e\n"
                "inc l\n"
                "ld (hl),d\n"
                "inc hl\n"
                "ex de,hl\n"
                "@way_%1$s_done:\n",
                neighbours[side].name);
    }
    emit_dequeue(code);
    z80_put(code, "jp nc,@way_spread\n"
                  "@way_wave:\n"
                  "cp (ix+0)\n"
                  "jr nc,@way_found\n"
                  "ex de,hl\n"
                  "ld (hl),b       ; a zero ends the wave\n"
                  "inc l\n"
                  "ld (hl),b\n"
                  "inc hl\n"
                  "ex de,hl\n"
                  "inc a\n"
                  "ex af,af'\n");
    emit_dequeue(code);
    z80_put(code,
            "jp nc,@way_spread\n"
            "ld sp,(@way_sp) ; the wave was empty\n"
            "@way_none:\n"
            "ld hl,@way_queue\n"
            "ld (hl),$%X\n"
            "scf\n"
            "ret\n",
            WAY_END);
}

static void emit_turn(Z80 *code)
{
    z80_put(code,
            "@way_turn:\n"
            "ld de,-1        ; to whichever neighbour has the mark in A\n"
            "ld c,'L'\n"
            "dec hl\n"
            "cp (hl)\n"
            "jr z,@way_run\n"
            "ld de,1\n"
            "ld c,'R'\n"
            "inc hl\n"
            "inc hl\n"
            "cp (hl)\n"
            "jr z,@way_run\n"
            "ld de,-%1$d\n"
            "ld c,'U'\n"
            "dec hl\n"
            "add hl,de\n"
            "cp (hl)\n"
            "jr z,@way_run\n"
            "ld de,%1$d\n"
            "ld c,'D'\n"
            "add hl,de\n"
            "add hl,de\n",
            STRIDE);
}

static void emit_walk(Z80 *code)
{
    z80_put(code, "\n@way_found:\n"
                  "ld sp,(@way_sp)\n"
                  "push ix\n"
                  "pop hl\n"
                  "ld ix,@way_queue ; which is now free for the commands\n"
                  "ex af,af'\n"
                  "dec a           ; the marks, backwards\n"
                  "jr z,@way_done\n");
    emit_turn(code);
    z80_put(code,
            "@way_run:\n"
            "ld b,0\n"
            "@way_on:\n"
            "inc b\n"
            "add hl,de\n"
            "ex af,af'\n"
            "dec a\n"
            "jr z,@way_write ; at the goal\n"
            "cp (hl)\n"
            "jp z,@way_on    ; straight on for as long as that is as short\n"
            "@way_write:\n"
            "ld (ix+0),c\n"
            "ld (ix+1),b\n"
            "inc ix\n"
            "inc ix\n"
            "or a\n"
            "sbc hl,de\n"
            "or a\n"
            "jr nz,@way_turn\n"
            "@way_done:\n"
            "ld c,$%X\n"
            "ld (ix+0),c\n"
            "ld hl,@way_queue\n"
            "or a\n"
            "ret\n",
            WAY_END);
}

void emit_way_finder(Z80 *code, int footprint)
{
    emit_entry(code, footprint);
    emit_waves(code);
    emit_walk(code);
    emit_grid(code);
    emit_grid_row(code, footprint);
    emit_place(code);
    z80_put(
        code,
        "\n; A cell is 0 if blocked, 255 if new, and otherwise 1 + half its distance to the goal.\n"
        "@way_cells: defs %d\n"
        "@way_sp: defw 0\n"
        "defs %d         ; for interrupts, while the queue is the stack\n"
        "@way_queue: defs %d\n",
        GRID_SIZE, INTERRUPT_STACK, QUEUE_SIZE);
}
