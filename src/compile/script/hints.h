/* What an editor can offer at a place in a script. */
#pragma once

#include "compile/script/compilation.h"
#include "compile/script/statements.h"

typedef struct {
    char *text; /* as it is to be typed */
    const char *detail;
    const char *help; /* may be NULL */
} Suggestion;

/* Of Suggestion: whatever could stand in place of the word that begins at that byte. The text may
 * be newer than the compilation. */
GArray *script_suggest(const Compilation *compilation, const char *text, int offset);

/* The statement that a line begins with, or NULL. */
const Statement *line_statement(const char *line);
