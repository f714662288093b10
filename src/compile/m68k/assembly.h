/* What the parts of the assembler share: a pass through the source, and the operands in it. */
#pragma once

#include <stdbool.h>

#include "compile/m68k/assembler.h"

typedef struct {
    M68kCode *code;
    const char *at;   /* the next letter of the source */
    const char *line; /* the start of its line */
    bool is_final;    /* in the first pass, a label that is still to come is 0 */
} Assembly;

typedef struct {
    int64_t number;
    bool is_address; /* it moves with the program */
} Value;

typedef enum { SIZE_BYTE, SIZE_WORD, SIZE_LONG } OperandSize;

/* As the six bits of an effective address. Those that take a register leave room for it. */
typedef enum {
    MODE_DATA = 000,
    MODE_ADDRESS = 010,
    MODE_INDIRECT = 020,
    MODE_INCREMENT = 030,
    MODE_DECREMENT = 040,
    MODE_DISPLACED = 050,
    MODE_SHORT = 070,
    MODE_LONG = 071,
    MODE_RELATIVE = 072,
    MODE_IMMEDIATE = 074,
    MODE_STATUS = 0100, /* these two have no effective address */
    MODE_LIST = 0200,
} Mode;

typedef struct {
    Mode mode;
    int reg;
    Value value; /* for a list, a bit for each register from d0 to a7 */
} Operand;

/* Ends the program, naming the line, unless `holds`. */
void assembly_expect(const Assembly *assembly, bool holds);

/* Steps over `text`, if it comes next. */
bool assembly_take(Assembly *assembly, const char *text);

/* Steps over a name, which may be empty, and returns a copy of it. */
char *assembly_name(Assembly *assembly);
Value assembly_expression(Assembly *assembly);
Operand assembly_operand(Assembly *assembly);

/* The address of whatever comes next. */
int64_t assembly_here(const Assembly *assembly);
void assembly_put(Assembly *assembly, OperandSize size, Value value);

/* Reads the operands, and adds the instruction's words. A branch that is `.s` has SIZE_BYTE. */
void assembly_instruction(Assembly *assembly, const char *mnemonic, OperandSize size);
