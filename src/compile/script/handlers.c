/* Handlers, routines and items: what stands in a script without running there. */
#include <glib/gi18n.h>

#include "compile/script/compiler.h"
#include "project/script/things.h"

/* Up to its “end”. Gives its address. */
static int compile_body(Compiler *compiler, const SceneAsset *scene)
{
    const Excerpt opening = compiler_excerpt(compiler, token_at(compiler->line_start));
    const int hole = code_put_open(compiler, OP_ELSE, NULL);
    const int address = code_here(compiler);
    Scope *outer = compiler->scope;
    Scope scope = {.scene = scene};
    scope_open(compiler, &scope);
    compiler_end_line(compiler);
    compile_block(compiler);

    code_mark_line(compiler);
    code_put(compiler, OP_END, NULL);
    code_fill(compiler, hole, code_here(compiler));
    if (compiler_accept(compiler, "end"))
        compiler_end_line(compiler);
    else
        compiler_report(compiler, opening, true, _("This has no “end”"));
    scope_close(compiler, outer);
    return address;
}

static Entity *read_home(Compiler *compiler)
{
    return compiler_accept(compiler, "in") ? name_scene(compiler) : NULL;
}

void compile_routine(Compiler *compiler, const Statement *statement)
{
    Entity *routine = name_declaration(compiler, SYMBOL_ROUTINE);
    const int address = compile_body(compiler, entity_scene(compiler, read_home(compiler)));
    if (routine)
        routine->address = address;
}

/* A scene's thing, or an item. */
static Entity *read_clickable(Compiler *compiler)
{
    if (!token_is(token_after(compiler->token), ".") &&
        name_is_declared(compiler, compiler->token, SYMBOL_ITEM))
        return name_declared(compiler, SYMBOL_ITEM);
    const Token token = compiler->token;
    Entity *thing = name_thing(compiler, NULL);
    if (thing && !scene_find_hotspot(entity_scene(compiler, thing), thing->symbol.name))
        compiler_error(compiler, token,
                       _("“%s” cannot be clicked: give the scene a hotspot of that name"),
                       thing->symbol.name);
    return thing;
}

/* Gives the scene or the thing that the handler belongs to, if any. */
static Entity *read_event(Compiler *compiler, Handler *handler)
{
    Entity *subject = NULL;
    if (compiler_accept(compiler, "enter")) {
        handler->event = EVENT_ENTER;
        subject = name_scene(compiler);
    } else if (compiler_accept(compiler, "click")) {
        handler->event = EVENT_CLICK;
        subject = read_clickable(compiler);
    } else if (compiler->token.kind == TOKEN_TEXT) {
        handler->event = EVENT_ACTION;
        handler->label = compile_label(compiler);
        subject = read_clickable(compiler);
    } else if (compiler_accept(compiler, "use")) {
        handler->event = EVENT_USE;
        handler->object = entity_id(name_declared(compiler, SYMBOL_ITEM));
        subject = compiler_accept(compiler, "with") ? read_clickable(compiler) : NULL;
    } else if (compiler_accept(compiler, "timer")) {
        handler->event = EVENT_TIMER;
        handler->subject = entity_id(name_declaration(compiler, SYMBOL_TIMER));
        handler->period = compiler_accept(compiler, "every") ? compile_number(compiler) : 0;
        Entity *home = read_home(compiler);
        handler->object = entity_id(home);
        return home;
    } else {
        compiler_expected(compiler, _("“enter”, “click”, “use”, “timer” or an action in quotes"));
    }
    handler->subject = entity_id(subject);
    return subject;
}

static void refuse_double(Compiler *compiler, const Handler *handler)
{
    char *event = g_strdup_printf("%d %u %u %s", handler->event, handler->subject, handler->object,
                                  handler->label);
    const int line = GPOINTER_TO_INT(g_hash_table_lookup(compiler->events, event));
    if (line)
        compiler_error(compiler, token_at(compiler->line_start),
                       _("There is already such a handler, in line %d"), line);
    if (compiler->handlers->len == SCRIPT_ID_COUNT)
        compiler_error(compiler, token_at(compiler->line_start), _("A game can have %d handlers"),
                       SCRIPT_ID_COUNT);
    g_hash_table_insert(compiler->events, event, GINT_TO_POINTER(compiler->line));
}

void compile_on(Compiler *compiler, const Statement *statement)
{
    GArray *uses = compiler->result->uses;
    Handler handler = {.label = ""};
    const Entity *owner = read_event(compiler, &handler);
    if (owner && owner->symbol.id == handler.subject)
        g_array_index(uses, Use, uses->len - 1).heads_handler = true;
    refuse_double(compiler, &handler);
    handler.address = compile_body(compiler, entity_scene(compiler, owner));
    g_array_append_val(compiler->handlers, handler);
}

void compile_item(Compiler *compiler, const Statement *statement)
{
    Entity *entity = name_declaration(compiler, SYMBOL_ITEM);
    Symbol *item = entity ? &entity->symbol : &(Symbol){0};
    item->label = compile_label(compiler);
    if (compiler_accept(compiler, "picture"))
        item->number = entity_id(name_art(compiler, ASSET_SPRITE, RANGE_COUNT));
    if (compiler_accept(compiler, "variant"))
        item->part = compile_number(compiler);
    compiler_end_line(compiler);
}
