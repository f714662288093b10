/* Finding the way around the Spectrum's screen, and around the two screens of a 128K. */
#pragma once

#include "compile/z80/figure.h"

enum {
    ZX_COLUMNS = 32,
    ZX_ROWS = 192,
    ZX_SCREEN = 0x4000,
    ZX_SHADOW_SCREEN = 0xC000,
    ZX_BITMAP_SIZE = ZX_COLUMNS * ZX_ROWS,
    ZX_SCREEN_SIZE = ZX_BITMAP_SIZE + ZX_BITMAP_SIZE / ZX_CELL,
};

/* HL = the byte of pixel (D, E), or its attribute; A = H. The other registers are kept. */
void emit_pixel_address(Z80 *code, ScreenChoice screen);
void emit_attribute_address(Z80 *code, ScreenChoice screen);

typedef enum { PAIR_DE, PAIR_HL } Pair;

/* This moves the pair a row down; only A is lost. It calls @cell_PAIR, which
 * emit_cell_routine() writes, when the row is the first of a cell; that is the test. */
void emit_row_down(Z80 *code, Pair pair);
void emit_cell_test(Z80 *code, Pair pair);

/* Returns the T-states that calling it adds. */
int emit_cell_routine(Z80 *code, Pair pair);

/* That routine's body: the pair has been moved past a cell's last row, and is put right. */
enum { CELL_DOWN_SIZE = 9 };
void emit_cell_down(Z80 *code, Pair pair);

/* @page and @swap; and for SCREEN_BOTH the variable @screen. */
void emit_paging(Z80 *code, ScreenChoice screen);
