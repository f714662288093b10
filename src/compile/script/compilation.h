/* A project's scripts, compiled together. docs/scripts.md describes the language. */
#pragma once

#include "engine/scene/palette_plan.h"
#include "engine/script/bytecode.h"
#include "project/script/ledger.h"
#include "project/script/script_asset.h"

/* A part of a script. Lines and columns count from 1; columns and lengths are in characters. */
typedef struct {
    const ScriptAsset *script;
    int line, column, length;
} Excerpt;

typedef struct {
    Excerpt excerpt;
    bool is_error; /* or else a warning */
    char *message;
} Diagnostic;

/* A routine is named like the rest, and has no id. */
#define SYMBOL_ROUTINE ((SymbolKind)'R')

/* Something that the scripts name. */
typedef struct {
    Symbol symbol;   /* for art and sounds, `number` is left to whoever bundles them */
    const char *key; /* as in the ledger */

    /* Of what is declared in a script */
    Excerpt declaration;
    const char *former_key;
    int address;

    /* Of an asset */
    AssetId asset;
    AssetId palette; /* that replaces the art's own */
    PaletteRange range;
} Entity;

/* A place where a name stands. */
typedef struct {
    const ScriptAsset *script;
    int line;
    int offset, size; /* in bytes */
    const char *key;
    bool heads_handler;
} Use;

typedef struct {
    const Project *project;
    GArray *diagnostics; /* of Diagnostic, in the order of the text */
    int error_count;
    Bytecode bytecode;   /* fit to run only without errors */
    GPtrArray *entities; /* of Entity: first those of the bytecode's symbols, in their order */
    GArray *uses;        /* of Use, in each script's order */
    Ledger *ledger;      /* with every id that was needed */
    GStringChunk *texts;
} Compilation;

/* It keeps the snapshot. An error never stops it from finding those of other lines. */
Compilation *scripts_compile(const Project *project);
void compilation_free(Compilation *compilation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Compilation, compilation_free)

/* Fails with a line for each error. */
bool compilation_check(const Compilation *compilation, GError **error);

/* Keys. For a variable, an item, a timer or a routine; for an asset; and for a scene's thing. */
char *declared_key(SymbolKind kind, const char *name);
char *asset_key(AssetId asset);
char *thing_key(AssetId scene, const char *name);
