/* Z80 code is written once, as source. The emitter lays it out for people, assembles it as pasmo
 * would, and counts its T-states. All its input is our own, so a mistake in it is an assertion. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "compile/z80/opcodes.h"

typedef struct Z80 Z80;

/* Labels begin with `prefix` and an underscore. With NULL, no source is kept, which is quicker. */
Z80 *z80_new(const char *prefix);
void z80_free(Z80 *code);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Z80, z80_free)

/* Any number of lines, each with an optional "@label:", statement and "; comment". A statement is
 * an instruction, defb, defw or defs. An operand is a sum of numbers, 'c'haracters and @labels. */
void z80_put(Z80 *code, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* One instruction, by its form and any number: much quicker, for code that is generated in bulk.
 * The number of a relative jump is the bytes that it skips. */
void z80_op(Z80 *code, const char *form, int number);
void z80_op_to(Z80 *code, const char *form, const char *label);

void z80_repeat(Z80 *code, const char *form, int count);
void z80_data(Z80 *code, const uint8_t *bytes, size_t size, size_t bytes_per_line);
void z80_constant(Z80 *code, const char *name, int value);

/* The T-states of the instructions since the last lap, each counted once, as in an Opcode. */
int z80_lap(Z80 *code);

size_t z80_size(const Z80 *code);
const char *z80_source(const Z80 *code);

/* Where a label is, without its @, once the code stands at `origin`; and the code for there. */
int z80_address(const Z80 *code, const char *label, int origin);
GBytes *z80_link(const Z80 *code, int origin);
