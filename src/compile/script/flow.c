/* Statements, and the order in which they run. */
#include <glib/gi18n.h>

#include "compile/script/compiler.h"
#include "engine/script/thread.h"

/* No word is reserved: before “=” or “:”, any is the name of a variable or a label. */
static bool line_begins_with(const Compiler *compiler, const char *word)
{
    if (!token_is(compiler->token, word))
        return false;
    const Token next = token_after(compiler->token);
    return !token_is(next, "=") && !token_is(next, ":");
}

static bool accept_line(Compiler *compiler, const char *word)
{
    if (!line_begins_with(compiler, word))
        return false;
    code_mark_line(compiler);
    compiler_take(compiler);
    return true;
}

static bool is_at_block_end(const Compiler *compiler)
{
    return compiler->token.kind == TOKEN_END || line_begins_with(compiler, "on") ||
           line_begins_with(compiler, "routine") ||
           (!compiler->scope->is_outermost && line_begins_with(compiler, "end")) ||
           (compiler->open_ifs > 0 &&
            (line_begins_with(compiler, "else") || line_begins_with(compiler, "endif"))) ||
           (compiler->open_choices > 0 &&
            (line_begins_with(compiler, "option") || line_begins_with(compiler, "endchoose")));
}

/* Labels */

static void jump_clear(void *jump)
{
    g_free(((Jump *)jump)->label);
}

void scope_open(Compiler *compiler, Scope *scope)
{
    scope->labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    scope->jumps = g_array_new(false, false, sizeof(Jump));
    g_array_set_clear_func(scope->jumps, jump_clear);
    compiler->scope = scope;
}

void scope_close(Compiler *compiler, Scope *outer)
{
    const Scope *scope = compiler->scope;
    for (guint index = 0; index < scope->jumps->len; index++) {
        const Jump *jump = &g_array_index(scope->jumps, Jump, index);
        void *address = NULL;
        if (g_hash_table_lookup_extended(scope->labels, jump->label, NULL, &address))
            code_fill(compiler, jump->hole, GPOINTER_TO_INT(address));
        else
            compiler_report(compiler, jump->excerpt, true,
                            scope->is_outermost
                                ? _("There is no label “%s:” outside the handlers")
                                : _("There is no label “%s:” before this handler’s “end”"),
                            jump->label);
    }
    g_hash_table_unref(scope->labels);
    g_array_unref(scope->jumps);
    compiler->scope = outer;
}

static void compile_label_line(Compiler *compiler)
{
    const Token token = compiler_take(compiler);
    if (!g_hash_table_insert(compiler->scope->labels, token_content(token),
                             GINT_TO_POINTER(code_here(compiler))))
        compiler_error(compiler, token, _("There is already a label “%.*s”"), token.length,
                       token.start);
    compiler_take(compiler);
    compiler_end_line(compiler);
}

void compile_jump(Compiler *compiler, const Statement *statement)
{
    if (compiler->token.kind == TOKEN_NAME) {
        const Token token = compiler_take(compiler);
        const Jump jump = {compiler_excerpt(compiler, token), token_content(token),
                           code_put_open(compiler, OP_JUMP, NULL)};
        g_array_append_val(compiler->scope->jumps, jump);
    } else {
        compiler_expected(compiler, _("the name of a label"));
    }
    compiler_end_line(compiler);
}

void compile_call(Compiler *compiler, const Statement *statement)
{
    const Entity *routine = name_declared(compiler, SYMBOL_ROUTINE);
    const Call call = {routine, code_put_open(compiler, OP_CALL, NULL)};
    if (routine)
        g_array_append_val(compiler->calls, call);
    compiler_end_line(compiler);
}

/* Variables */

static void assign(Compiler *compiler, const Entity *variable)
{
    const Value value =
        compiler_accept(compiler, "=") ? compile_expression(compiler) : value_constant(0);
    code_put(compiler, OP_SET, (Value[]){value_variable(entity_id(variable)), value});
    compiler_end_line(compiler);
}

void compile_var(Compiler *compiler, const Statement *statement)
{
    assign(compiler, name_declaration(compiler, SYMBOL_VARIABLE));
}

/* Branches */

static void fill_all(Compiler *compiler, const GArray *holes)
{
    for (guint index = 0; index < holes->len; index++)
        code_fill(compiler, g_array_index(holes, int, index), code_here(compiler));
}

/* Ends a branch with a step to the end of them all, and begins the next. */
static void end_branch(Compiler *compiler, GArray *exits, int hole)
{
    const int exit = code_put_open(compiler, OP_ELSE, NULL);
    g_array_append_val(exits, exit);
    code_fill(compiler, hole, code_here(compiler));
}

static int compile_condition(Compiler *compiler)
{
    return code_put_open(compiler, OP_IF, (Value[]){compile_expression(compiler)});
}

static void compile_branch(Compiler *compiler)
{
    if (compiler->open_ifs + compiler->open_choices > MAX_NESTING)
        compiler_give_up(compiler);
    compiler_end_line(compiler);
    compile_block(compiler);
}

/* Of the word that begins the line. */
static Excerpt opening_excerpt(const Compiler *compiler)
{
    return compiler_excerpt(compiler, token_at(compiler->line_start));
}

