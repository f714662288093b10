/* The words and signs of scripts and of walkthroughs. A token points into its text, which is valid
 * UTF-8 with line feeds, and ends in NUL. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_LINE_END,
    TOKEN_NAME,
    TOKEN_NUMBER,    /* anything that begins with a digit */
    TOKEN_TEXT,      /* with its quotes */
    TOKEN_OPEN_TEXT, /* the line ends before its closing quote */
    TOKEN_SIGN,      /* an operator, or any other character */
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start;
    int length;
} Token;

/* The first from there on, past spaces and a comment. */
Token token_at(const char *text);
Token token_after(Token token);

/* The TOKEN_LINE_END or TOKEN_END of the token's line. */
Token token_line_end(Token token);

bool token_is(Token token, const char *spelling);

static inline bool token_ends_line(Token token)
{
    return token.kind == TOKEN_END || token.kind == TOKEN_LINE_END;
}

/* The name of an asset may be written in quotes. */
static inline bool token_can_name(Token token)
{
    return token.kind == TOKEN_NAME || token.kind == TOKEN_TEXT;
}

/* Its spelling; or for a text, what is within the quotes, without its backslashes. */
char *token_content(Token token);

/* Decimal or, after 0x, hexadecimal. False unless it is from 0 to 65535. */
bool token_number(Token token, uint16_t *number);

/* For messages: the token in quotation marks, or “the end of the line”. */
char *token_describe(Token token);

/* The token whose content that is: always a text, or a bare name if it can be one. */
char *text_spell(const char *content);
char *name_spell(const char *content);
bool name_is_bare(const char *content);
