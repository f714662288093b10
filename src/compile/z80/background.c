/* Saving what a frame will hide, and putting it back. What is saved is a list of runs, each with
 * its length and address, so pixels and attributes are restored alike. A length of 0 ends it. */
#include "compile/z80/routines.h"

enum { RUN_HEADER_SIZE = 3 };

int background_size(const Figure *figure)
{
    int rows = 0;
    for (int frame = 0; frame < figure->frame_count; frame++)
        rows = MAX(rows, figure->frames[frame].rows);
    const int runs = rows + (figure_is_coloured(figure) ? zx_cells(rows) : 0);
    const int columns = figure->columns + (figure->method.placement == PLACEMENT_PIXEL);
    return runs * (RUN_HEADER_SIZE + columns) + 1;
}

static void emit_save_runs(Z80 *code, const Figure *figure, bool of_attributes)
{
    const char *name = of_attributes ? "colours" : "pixels";
    z80_put(code,
            "ld c,b\n"
            "ld b,%d\n"
            "call @span\n"
            "ret c\n"
            "ld b,c\n",
            ZX_ROWS);
    z80_repeat(code, "srl b", of_attributes ? 3 : 0);
    z80_put(code, "ld e,l\n"
                  "ld a,(@left)\n"
                  "ld d,a\n");
    (of_attributes ? emit_attribute_address : emit_pixel_address)(code, figure->method.screen);
    z80_put(code,
            "ex de,hl\n"
            "push ix\n"
            "pop hl\n"
            "@save_%s_run:\n"
            "push bc\n"
            "ld bc,(@seen)\n"
            "ld (hl),c\n"
            "inc hl\n"
            "ld (hl),e\n"
            "inc hl\n"
            "ld (hl),d\n"
            "inc hl\n"
            "push de\n"
            "ex de,hl\n"
            "ldir\n",
            name);
    if (of_attributes) {
        z80_put(code,
                "pop hl\n"
                "ld c,%d\n"
                "add hl,bc\n"
                "ex de,hl\n",
                ZX_COLUMNS);
    } else {
        z80_put(code, "ex de,hl\n"
                      "pop de\n");
        emit_row_down(code, PAIR_DE);
    }
    z80_put(code,
            "pop bc\n"
            "djnz @save_%s_run\n"
            "ld (hl),b\n",
            name);
}

/* It leaves IX at the list's end. */
static void emit_save_attributes(Z80 *code, const Figure *figure)
{
    z80_put(code, "@save_colours:\n"
                  "ld a,l\n"
                  "and $F8         ; from the top of the first cell\n"
                  "ld l,a\n"
                  "ld a,b\n"
                  "add a,7\n"
                  "and $F8         ; for whole cells\n"
                  "ld b,a\n");
    emit_save_runs(code, figure, true);
    z80_put(code, "push hl\n"
                  "pop ix\n"
                  "ret\n");
}

void emit_background(Z80 *code, const Figure *figure)
{
    z80_put(code,
            "\n; Save what frame A would hide with its anchor at (HL, DE), which may be anywhere,\n"
            "; in the @saved_size bytes at IX.\n"
            "@save:\n"
            "ld b,0\n"
            "ld (ix+0),b     ; as yet, nothing\n"
            "call @corner\n"
            "call @window\n"
            "ret c\n"
            "ld hl,(@row)\n");
    if (figure_is_coloured(figure))
        z80_put(code, "push bc\n"
                      "call @save_colours\n"
                      "pop bc\n"
                      "ld hl,(@row)\n");
    emit_save_runs(code, figure, false);
    z80_put(code, "ret");
    if (figure_is_coloured(figure))
        emit_save_attributes(code, figure);

    z80_put(code, "\n; Put back what was saved at IX, which is kept. If its first byte is 0, that "
                  "is nothing.\n"
                  "@restore:\n"
                  "push ix\n"
                  "pop hl\n"
                  "ld b,0\n"
                  "@restore_run:\n"
                  "ld a,(hl)\n"
                  "or a\n"
                  "ret z\n"
                  "ld c,a\n"
                  "inc hl\n"
                  "ld e,(hl)\n"
                  "inc hl\n"
                  "ld d,(hl)\n"
                  "inc hl\n"
                  "ldir\n"
                  "jp @restore_run\n");
}
