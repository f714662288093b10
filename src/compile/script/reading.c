/* Moving through a script, and saying what is wrong with it. */
#include <glib/gi18n.h>

#include "compile/script/compiler.h"

enum { MAX_DIAGNOSTICS = 200, LONGEST_GUESS = 32 };

static void skip_blank_lines(Compiler *compiler)
{
    while (compiler->token.kind == TOKEN_LINE_END) {
        compiler->line++;
        compiler->line_start = compiler->token.start + 1;
        compiler->token = token_after(compiler->token);
    }
    if (compiler->has_given_up)
        compiler->token = token_at(strchr(compiler->token.start, '\0'));
    compiler->line_has_error = false;
    compiler->temporaries = 0;
}

void compiler_begin_script(Compiler *compiler, const ScriptAsset *script)
{
    compiler->script = script;
    compiler->line = 1;
    compiler->line_start = script->text;
    compiler->token = token_at(script->text);
    skip_blank_lines(compiler);
}

Token compiler_take(Compiler *compiler)
{
    const Token token = compiler->token;
    if (!token_ends_line(token))
        compiler->token = token_after(token);
    return token;
}

bool compiler_accept(Compiler *compiler, const char *spelling)
{
    const bool matches = token_is(compiler->token, spelling);
    if (matches)
        compiler_take(compiler);
    return matches;
}

void compiler_expect(Compiler *compiler, const char *spelling)
{
    if (compiler_accept(compiler, spelling))
        return;
    g_autofree char *what = g_strdup_printf(_("“%s”"), spelling);
    compiler_expected(compiler, what);
}

void compiler_end_line(Compiler *compiler)
{
    if (!token_ends_line(compiler->token))
        compiler_expected(compiler, _("the end of the line"));
    compiler->token = token_line_end(compiler->token);
    skip_blank_lines(compiler);
}

Excerpt compiler_excerpt(const Compiler *compiler, Token token)
{
    return (Excerpt){
        compiler->script,
        compiler->line,
        1 + (int)g_utf8_strlen(compiler->line_start, token.start - compiler->line_start),
        token_ends_line(token) ? 0 : (int)g_utf8_strlen(token.start, token.length),
    };
}

void compiler_report(Compiler *compiler, Excerpt excerpt, bool is_error, const char *format, ...)
{
    GArray *diagnostics = compiler->result->diagnostics;
    if (compiler->has_given_up || (!is_error && diagnostics->len >= MAX_DIAGNOSTICS))
        return;
    va_list values;
    va_start(values, format);
    const Diagnostic diagnostic = {excerpt, is_error, g_strdup_vprintf(format, values)};
    va_end(values);
    g_array_append_val(diagnostics, diagnostic);
    compiler->result->error_count += is_error;
    compiler->has_given_up = compiler->result->error_count == MAX_DIAGNOSTICS;
}

void compiler_error(Compiler *compiler, Token token, const char *format, ...)
{
    if (compiler->line_has_error || compiler->has_given_up)
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    compiler_report(compiler, compiler_excerpt(compiler, token), true, "%s", message);
    compiler->line_has_error = true;
}

/* What is probably meant by something that is never right. */
static const char *advice_on(Token token)
{
    static const struct {
        const char *sign, *advice;
    } habits[] = {
        {"=", N_("To compare, write “==”")},
        {"&&", N_("Write “and” for “&&”")},
        {"||", N_("Write “or” for “||”")},
        {"!", N_("Write “not” for “!”")},
        {"%", N_("There is no “%”; the remainder of a / b is a - a / b * b")},
        {"“", N_("Text goes in straight quotes: \"…\"")},
        {"„", N_("Text goes in straight quotes: \"…\"")},
        {"«", N_("Text goes in straight quotes: \"…\"")},
        {"'", N_("Text goes in straight quotes: \"…\"")},
    };
    for (size_t row = 0; row < G_N_ELEMENTS(habits); row++) {
        if (token_is(token, habits[row].sign))
            return _(habits[row].advice);
    }
    return token.kind == TOKEN_OPEN_TEXT ? _("This text lacks its closing quote") : NULL;
}

void compiler_expected(Compiler *compiler, const char *what)
{
    if (compiler->line_has_error)
        return;
    const char *advice = advice_on(compiler->token);
    g_autofree char *found = token_describe(compiler->token);
    if (advice)
        compiler_error(compiler, compiler->token, _("Expected %s. %s"), what, advice);
    else
        compiler_error(compiler, compiler->token, _("Expected %s, and found %s"), what, found);
}

/* The fewest bytes to add, drop, change or swap, whatever their case. */
static size_t distance(const char *a, const char *b)
{
    const size_t rows = strlen(a);
    const size_t columns = strlen(b);
    if (rows > LONGEST_GUESS || columns > LONGEST_GUESS)
        return SIZE_MAX;
    size_t costs[LONGEST_GUESS + 1][LONGEST_GUESS + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t cost = i + j;
            if (i > 0 && j > 0) {
                const bool differ = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
                cost = MIN(costs[i - 1][j - 1] + differ, 1 + MIN(costs[i - 1][j], costs[i][j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost = MIN(cost, costs[i - 2][j - 2] + 1);
            costs[i][j] = cost;
        }
    }
    return costs[rows][columns];
}

void compiler_unknown(Compiler *compiler, Token token, const char *complaint, GPtrArray *names)
{
    g_autofree char *typed = token_content(token);
    const char *best = NULL;
    size_t least = 1 + (strlen(typed) + 1) / 3;
    for (guint index = 0; index < names->len && !compiler->line_has_error; index++) {
        const size_t cost = distance(typed, names->pdata[index]);
        if (cost < least) {
            best = names->pdata[index];
            least = cost;
        }
    }
    g_autoptr(GString) message = g_string_new(complaint);
    g_autofree char *shown = token_describe((Token){TOKEN_NAME, typed, (int)strlen(typed)});
    g_string_replace(message, "%s", shown, 1);
    if (best)
        g_string_append_printf(message, _(". Did you mean “%s”?"), best);
    compiler_error(compiler, token, "%s", message->str);
    g_ptr_array_unref(names);
}

void compiler_give_up(Compiler *compiler)
{
    compiler->line_has_error = false;
    compiler_error(compiler, compiler->token, _("This is nested more than %d deep"), MAX_NESTING);
    compiler->has_given_up = true;
    compiler->token = token_line_end(compiler->token);
}