void compile_if(Compiler *compiler, const Statement *statement)
{
    const Excerpt opening = opening_excerpt(compiler);
    g_autoptr(GArray) exits = g_array_new(false, false, sizeof(int));
    int hole = compile_condition(compiler);
    compiler->open_ifs++;
    compile_branch(compiler);
    for (Token word; word = compiler->token, accept_line(compiler, "else");) {
        if (hole < 0)
            compiler_error(compiler, word, _("This “if” has had its “else” already"));
        else
            end_branch(compiler, exits, hole);
        hole = compiler_accept(compiler, "if") ? compile_condition(compiler) : -1;
        compile_branch(compiler);
    }
    compiler->open_ifs--;

    if (hole >= 0)
        g_array_append_val(exits, hole);
    fill_all(compiler, exits);
    code_put(compiler, OP_END_IF, NULL);
    if (accept_line(compiler, "endif"))
        compiler_end_line(compiler);
    else
        compiler_report(compiler, opening, true, _("This “if” has no “endif”"));
}

/* The condition stands after the text, and is asked before it. */
static void compile_option(Compiler *compiler, GArray *exits)
{
    const Token text = compiler->token;
    int skip = -1;
    if (text.kind == TOKEN_TEXT && token_is(token_after(text), "if")) {
        compiler->token = token_after(token_after(text));
        skip = compile_condition(compiler);
    }
    const Token rest = compiler->token;
    compiler->token = text;
    compile_text(compiler, MAX_OPTION_LENGTH);
    if (skip >= 0)
        compiler->token = rest;

    const int hole = code_put_open(compiler, OP_OPTION, NULL);
    compile_branch(compiler);
    end_branch(compiler, exits, hole);
    if (skip >= 0)
        code_fill(compiler, skip, code_here(compiler));
}

void compile_choose(Compiler *compiler, const Statement *statement)
{
    const Excerpt opening = opening_excerpt(compiler);
    g_autoptr(GArray) exits = g_array_new(false, false, sizeof(int));
    compiler->open_choices++;
    compiler_end_line(compiler);
    if (!is_at_block_end(compiler)) {
        compiler_expected(compiler, _("“option”"));
        compiler->token = token_line_end(compiler->token);
        compile_branch(compiler);
    }
    for (Token word; word = compiler->token, accept_line(compiler, "option");) {
        if (exits->len == MAX_OPTIONS)
            compiler_error(compiler, word, _("A choice has %d options at most"), MAX_OPTIONS);
        compile_option(compiler, exits);
    }
    compiler->open_choices--;

    const bool is_closed = accept_line(compiler, "endchoose");
    code_put(compiler, OP_CHOOSE, NULL);
    fill_all(compiler, exits);
    code_put(compiler, OP_END_IF, NULL);
    if (is_closed)
        compiler_end_line(compiler);
    else
        compiler_report(compiler, opening, true, _("This “choose” has no “endchoose”"));
}

void compile_stray(Compiler *compiler, const Statement *statement)
{
    const char *word = statement->word;
    const char *opener = g_str_equal(word, "end")                                  ? "on"
                         : g_str_equal(word, "else") || g_str_equal(word, "endif") ? "if"
                                                                                   : "choose";
    compiler_error(compiler, token_at(compiler->line_start), _("This “%s” has no “%s” before it"),
                   word, opener);
    compiler_end_line(compiler);
}

/* Statements */

static void refuse_statement(Compiler *compiler)
{
    GPtrArray *words = g_ptr_array_new();
    for (const Statement *statement = statements; statement->word; statement++)
        g_ptr_array_add(words, (char *)statement->word);
    if (compiler->token.kind != TOKEN_NAME) {
        compiler_expected(compiler, _("a command"));
    } else if (name_is_declared(compiler, compiler->token, SYMBOL_VARIABLE)) {
        compiler_take(compiler);
        compiler_expect(compiler, "=");
    }
    compiler_unknown(compiler, compiler->token, _("There is no command %s"), words);
    compiler_end_line(compiler);
}

static void compile_statement(Compiler *compiler)
{
    code_mark_line(compiler);
    const Token next = token_after(compiler->token);
    if (compiler->token.kind == TOKEN_NAME && token_is(next, ":")) {
        compile_label_line(compiler);
        return;
    }
    if (token_is(next, "=")) {
        assign(compiler, name_declared(compiler, SYMBOL_VARIABLE));
        return;
    }
    const Statement *statement = statements;
    while (statement->word && !compiler_accept(compiler, statement->word))
        statement++;
    if (statement->word)
        statement->compile(compiler, statement);
    else
        refuse_statement(compiler);
}

void compile_block(Compiler *compiler)
{
    while (!is_at_block_end(compiler))
        compile_statement(compiler);
}

static bool is_at_declaration(const Compiler *compiler)
{
    return line_begins_with(compiler, "var") || line_begins_with(compiler, "item") ||
           line_begins_with(compiler, "on") || line_begins_with(compiler, "routine");
}

static void compile_unreached(Compiler *compiler)
{
    compiler_report(compiler, compiler_excerpt(compiler, compiler->token), false,
                    _("This never runs: the game starts with the script “%s”. Move it there, or "
                      "into a handler"),
                    MAIN_SCRIPT_NAME);
    const int hole = code_put_open(compiler, OP_JUMP, NULL);
    while (compiler->token.kind != TOKEN_END && !is_at_declaration(compiler))
        compile_statement(compiler);
    code_fill(compiler, hole, code_here(compiler));
}

void compile_script(Compiler *compiler, const ScriptAsset *script, bool is_main)
{
    Scope scope = {.is_outermost = true};
    compiler_begin_script(compiler, script);
    scope_open(compiler, &scope);
    if (strlen(script->text) > SCRIPT_MAX_SIZE) {
        compiler_error(compiler, compiler->token, _("The script is larger than %d MB"),
                       SCRIPT_MAX_SIZE >> 20);
        compiler->token = token_at("");
    }
    while (compiler->token.kind != TOKEN_END) {
        if (is_main || is_at_declaration(compiler))
            compile_statement(compiler);
        else
            compile_unreached(compiler);
    }
    scope_close(compiler, NULL);
}
