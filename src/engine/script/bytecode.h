/* A game's compiled scripts: the code, which starts at address 0, and the tables that go with it.
 * Whoever makes it owns all that it points to. */
#pragma once

#include "engine/pack/wire.h"
#include "engine/script/instruction.h"

enum { BYTECODE_MAX_SIZE = 1 << 26, MAX_CHARACTERS = UINT16_MAX };

/* The letters stand for operands too. */
typedef enum {
    SYMBOL_VARIABLE = 'V',
    SYMBOL_ITEM = 'I',
    SYMBOL_TIMER = 'M',
    SYMBOL_THING = 'T', /* the hotspots and the actor of one name in a scene */
    SYMBOL_SCENE = 'S',
    SYMBOL_ART = 'A',
    SYMBOL_SOUND = 'N',
} SymbolKind;

/* What an id stands for. */
typedef struct {
    ScriptId id;
    SymbolKind kind;
    const char *name;
    const char *label; /* of an item, for the player */
    int number;        /* from 1: of the scene, art or sound; a thing's scene; an item's art */
    int part;          /* a thing's actor, from 1, or 0 for none; an item's frame */
} Symbol;

typedef enum {
    EVENT_ENTER,  /* the subject is a scene */
    EVENT_CLICK,  /* a thing or an item */
    EVENT_ACTION, /* the same, by a label in its menu */
    EVENT_USE,    /* the same, or 0 for all others; the object is the item in hand */
    EVENT_TIMER,  /* a timer; the object is the scene that it runs in, or 0 for all */
} ScriptEvent;

typedef struct {
    ScriptEvent event;
    ScriptId subject, object;
    const char *label;
    uint16_t period; /* of a timer that repeats, in ticks */
    int address;
} Handler;

/* The code from `address` on comes from this line. */
typedef struct {
    int address;
    int script; /* a position in the scripts' names */
    int line;   /* from 1 */
} SourceLine;

typedef struct {
    int *characters; /* in Unicode */
    int character_count;
    Symbol *symbols; /* by id */
    int symbol_count;
    Handler *handlers;
    int handler_count;
    const char **scripts;
    int script_count;
    SourceLine *lines; /* by address, from 0 */
    int line_count;
    const uint8_t *code;
    int size;
} Bytecode;

extern const Seal bytecode_seal;

/* Reading refuses anything that the interpreter could not run safely. */
void bytecode_transfer(Wire *wire, Bytecode *bytecode);

/* Both give NULL if there is none. Labels are not compared. */
const Symbol *bytecode_symbol(const Bytecode *bytecode, ScriptId id);
const Handler *bytecode_handler(const Bytecode *bytecode, ScriptEvent event, ScriptId subject,
                                ScriptId object);

SourceLine bytecode_line(const Bytecode *bytecode, uint32_t address);

/* Those whose ids have values that a saved game keeps. */
static inline bool symbol_has_value(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_ITEM ||
           symbol->kind == SYMBOL_TIMER || symbol->kind == SYMBOL_THING;
}
