/* The instructions of the bytecode. docs/scripts.md has their layout.
 *
 * A byte below OP_FIRST adds a character to the text in hand, which the next command takes. */
#pragma once

#include "engine/base/reader.h"

/* Of a variable, an asset, or anything else that a script names. 0 is none. */
typedef uint16_t ScriptId;

enum {
    SCRIPT_ID_COUNT = 1 << 16,
    FIRST_TEMPORARY = 0xFC00, /* from here up, ids hold the parts of expressions */
    MAX_OPERANDS = 5,
    MAX_SHIFT = 15,
    NOWHERE = 0x8000, /* a position that was left out; others are signed */
};

/* The value of an operand that says whether to loop. */
enum { LOOP_AS_MADE, LOOP_ALWAYS, LOOP_NEVER };

typedef enum {
    OP_FIRST = 0x80,

    /* Operations leave their result in their first operand; a comparison's is 0 or 1. */
    OP_SET = OP_FIRST,
    OP_ADD,
    OP_SUB,
    OP_MUL,
    OP_DIV,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_SHL,
    OP_SHR,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_GREATER,
    OP_AT_MOST,
    OP_AT_LEAST,
    OP_RANDOM,

    OP_NOT,
    OP_IF,
    OP_ELSE,
    OP_END_IF,
    OP_JUMP,
    OP_CALL,
    OP_END,
    OP_CHARACTER,
    OP_NUMBER,
    OP_OPTION,

    /* Commands, which are for the interpreter's caller to carry out. */
    OP_CHOOSE,
    OP_WRITE,
    OP_SAY,
    OP_LOAD_PICTURE,
    OP_LOAD_CHARACTER,
    OP_LOAD_PORTRAIT,
    OP_LOAD_ANIM,
    OP_UNLOAD,
    OP_LOAD_CLICK_MAP,
    OP_PLAY_SOUND,
    OP_STOP_SOUND,
    OP_SAVE_GAME,
    OP_LOAD_GAME,
    OP_QUIT,
    OP_GOTO,
    OP_WALK,
    OP_APPROACH,
    OP_FACE,
    OP_WAIT,
    OP_SHOW,
    OP_HIDE,
    OP_TAKE,
    OP_DROP,
    OP_POCKET,
    OP_CAPTION,
    OP_START_TIMER,
    OP_STOP_TIMER,
    OP_COUNT,
} ScriptOp;

/* The letters that describe an instruction's operands. Any other is a SymbolKind, for an id. */
enum {
    OPERAND_VALUE = 'v',     /* a byte that is 1 for a variable and 0 for a constant; then that */
    OPERAND_VARIABLE = 'w',  /* an id */
    OPERAND_CHARACTER = 'c', /* a position in the character table */
    OPERAND_ADDRESS = '@',   /* 32 bits; all others have 16 */
    OPERAND_AHEAD = '>',     /* an address past this instruction */
};

typedef struct {
    const char *name;
    const char *operands;
} OpInfo;

typedef struct {
    ScriptOp op;
    uint16_t operands[MAX_OPERANDS];
    bool is_variable[MAX_OPERANDS]; /* for values */
    uint32_t address;
} Instruction;

/* NULL for a byte that is no instruction. A character has no name and no operands. */
const OpInfo *op_info(ScriptOp op);

/* False if it is unknown or cut short. */
bool instruction_read(Reader *code, Instruction *instruction);
