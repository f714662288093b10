/* The arguments of commands, as the table of statements describes them. */
#include <glib/gi18n.h>

#include "compile/script/compiler.h"
#include "engine/script/thread.h"

typedef struct {
    Value operands[MAX_OPERANDS];
    const SceneAsset *scene; /* whose things go by their own names */
} Operands;

static int operand_count(ArgumentKind kind)
{
    return kind == ARGUMENT_POINT ? 2 : kind != ARGUMENT_TEXT;
}

static int read_heading(Compiler *compiler)
{
    static const char *const words[HEADING_COUNT] = {"left", "right", "up", "down"};
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        if (compiler_accept(compiler, words[heading]))
            return heading;
    }
    compiler_expected(compiler, _("“left”, “right”, “up” or “down”"));
    return 0;
}

static Entity *read_destination(Compiler *compiler, Operands *operands)
{
    const Token token = compiler->token;
    Entity *entity = name_scene(compiler);
    operands->scene = entity_scene(compiler, entity);
    if (operands->scene && operands->scene->kind == SCENE_INTERFACE)
        compiler_error(compiler, token, _("“%s” is an interface, which is no place to go to"),
                       entity->symbol.name);
    return entity;
}

static bool speaker_follows(const Compiler *compiler)
{
    const Token next = token_after(compiler->token);
    return next.kind == TOKEN_TEXT || token_is(next, ".");
}

static Entity *read_name(Compiler *compiler, ArgumentKind kind, Operands *operands)
{
    switch (kind) {
    case ARGUMENT_ITEM:
        return name_declared(compiler, SYMBOL_ITEM);
    case ARGUMENT_TIMER:
        return name_declared(compiler, SYMBOL_TIMER);
    case ARGUMENT_SCENE:
        return name_scene(compiler);
    case ARGUMENT_DESTINATION:
        return read_destination(compiler, operands);
    case ARGUMENT_SPEAKER:
        return speaker_follows(compiler) ? name_thing(compiler, operands->scene) : NULL;
    case ARGUMENT_THING:
        return name_thing(compiler, operands->scene);
    case ARGUMENT_ANY_SOUND:
        return token_ends_line(compiler->token) ? NULL : name_sound(compiler);
    case ARGUMENT_SOUND:
        return name_sound(compiler);
    case ARGUMENT_PICTURE:
        return name_art(compiler, ASSET_SPRITE, RANGE_COUNT);
    case ARGUMENT_CHARACTER:
        return name_art(compiler, ASSET_ANIMATION, RANGE_CHARACTER);
    case ARGUMENT_PORTRAIT:
        return name_art(compiler, ASSET_ANIMATION, RANGE_PORTRAIT);
    default:
        return name_art(compiler, ASSET_ANIMATION, RANGE_COUNT);
    }
}

static void read_argument(Compiler *compiler, ArgumentKind kind, Operands *operands, int place)
{
    Value *operand = &operands->operands[place];
    switch (kind) {
    case ARGUMENT_POINT:
        operand[0] = compile_expression(compiler);
        compiler_expect(compiler, ",");
        operand[1] = compile_expression(compiler);
        break;
    case ARGUMENT_VALUE:
        *operand = compile_expression(compiler);
        break;
    case ARGUMENT_TEXT:
        compile_text(compiler, MAX_TEXT_LENGTH);
        break;
    case ARGUMENT_REPEAT:
        *operand = value_constant(LOOP_ALWAYS);
        break;
    case ARGUMENT_HEADING:
        *operand = value_constant(read_heading(compiler));
        break;
    default:
        *operand = value_constant(entity_id(read_name(compiler, kind, operands)));
    }
}

/* False if no argument begins with the word that comes next. */
static bool read_worded_argument(Compiler *compiler, const Statement *statement, Operands *operands)
{
    int place = 0;
    for (const Argument *argument = statement->arguments; argument->kind; argument++) {
        if (argument->word && compiler_accept(compiler, argument->word)) {
            read_argument(compiler, argument->kind, operands, place);
            return true;
        }
        if (argument->kind == ARGUMENT_REPEAT && compiler_accept(compiler, "once")) {
            operands->operands[place] = value_constant(LOOP_NEVER);
            return true;
        }
        place += operand_count(argument->kind);
    }
    return false;
}

void compile_command(Compiler *compiler, const Statement *statement)
{
    Operands operands = {.scene = compiler->scope->scene};
    int place = 0;
    for (const Argument *argument = statement->arguments; argument->kind; argument++) {
        if (!argument->word)
            read_argument(compiler, argument->kind, &operands, place);
        else if (argument->kind == ARGUMENT_POINT)
            operands.operands[place] = value_constant(NOWHERE);
        place += operand_count(argument->kind);
    }
    while (!compiler->line_has_error && read_worded_argument(compiler, statement, &operands))
        continue;
    if (!token_ends_line(compiler->token)) {
        g_autofree char *found = token_describe(compiler->token);
        g_autofree char *syntax = g_strjoin(" ", statement->word, statement->syntax, NULL);
        compiler_error(compiler, compiler->token, _("%s does not belong here. Write: %s"), found,
                       g_strchomp(syntax));
    }
    code_put(compiler, statement->op, operands.operands);
    compiler_end_line(compiler);
}
