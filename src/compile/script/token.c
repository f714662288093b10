#include "compile/script/token.h"

#include <glib/gi18n.h>

enum { LONGEST_QUOTATION = 40 };

static bool continues_name(const char *at)
{
    const gunichar character = g_utf8_get_char(at);
    return character == '_' || g_unichar_isalnum(character) || g_unichar_ismark(character);
}

static Token token_make(TokenKind kind, const char *start, const char *end)
{
    return (Token){kind, start, (int)(end - start)};
}

static Token text_at(const char *start)
{
    const char *at = start + 1;
    for (; *at && *at != '\n'; at++) {
        if (*at == '"')
            return token_make(TOKEN_TEXT, start, at + 1);
        at += *at == '\\' && at[1] && at[1] != '\n';
    }
    return token_make(TOKEN_OPEN_TEXT, start, at);
}

Token token_at(const char *text)
{
    static const char pairs[][3] = {"==", "!=", "<=", ">=", "<<", ">>", "&&", "||"};
    while (*text != '\n' && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    if (*text == '#')
        text += strcspn(text, "\n");
    if (!*text || *text == '\n')
        return token_make(*text ? TOKEN_LINE_END : TOKEN_END, text, text + (*text != '\0'));
    if (*text == '"')
        return text_at(text);

    const char *end = text;
    while (continues_name(end))
        end = g_utf8_next_char(end);
    if (end > text)
        return token_make(g_ascii_isdigit(*text) ? TOKEN_NUMBER : TOKEN_NAME, text, end);
    for (size_t pair = 0; pair < G_N_ELEMENTS(pairs); pair++) {
        if (text[0] == pairs[pair][0] && text[1] == pairs[pair][1])
            return token_make(TOKEN_SIGN, text, text + 2);
    }
    return token_make(TOKEN_SIGN, text, g_utf8_next_char(text));
}

Token token_after(Token token)
{
    return token_at(token.start + token.length);
}

Token token_line_end(Token token)
{
    return token_at(token.start + strcspn(token.start, "\n"));
}

bool token_is(Token token, const char *spelling)
{
    return *token.start == *spelling && strncmp(token.start, spelling, (size_t)token.length) == 0 &&
           spelling[token.length] == '\0';
}

char *token_content(Token token)
{
    if (token.kind != TOKEN_TEXT)
        return g_strndup(token.start, (size_t)token.length);
    GString *content = g_string_new(NULL);
    for (const char *at = token.start + 1; *at != '"'; at++) {
        const bool is_escaped = *at == '\\';
        at += is_escaped;
        g_string_append_c(content, is_escaped && *at == 'n' ? '\n' : *at);
    }
    return g_string_free(content, false);
}

bool token_number(Token token, uint16_t *number)
{
    g_autofree char *digits = token_content(token);
    const bool is_hex = g_ascii_strncasecmp(digits, "0x", 2) == 0;
    guint64 value = 0;
    const bool fits = token.kind == TOKEN_NUMBER &&
                      g_ascii_string_to_unsigned(digits + (is_hex ? 2 : 0), is_hex ? 16 : 10, 0,
                                                 UINT16_MAX, &value, NULL);
    *number = (uint16_t)value;
    return fits;
}

char *token_describe(Token token)
{
    if (token_ends_line(token))
        return g_strdup(_("the end of the line"));
    const long length = g_utf8_strlen(token.start, token.length);
    g_autofree char *part = g_utf8_substring(token.start, 0, MIN(length, LONGEST_QUOTATION));
    return g_strdup_printf(length > LONGEST_QUOTATION ? _("“%s…”") : _("“%s”"), part);
}

char *text_spell(const char *content)
{
    GString *text = g_string_new("\"");
    for (; *content; content++) {
        if (strchr("\"\\\n", *content))
            g_string_append_c(text, '\\');
        g_string_append_c(text, *content == '\n' ? 'n' : *content);
    }
    return g_string_free(g_string_append_c(text, '"'), false);
}

bool name_is_bare(const char *content)
{
    const Token token = token_at(content);
    return token.kind == TOKEN_NAME && (size_t)token.length == strlen(content);
}

char *name_spell(const char *content)
{
    return name_is_bare(content) ? g_strdup(content) : text_spell(content);
}
