/* Expressions, lowered to operations on temporaries; and texts, which may hold expressions. */
#include <glib/gi18n.h>

#include "compile/script/compiler.h"
#include "engine/script/thread.h"

typedef enum {
    BINDS_OR,
    BINDS_AND,
    BINDS_COMPARISON,
    BINDS_BIT_OR,
    BINDS_BIT_XOR,
    BINDS_BIT_AND,
    BINDS_SHIFT,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_PREFIX,
} Binding;

typedef struct {
    const char *sign;
    Binding binding;
    ScriptOp op;
} Infix;

static const Infix infixes[] = {
    {"or", BINDS_OR, OP_ELSE},
    {"and", BINDS_AND, OP_IF},
    {"==", BINDS_COMPARISON, OP_EQUAL},
    {"!=", BINDS_COMPARISON, OP_UNEQUAL},
    {"<", BINDS_COMPARISON, OP_LESS},
    {">", BINDS_COMPARISON, OP_GREATER},
    {"<=", BINDS_COMPARISON, OP_AT_MOST},
    {">=", BINDS_COMPARISON, OP_AT_LEAST},
    {"|", BINDS_BIT_OR, OP_OR},
    {"^", BINDS_BIT_XOR, OP_XOR},
    {"&", BINDS_BIT_AND, OP_AND},
    {"<<", BINDS_SHIFT, OP_SHL},
    {">>", BINDS_SHIFT, OP_SHR},
    {"+", BINDS_SUM, OP_ADD},
    {"-", BINDS_SUM, OP_SUB},
    {"*", BINDS_PRODUCT, OP_MUL},
    {"/", BINDS_PRODUCT, OP_DIV},
};

static Value compile_binding(Compiler *compiler, Binding loosest);

static const Infix *find_infix(Token token)
{
    for (size_t row = 0; row < G_N_ELEMENTS(infixes); row++) {
        if (token_is(token, infixes[row].sign))
            return &infixes[row];
    }
    return NULL;
}

static Value in_temporary(Compiler *compiler, Value value)
{
    if (value.is_variable && value.number >= FIRST_TEMPORARY)
        return value;
    if (compiler->temporaries == SCRIPT_ID_COUNT - FIRST_TEMPORARY)
        compiler_give_up(compiler);
    const Value temporary = value_variable((ScriptId)(FIRST_TEMPORARY + compiler->temporaries++));
    code_put(compiler, OP_SET, (Value[]){temporary, value});
    return temporary;
}

static Value operate(Compiler *compiler, ScriptOp op, Value left, Value right)
{
    left = in_temporary(compiler, left);
    code_put(compiler, op, (Value[]){left, right});
    return left;
}

uint16_t compile_number(Compiler *compiler)
{
    uint16_t number = 0;
    if (!token_number(compiler->token, &number))
        compiler_expected(compiler, _("a whole number from 0 to 65535"));
    compiler_take(compiler);
    return number;
}

/* No word is reserved: a variable may have any name. */
static bool accept_word(Compiler *compiler, const char *word)
{
    return token_is(compiler->token, word) &&
           !name_is_declared(compiler, compiler->token, SYMBOL_VARIABLE) &&
           compiler_accept(compiler, word);
}

static Value compile_operand(Compiler *compiler)
{
    const Value zero = value_constant(0);
    if (compiler->token.kind == TOKEN_NUMBER)
        return value_constant(compile_number(compiler));
    if (compiler_accept(compiler, "(")) {
        const Value value = compile_expression(compiler);
        compiler_expect(compiler, ")");
        return value;
    }
    if (compiler_accept(compiler, "~"))
        return operate(compiler, OP_NOT, compile_binding(compiler, BINDS_PREFIX), zero);
    if (compiler_accept(compiler, "-"))
        return operate(compiler, OP_MUL, compile_binding(compiler, BINDS_PREFIX),
                       value_constant(UINT16_MAX));
    if (accept_word(compiler, "not"))
        return operate(compiler, OP_EQUAL, compile_binding(compiler, BINDS_COMPARISON), zero);
    if (accept_word(compiler, "has"))
        return operate(compiler, OP_UNEQUAL,
                       value_variable(entity_id(name_declared(compiler, SYMBOL_ITEM))), zero);
    if (accept_word(compiler, "random")) {
        const Value limit = in_temporary(compiler, compile_binding(compiler, BINDS_PREFIX));
        return operate(compiler, OP_RANDOM, limit, limit);
    }
    if (compiler->token.kind == TOKEN_NAME)
        return value_variable(entity_id(name_declared(compiler, SYMBOL_VARIABLE)));
    compiler_expected(compiler, _("a number or a variable"));
    return zero;
}

