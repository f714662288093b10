/* A frame at one shift, turned into instructions that hold its pixels themselves. */
#pragma once

#include "compile/z80/figure.h"

/* B counts rows, HL is the screen and A does the work. The others can hold common values. */
enum { STAMP_CONSTANTS = 3 };

/* What becomes of the bits of one byte of the screen; those in neither set are kept. */
typedef struct {
    uint8_t set, clear;
} Change;

typedef struct {
    int columns;
    int rows; /* down to the last that changes anything */
    uint8_t constants[STAMP_CONSTANTS];
    int constant_count;
    Change changes[]; /* by rows */
} Stamp;

/* Release it with g_free(). */
Stamp *stamp_new(const Figure *figure, const FigureFrame *frame, int shift);

void emit_stamp_constants(Z80 *code, const Stamp *stamp);

/* HL is on the row, in `column`. Returns the column in which it ends. */
int emit_stamp_row(Z80 *code, const Stamp *stamp, int row, int column);
