/* The table of statements, which feeds the compiler and the editor's completion. */
#pragma once

#include "engine/script/instruction.h"

typedef struct Compiler Compiler;
typedef struct Statement Statement;

/* Reads what follows the statement's word, to the end of its last line. */
typedef void CompileStatement(Compiler *compiler, const Statement *statement);

typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_VALUE,
    ARGUMENT_POINT, /* two operands */
    ARGUMENT_TEXT,  /* no operand: it is put in hand */
    ARGUMENT_REPEAT,
    ARGUMENT_HEADING,
    ARGUMENT_ITEM,
    ARGUMENT_TIMER,
    ARGUMENT_SCENE,
    ARGUMENT_DESTINATION, /* a scene to go to */
    ARGUMENT_THING,
    ARGUMENT_SPEAKER, /* a thing, if one comes before the text */
    ARGUMENT_SOUND,
    ARGUMENT_ANY_SOUND, /* it may be left out */
    ARGUMENT_PICTURE,
    ARGUMENT_ANIMATION,
    ARGUMENT_CHARACTER,
    ARGUMENT_PORTRAIT,
} ArgumentKind;

/* One without a word comes first, and must be given. Those with words follow in any order. */
typedef struct {
    ArgumentKind kind;
    const char *word;
} Argument;

struct Statement {
    const char *word;
    const char *syntax; /* what follows the word */
    const char *help;   /* untranslated */
    CompileStatement *compile;

    /* For a command, in the order of its operands */
    ScriptOp op;
    Argument arguments[MAX_OPERANDS];
};

/* They end in one without a word. */
extern const Statement statements[];
