/* Data for a program: as plain bytes, as Z80 or 68000 assembler source, or as C, whichever the
 * file's ending asks for. The bytes are the same in each, and so is the text in every language. */
#pragma once

#include "formats/export.h"

typedef enum { SYNTAX_BINARY, SYNTAX_Z80, SYNTAX_68000, SYNTAX_C, SYNTAX_C_HEADER } Syntax;

/* For a Format: one for each syntax, in that order. Any other ending is binary too. */
extern const char *const listing_endings[];
Syntax syntax_for_path(const char *path);

/* A word of ASCII that any assembler takes. Different names may give the same one. */
char *label_for_name(const char *name);

/* What the asset's labels begin with. No other asset of its kind gives the same, in any case. */
char *label_for_asset(const Project *project, const Asset *asset);

typedef struct Listing Listing;

/* It opens with a comment that names the export's subject, its format and its settings. */
Listing *listing_new(const Export *export);

/* The same whatever the file's ending; and one that only gathers bytes. */
Listing *listing_new_in(const Export *export, Syntax syntax);
Listing *listing_new_binary(void);

/* Frees the listing. */
GBytes *listing_finish(Listing *listing);

/* Any text is safe, and stays one line of comment. */
void listing_comment(Listing *listing, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Lines that are in the listing's syntax already. */
void listing_source(Listing *listing, const char *text);

/* Each `name` is a word of ASCII, and is written as LABEL_name. A block is an array in C, and all
 * data goes in one. A mark is a place within it: a label, or in C an offset. */
void listing_constant(Listing *listing, const char *name, int value);
void listing_block(Listing *listing, const char *name);
void listing_mark(Listing *listing, const char *name);

/* Each call starts a line. */
void listing_bytes(Listing *listing, const uint8_t *bytes, size_t size);

/* The bytes of big-endian words, which the 68000 gets as words, so many to a line. */
void listing_words(Listing *listing, const uint8_t *bytes, size_t size, size_t words_per_line);
