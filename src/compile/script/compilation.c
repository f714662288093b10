#include <glib/gi18n.h>

#include "compile/script/compiler.h"

static void diagnostic_clear(void *diagnostic)
{
    g_free(((Diagnostic *)diagnostic)->message);
}

static Compilation *compilation_new(const Project *project)
{
    Compilation *compilation = g_new0(Compilation, 1);
    compilation->project = project_ref(project);
    compilation->diagnostics = g_array_new(false, false, sizeof(Diagnostic));
    g_array_set_clear_func(compilation->diagnostics, diagnostic_clear);
    compilation->entities = g_ptr_array_new_with_free_func(g_free);
    compilation->uses = g_array_new(false, false, sizeof(Use));
    compilation->ledger = ledger_open(project);
    compilation->texts = g_string_chunk_new(4096);
    return compilation;
}

void compilation_free(Compilation *compilation)
{
    const Bytecode *bytecode = &compilation->bytecode;
    g_free(bytecode->characters);
    g_free(bytecode->symbols);
    g_free(bytecode->handlers);
    g_free(bytecode->scripts);
    g_free(bytecode->lines);
    g_free((void *)bytecode->code);
    g_array_unref(compilation->diagnostics);
    g_ptr_array_unref(compilation->entities);
    g_array_unref(compilation->uses);
    ledger_free(compilation->ledger);
    g_string_chunk_free(compilation->texts);
    project_unref(compilation->project);
    g_free(compilation);
}

/* The other scripts come first, so that their variables are set when the main one starts. */
static void compile_all(Compiler *compiler)
{
    const Project *project = compiler->result->project;
    const ScriptAsset *main_script = project_main_script(project);
    const int count = project_count(project, ASSET_SCRIPT);
    for (int position = 0; position < count; position++) {
        if (project_script(project, position) != main_script)
            compile_script(compiler, project_script(project, position), false);
    }
    if (main_script)
        compile_script(compiler, main_script, true);
    code_put(compiler, OP_END, NULL);

    for (guint index = 0; index < compiler->calls->len; index++) {
        const Call *call = &g_array_index(compiler->calls, Call, index);
        code_fill(compiler, call->hole, call->routine->address);
    }
    const Excerpt start = {project_script(project, 0), 1, 1};
    if (count > 0 && !main_script)
        compiler_report(compiler, start, true,
                        _("The game starts with the script “%s”, and none has that name"),
                        MAIN_SCRIPT_NAME);
    if (code_here(compiler) > BYTECODE_MAX_SIZE)
        compiler_report(compiler, start, true, _("The scripts make more than %d MB of code"),
                        BYTECODE_MAX_SIZE >> 20);
}

/* Those without an id go last. */
static int compare_ids(const void *a, const void *b)
{
    return (ScriptId)((*(Entity *const *)a)->symbol.id - 1) -
           (ScriptId)((*(Entity *const *)b)->symbol.id - 1);
}

static int compare_places(const void *first, const void *second, void *project)
{
    const Excerpt *a = &((const Diagnostic *)first)->excerpt;
    const Excerpt *b = &((const Diagnostic *)second)->excerpt;
    if (a->script != b->script)
        return project_position(project, &a->script->asset) -
               project_position(project, &b->script->asset);
    return a->line != b->line ? a->line - b->line : a->column - b->column;
}

static void *take_array(GArray *array, int *count)
{
    *count = (int)array->len;
    return g_array_free(array, false);
}

static Bytecode take_bytecode(Compiler *compiler)
{
    const Project *project = compiler->result->project;
    GPtrArray *entities = compiler->result->entities;
    Bytecode bytecode = {.symbols = g_new(Symbol, entities->len), .size = code_here(compiler)};
    g_ptr_array_sort(entities, compare_ids);
    for (guint index = 0; index < entities->len && entity_id(entities->pdata[index]); index++)
        bytecode.symbols[bytecode.symbol_count++] = ((Entity *)entities->pdata[index])->symbol;

    bytecode.script_count = MAX(project_count(project, ASSET_SCRIPT), 1);
    bytecode.scripts = g_new(const char *, (size_t)bytecode.script_count);
    for (int position = 0; position < bytecode.script_count; position++) {
        const ScriptAsset *script = project_script(project, position);
        bytecode.scripts[position] = script ? script->asset.name : MAIN_SCRIPT_NAME;
    }
    bytecode.code = g_byte_array_free(compiler->code, false);
    bytecode.characters = take_array(compiler->characters, &bytecode.character_count);
    bytecode.handlers = take_array(compiler->handlers, &bytecode.handler_count);
    bytecode.lines = take_array(compiler->lines, &bytecode.line_count);
    return bytecode;
}

Compilation *scripts_compile(const Project *project)
{
    Compilation *result = compilation_new(project);
    g_autoptr(GHashTable) entities = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) events = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) character_codes = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) calls = g_array_new(false, false, sizeof(Call));
    Compiler compiler = {
        .result = result,
        .entities = entities,
        .events = events,
        .calls = calls,
        .code = g_byte_array_new(),
        .characters = g_array_new(false, false, sizeof(int)),
        .character_codes = character_codes,
        .handlers = g_array_new(false, false, sizeof(Handler)),
        .lines = g_array_new(false, false, sizeof(SourceLine)),
    };
    g_array_append_vals(compiler.lines, &(SourceLine){.line = 1}, 1);
    names_collect(&compiler);
    compile_all(&compiler);
    result->bytecode = take_bytecode(&compiler);
    g_array_sort_with_data(result->diagnostics, compare_places, (void *)project);
    return result;
}

bool compilation_check(const Compilation *compilation, GError **error)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint index = 0; index < compilation->diagnostics->len; index++) {
        const Diagnostic *diagnostic = &g_array_index(compilation->diagnostics, Diagnostic, index);
        const Excerpt *excerpt = &diagnostic->excerpt;
        if (!diagnostic->is_error)
            continue;
        g_string_append(lines, lines->len ? "\n" : "");
        g_string_append_printf(lines, _("script “%s”, line %d, column %d: %s"),
                               excerpt->script->asset.name, excerpt->line, excerpt->column,
                               diagnostic->message);
    }
    return compilation->error_count == 0 || fail(error, "%s", lines->str);
}
