/* A frame's attributes go on the screen after its pixels, from the cell of its top left pixel. */
#include "compile/z80/routines.h"

void emit_attributes_draw(Z80 *code, const Figure *figure, int *cycles)
{
    z80_lap(code);
    z80_put(code, "call @find_colours\n"
                  "inc c\n"
                  "dec c\n"
                  "ret z           ; this frame has none\n");
    const int test = z80_lap(code);
    z80_put(code, "push hl");
    emit_attribute_address(code, figure->method.screen);
    z80_put(code, "ex de,hl\n"
                  "pop hl\n");
    const int start = z80_lap(code);
    z80_put(code,
            "@colour_row:\n"
            "push bc\n"
            "ld b,0\n"
            "push de\n"
            "ldir\n"
            "ex (sp),hl\n"
            "ld c,%d\n"
            "add hl,bc\n"
            "ex de,hl\n"
            "pop hl\n"
            "pop bc\n"
            "djnz @colour_row\n",
            ZX_COLUMNS);
    const int row = z80_lap(code) + TAKEN_DJNZ;
    z80_put(code, "ret");
    const int end = z80_lap(code) - TAKEN_DJNZ;

    z80_put(code, "\n; HL = the attributes of frame A, in B rows of C.\n"
                  "@find_colours:\n");
    emit_look_up(code, "@colours", 2);
    z80_put(code, "ld a,(hl)\n"
                  "inc hl\n"
                  "ld h,(hl)\n"
                  "ld l,a\n"
                  "ld c,(hl)\n"
                  "inc hl\n"
                  "ld b,(hl)\n"
                  "inc hl\n"
                  "ret\n");
    const int find = z80_lap(code);

    for (int position = 0; position < figure->frame_count; position++) {
        const FigureFrame *frame = &figure->frames[position];
        const int columns = figure_attribute_columns(frame);
        const int rows = zx_cells(frame->rows) * (row + (columns - 1) * LDIR_ROUND);
        cycles[position] += test + find + (columns ? start + rows + end : TAKEN_RET);
    }
}

void emit_attributes_clipped(Z80 *code)
{
    z80_put(code, "push hl\n"
                  "call @find_colours\n"
                  "ex (sp),hl\n"
                  "call @window\n"
                  "pop hl\n"
                  "ret c\n"
                  "@clip_colours:\n"
                  "call @cell_address\n"
                  "call @row_copy\n"
                  "djnz @clip_colours\n"
                  "ret\n");
}