/* The right side is worked out only if the left leaves the answer open. */
static void compile_logic(Compiler *compiler, const Infix *infix, Value left)
{
    int hole = code_put_open(compiler, OP_IF, &left);
    if (infix->op == OP_ELSE) {
        const int past_else = code_put_open(compiler, OP_ELSE, NULL);
        code_fill(compiler, hole, code_here(compiler));
        hole = past_else;
    }
    operate(compiler, OP_SET, left, compile_binding(compiler, infix->binding + 1));
    code_fill(compiler, hole, code_here(compiler));
    code_put(compiler, OP_END_IF, NULL);
    operate(compiler, OP_UNEQUAL, left, value_constant(0));
}

static void compile_arithmetic(Compiler *compiler, const Infix *infix, Value left)
{
    const Token first = compiler->token;
    const Value right = compile_binding(compiler, infix->binding + 1);
    const Infix *next = find_infix(compiler->token);
    if (!right.is_variable && infix->op == OP_DIV && right.number == 0)
        compiler_error(compiler, first, _("This is a division by zero"));
    if (!right.is_variable && infix->binding == BINDS_SHIFT && right.number > MAX_SHIFT)
        compiler_error(compiler, first, _("A shift is by %d at most"), MAX_SHIFT);
    if (next && next->binding == BINDS_COMPARISON && infix->binding == BINDS_COMPARISON)
        compiler_error(compiler, compiler->token, _("Join two comparisons with “and” or “or”"));
    operate(compiler, infix->op, left, right);
}

static Value compile_binding(Compiler *compiler, Binding loosest)
{
    if (compiler->nesting > MAX_NESTING)
        compiler_give_up(compiler);
    compiler->nesting++;
    Value left = compile_operand(compiler);
    compiler->nesting--;

    for (const Infix *infix; (infix = find_infix(compiler->token)) && infix->binding >= loosest;) {
        compiler_take(compiler);
        left = in_temporary(compiler, left);
        const int in_use = compiler->temporaries;
        if (infix->binding <= BINDS_AND)
            compile_logic(compiler, infix, left);
        else
            compile_arithmetic(compiler, infix, left);
        compiler->temporaries = in_use;
    }
    return left;
}

Value compile_expression(Compiler *compiler)
{
    return compile_binding(compiler, BINDS_OR);
}

/* From its opening brace. Gives what follows its closing one. */
static const char *compile_braces(Compiler *compiler, const char *brace, const char *end)
{
    const char *close = memchr(brace, '}', (size_t)(end - brace));
    if (!close) {
        compiler_error(compiler, token_at(brace),
                       _("This “{” is not closed; write “\\{” for the brace itself"));
        return end;
    }
    const int in_use = compiler->temporaries;
    compiler->token = token_at(brace + 1);
    code_put(compiler, OP_NUMBER, (Value[]){compile_expression(compiler)});
    compiler->temporaries = in_use;
    if (compiler->token.start != close)
        compiler_expected(compiler, _("“}”"));
    return close + 1;
}

/* From its backslash. */
static gunichar read_escape(Compiler *compiler, const char *at)
{
    if (!strchr("n\"\\{}", at[1]))
        compiler_error(compiler, token_at(at),
                       _("A backslash goes before n, \", {, } or another backslash"));
    return at[1] == 'n' ? '\n' : g_utf8_get_char(at + 1);
}

static bool expect_text(Compiler *compiler)
{
    if (compiler->token.kind != TOKEN_TEXT)
        compiler_expected(compiler, _("a text in quotes"));
    return compiler->token.kind == TOKEN_TEXT;
}

void compile_text(Compiler *compiler, int longest)
{
    if (!expect_text(compiler))
        return;
    const Token text = compiler->token;
    const char *end = text.start + text.length - 1;
    int length = 0;
    for (const char *at = text.start + 1; at < end && length <= longest; length++) {
        if (*at == '{') {
            at = compile_braces(compiler, at, end);
            length += (int)strlen("65535") - 1;
        } else {
            code_put_character(compiler,
                               *at == '\\' ? read_escape(compiler, at) : g_utf8_get_char(at));
            at += *at == '\\';
            at = g_utf8_next_char(at);
        }
    }
    if (length > longest)
        compiler_error(compiler, text, _("This text is longer than %d characters"), longest);
    compiler->token = token_after(text);
}

const char *compile_label(Compiler *compiler)
{
    if (!expect_text(compiler))
        return "";
    const Token token = compiler_take(compiler);
    g_autofree char *label = token_content(token);
    if (g_utf8_strlen(label, -1) > MAX_OPTION_LENGTH)
        compiler_error(compiler, token, _("This text is longer than %d characters"),
                       MAX_OPTION_LENGTH);
    return g_string_chunk_insert(compiler->result->texts, label);
}
