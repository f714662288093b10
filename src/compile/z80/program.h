/* All the Spectrum code for a figure. docs/spectrum.md says how each routine is called. */
#pragma once

#include "compile/z80/figure.h"
#include "engine/anim/animation.h"

enum { ZX_FRAME_CYCLES = 69888 /* of a 48K */ };

/* Routines, tables and data. With an animation there is a player too: its steps name the figure's
 * frames, and none is flipped. Returns the T-states of the slowest call of @draw, from its first
 * instruction to its return. */
int emit_figure(Z80 *code, const Figure *figure, const Animation *animation);

/* What BASIC calls to play that animation for ever, over the screen as it is or a cleared one. */
void emit_show(Z80 *code, const Figure *figure, const Animation *animation, bool clears);
