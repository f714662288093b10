/* The parts that program.c puts together.
 *
 * Those that take `cycles` draw frame A with its top left pixel at (D, E), wholly on the screen.
 * Each begins with its first instruction, and adds its slowest draw of each frame to `cycles`. */
#pragma once

#include "compile/z80/screen.h"
#include "engine/anim/animation.h"

void emit_loop_draw(Z80 *code, const Figure *figure, int *cycles);
void emit_compiled_draw(Z80 *code, const Figure *figure, int *cycles);
void emit_pieces_draw(Z80 *code, const Figure *figure, int *cycles);
void emit_attributes_draw(Z80 *code, const Figure *figure, int *cycles);

/* @rows alone, which emit_loop_draw() includes: it draws B rows of the data at HL to DE, shifted by
 * the low three bits of C. It comes with @cell_de, and at any pixel with @cell_hl. */
void emit_loop_rows(Z80 *code, const Figure *figure);

/* @window, @row_address, @row_copy and the rest on which all that clips is built. */
void emit_window(Z80 *code, const Figure *figure);

/* Each draws the frame that @corner has found, wherever that is. The attributes' needs A. */
void emit_rows_clipped(Z80 *code, const Figure *figure);
void emit_pieces_clipped(Z80 *code);
void emit_attributes_clipped(Z80 *code);

/* @save and @restore, and the bytes that they need for a frame. */
void emit_background(Z80 *code, const Figure *figure);
int background_size(const Figure *figure);

/* @start and @tick. The steps name the figure's frames, and none is flipped. */
void emit_player(Z80 *code, const Figure *figure, const Animation *animation);
