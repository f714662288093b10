/* The Z80's instructions, as far as our routines use them. */
#pragma once

#include <stdint.h>

typedef enum { OPERAND_NONE, OPERAND_BYTE, OPERAND_WORD, OPERAND_RELATIVE } OperandKind;

typedef struct {
    int bytes; /* the opcode, and above it any prefix */
    OperandKind operand;
    int cycles; /* when a condition fails, and for the last round of djnz or ldir */
} Opcode;

/* The T-states more that an instruction takes when it jumps or repeats. jp always takes ten. */
enum { TAKEN_JR = 5, TAKEN_DJNZ = 5, TAKEN_CALL = 7, TAKEN_RET = 6, LDIR_ROUND = 21 };

/* A form is an instruction with N for its number: "ld (hl),N", "and (ix+N)", "set 3,(hl)".
 * NULL if there is none. */
const Opcode *opcode_find(const char *form);
