/* What of a frame is on the screen: its columns are found once, and its rows asked one by one. */
#include "compile/z80/routines.h"

static void emit_round_down(Z80 *code)
{
    z80_put(code, "ld a,l\n"
                  "and $F8         ; to the cell\n"
                  "ld l,a\n");
}

static void emit_corner(Z80 *code, const Figure *figure)
{
    z80_put(code,
            "\n; Move (HL, DE) from frame A's anchor to its top left pixel. It covers B rows and\n"
            "; C columns there, and its data is at (@data). A is kept.\n"
            "@corner:\n"
            "push af\n"
            "push hl\n");
    emit_look_up(code, "@entries", ENTRY_SIZE);
    const char *next_word = "ld c,(hl)\ninc hl\nld b,(hl)\ninc hl";
    z80_put(code,
            "%1$s\n"
            "ld (@data),bc\n"
            "%1$s\n"
            "push bc\n"
            "%1$s\n"
            "ld a,(hl)\n"
            "inc hl\n"
            "ld h,(hl)\n"
            "ld l,a\n"
            "ex de,hl\n"
            "or a\n"
            "sbc hl,de\n",
            next_word);
    if (figure->method.layout == LAYOUT_PIECES)
        emit_round_down(code);
    z80_put(code,
            "ex de,hl\n"
            "pop hl\n"
            "ld a,l          ; its rows\n"
            "pop hl\n"
            "or a\n"
            "sbc hl,bc\n"
            "ld b,a\n"
            "ld c,%d\n",
            figure->columns);
    if (figure->method.placement == PLACEMENT_CELL)
        emit_round_down(code);
    else
        z80_put(code, "ld a,l\n"
                      "and $07\n"
                      "jr z,@corner_done\n"
                      "inc c           ; shifted, it reaches into one more\n"
                      "@corner_done:\n");
    z80_put(code, "pop af\n"
                  "ret\n");
}

static void emit_span(Z80 *code)
{
    z80_put(
        code,
        "\n; Cut C places, from the signed HL on, to those from 0 up to B. The first is now L;\n"
        "; E were cut before it, and C are left. Carry is set if none is.\n"
        "@span:\n"
        "ld e,0\n"
        "ld a,h\n"
        "or a\n"
        "jr z,@span_end\n"
        "inc a\n"
        "scf\n"
        "ret nz          ; far away\n"
        "sub l\n"
        "ld e,a\n"
        "ld a,l\n"
        "add a,c\n"
        "ccf\n"
        "ret c           ; it ends before 0\n"
        "ld c,a\n"
        "ld l,0\n"
        "@span_end:\n"
        "ld a,b\n"
        "sub l\n"
        "ret c\n"
        "cp c\n"
        "jr nc,@span_done\n"
        "ld c,a\n"
        "@span_done:\n"
        "ld a,c\n"
        "cp 1\n"
        "ret\n");
}

static void emit_columns(Z80 *code)
{
    z80_put(code,
            "\n; Begin on C columns whose top left pixel is (HL, DE). Carry is set if none is on\n"
            "; the screen. BC is kept.\n"
            "@window:\n"
            "ld (@row),de\n"
            "ld a,c\n"
            "ld (@stride),a\n");
    for (int bit = 0; bit < 3; bit++)
        z80_put(code, "sra h\n"
                      "rr l\n");
    z80_put(code,
            "push bc\n"
            "ld b,%d\n"
            "call @span\n"
            "ld a,c\n"
            "pop bc\n"
            "ret c\n"
            "ld (@seen),a\n"
            "ld a,e\n"
            "ld (@cut),a\n"
            "ld a,l\n"
            "add a,a\n"
            "add a,a\n"
            "add a,a\n"
            "ld (@left),a\n"
            "ret\n"
            "\n"
            "@data: defw 0\n"
            "@row: defw 0    ; the next row's y\n"
            "@stride: defw 0 ; the columns in all\n"
            "@cut: defw 0    ; those left of the screen\n"
            "@seen: defw 0   ; those on it\n"
            "@left: defb 0   ; the first one's x\n",
            ZX_COLUMNS);
}

static void emit_next_address(Z80 *code, const Figure *figure, bool of_attributes)
{
    const char *name = of_attributes ? "cell" : "row";
    z80_put(code,
            "\n; DE = the next %1$s. Carry is set if it is off the screen. BC and HL are kept.\n"
            "@%2$s_address:\n"
            "push hl\n"
            "ld de,(@row)\n"
            "ld hl,%3$d\n"
            "add hl,de\n"
            "ld (@row),hl\n"
            "ld hl,-%4$d\n"
            "add hl,de\n"
            "jr c,@%2$s_done\n"
            "ld a,(@left)\n"
            "ld d,a\n",
            of_attributes ? "row of attributes" : "row of the window", name,
            of_attributes ? ZX_CELL : 1, ZX_ROWS);
    (of_attributes ? emit_attribute_address : emit_pixel_address)(code, figure->method.screen);
    z80_put(code,
            "ex de,hl\n"
            "@%s_done:\n"
            "pop hl\n"
            "ret\n",
            name);
}

void emit_window(Z80 *code, const Figure *figure)
{
    emit_corner(code, figure);
    emit_span(code);
    emit_columns(code);
    emit_next_address(code, figure, false);
    if (figure_is_coloured(figure))
        emit_next_address(code, figure, true);
    z80_put(code,
            "\n; Unless carry is set, copy to DE what can be seen of the row at HL. Then move HL\n"
            "; past the row. BC is kept.\n"
            "@row_copy:\n"
            "jr c,@row_skip\n"
            "push bc\n"
            "push hl\n"
            "ld bc,(@cut)\n"
            "add hl,bc\n"
            "ld bc,(@seen)\n"
            "ldir\n"
            "pop hl\n"
            "pop bc\n"
            "@row_skip:\n"
            "ld de,(@stride)\n"
            "add hl,de\n"
            "ret\n");
}
