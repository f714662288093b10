/* What the compiler's files share. It reads each line once, and writes its code as it goes.
 *
 * After an error, the rest of the line is read without more complaints, and the code that comes of
 * it means nothing. So its functions do not return failure: they give a harmless value. */
#pragma once

#include "compile/script/compilation.h"
#include "compile/script/statements.h"
#include "compile/script/token.h"
#include "project/scene/scene_asset.h"

enum { MAX_NESTING = 100 };

/* A handler, a routine, or what a script has outside those. */
typedef struct {
    GHashTable *labels;      /* addresses, by name */
    GArray *jumps;           /* of Jump */
    const SceneAsset *scene; /* whose things go by their own names; may be NULL */
    bool is_outermost;
} Scope;

typedef struct {
    Excerpt excerpt;
    char *label;
    int hole; /* where its address goes in the code */
} Jump;

typedef struct {
    const Entity *routine;
    int hole;
} Call;

struct Compiler {
    Compilation *result;
    GHashTable *entities; /* by key */
    GHashTable *events;   /* the line of each handler, by what it answers */
    GArray *calls;

    /* Reading */
    const ScriptAsset *script;
    Token token;
    int line;
    const char *line_start;
    bool line_has_error;
    bool has_given_up;
    Scope *scope;
    int open_ifs, open_choices;
    int nesting; /* within an expression */

    /* Writing */
    GByteArray *code;
    GArray *characters;
    GHashTable *character_codes;
    GArray *handlers;
    GArray *lines;
    int temporaries;
};

/* A constant, or the id of a variable. */
typedef struct {
    bool is_variable;
    uint16_t number;
} Value;

static inline Value value_constant(int number)
{
    return (Value){false, (uint16_t)number};
}

static inline Value value_variable(ScriptId id)
{
    return (Value){true, id};
}

/* reading.c */

void compiler_begin_script(Compiler *compiler, const ScriptAsset *script);

/* Gives the token and moves on, but never past the end of the line. */
Token compiler_take(Compiler *compiler);
bool compiler_accept(Compiler *compiler, const char *spelling);
void compiler_expect(Compiler *compiler, const char *spelling);

/* Complains of anything that is left on the line, and moves to the next that is not blank. */
void compiler_end_line(Compiler *compiler);

Excerpt compiler_excerpt(const Compiler *compiler, Token token);
void compiler_report(Compiler *compiler, Excerpt excerpt, bool is_error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* At a token of this line. */
void compiler_error(Compiler *compiler, Token token, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* "Expected WHAT", at the present token. */
void compiler_expected(Compiler *compiler, const char *what);

/* `complaint` has a %s for the token. Suggests the likeliest of `names`, which it takes. */
void compiler_unknown(Compiler *compiler, Token token, const char *complaint, GPtrArray *names);

/* For nesting past the limit, after which nothing else is worth saying. */
void compiler_give_up(Compiler *compiler);

/* writing.c */

int code_here(const Compiler *compiler);

/* What is written from now on comes from the present line. */
void code_mark_line(Compiler *compiler);
void code_put(Compiler *compiler, ScriptOp op, const Value *operands);

/* For an instruction that ends in an address. Gives the hole that is left for it. */
int code_put_open(Compiler *compiler, ScriptOp op, const Value *operands);
void code_fill(Compiler *compiler, int hole, int address);
void code_put_character(Compiler *compiler, gunichar character);

/* names.c. Each reads a name, and gives NULL after an error. */

/* Finds what the scripts declare, so that it can be used further up, and gives it ids. */
void names_collect(Compiler *compiler);
Entity *name_declared(Compiler *compiler, SymbolKind kind);
Entity *name_declaration(Compiler *compiler, SymbolKind kind);
bool name_is_declared(Compiler *compiler, Token token, SymbolKind kind);
Entity *name_scene(Compiler *compiler);
Entity *name_thing(Compiler *compiler, const SceneAsset *scene);
Entity *name_art(Compiler *compiler, AssetKind preferred, PaletteRange range);
Entity *name_sound(Compiler *compiler);

static inline ScriptId entity_id(const Entity *entity)
{
    return entity ? entity->symbol.id : 0;
}

/* NULL unless it is a scene or a thing. */
const SceneAsset *entity_scene(const Compiler *compiler, const Entity *entity);

/* expression.c */

Value compile_expression(Compiler *compiler);
uint16_t compile_number(Compiler *compiler);

/* Code that puts a text in hand. */
void compile_text(Compiler *compiler, int longest);

/* A text that goes into a table, and so cannot hold values. */
const char *compile_label(Compiler *compiler);

/* flow.c */

/* Statements, up to a word that closes them or begins a handler. */
void compile_block(Compiler *compiler);
void compile_script(Compiler *compiler, const ScriptAsset *script, bool is_main);
void scope_open(Compiler *compiler, Scope *scope);
void scope_close(Compiler *compiler, Scope *outer);
CompileStatement compile_var, compile_if, compile_jump, compile_call, compile_choose, compile_stray;

/* handlers.c */
CompileStatement compile_on, compile_routine, compile_item;

/* arguments.c */
CompileStatement compile_command;
