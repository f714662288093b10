/* A frame on the screen's edge is drawn a row at a time, by the general routines, on a line of
 * memory that has room for all of it. What can be seen is copied there and back. */
#include "compile/z80/routines.h"

static void emit_each_row(Z80 *code, const Figure *figure)
{
    z80_put(code,
            "@clip_row:\n"
            "push bc\n"
            "push hl\n"
            "call @draw_line\n"
            "pop hl\n"
            "ld bc,%d\n"
            "add hl,bc\n"
            "pop bc\n"
            "djnz @clip_row\n"
            "ret\n",
            figure_row_size(figure));
}

static void emit_each_pair(Z80 *code, const Figure *figure)
{
    const char *draw = "push hl\nld hl,@pair\ncall @draw_line\npop hl\npop bc";
    z80_put(code,
            "@clip_row:\n"
            "push bc\n"
            "ld de,@pair\n"
            "ld bc,%1$d\n"
            "ldir\n"
            "%3$s\n"
            "dec b\n"
            "ret z\n"
            "push bc\n"
            "ld de,@pair\n"
            "ld bc,%2$d\n"
            "@clip_odd:\n"
            "inc de          ; keep the mask of the row above\n"
            "ldi\n"
            "jp pe,@clip_odd\n"
            "%3$s\n"
            "djnz @clip_row\n"
            "ret\n"
            "@pair: defs %1$d\n",
            figure_row_size(figure), figure->columns, draw);
}

static void emit_line(Z80 *code, const Figure *figure)
{
    z80_put(code,
            "\n; Draw the row at HL as the window's next.\n"
            "@draw_line:\n"
            "call @row_address\n"
            "ret c\n"
            "push de\n"
            "push hl\n"
            "ld hl,(@line)\n"
            "ld bc,(@cut)\n"
            "add hl,bc\n"
            "ex de,hl\n"
            "ld bc,(@seen)\n"
            "ldir\n"
            "pop hl\n"
            "ld de,(@line)\n"
            "ld bc,(@line_shift)\n"
            "call @rows\n"
            "pop de\n"
            "ld hl,(@line)\n"
            "or a\n"
            "jp @row_copy\n"
            "\n"
            "@line_shift: defb 0,1 ; and one row\n"
            "@line: defw 0\n"
            "@line_space: defs %d\n",
            2 * figure->columns + 1);
}

void emit_rows_clipped(Z80 *code, const Figure *figure)
{
    z80_put(code,
            "ld a,l\n"
            "ld (@line_shift),a\n"
            "call @window\n"
            "ret c\n"
            "ld hl,@line_space\n"
            "ld a,l\n"
            "add a,%d\n"
            "jr nc,@clip_start\n"
            "ld l,0          ; a line must not cross a page, for rows are walked with inc l\n"
            "inc h\n"
            "@clip_start:\n"
            "ld (@line),hl\n"
            "ld hl,(@data)\n",
            figure->columns);
    (figure->method.layout == LAYOUT_HALF_MASK ? emit_each_pair : emit_each_row)(code, figure);
    emit_line(code, figure);
}
