#include "compile/script/hints.h"

#include <glib/gi18n.h>

#include "compile/script/token.h"
#include "project/script/things.h"

/* A place in a line, with the last two tokens before it. */
typedef struct {
    const Compilation *compilation;
    GArray *suggestions;
    const char *text;
    const char *line;
    const Statement *statement;
    Token last, before_last;
    int token_count;
} Context;

const Statement *line_statement(const char *line)
{
    const Token word = token_at(line);
    for (const Statement *statement = statements; statement->word; statement++) {
        if (token_is(word, statement->word) && !token_is(token_after(word), "="))
            return statement;
    }
    return NULL;
}

static void suggest(Context *context, const char *name, const char *detail, const char *help)
{
    const Suggestion suggestion = {name_spell(name), detail, help};
    g_array_append_val(context->suggestions, suggestion);
}

static void suggest_words(Context *context, const char *words)
{
    g_auto(GStrv) list = g_strsplit(words, " ", -1);
    for (GStrv word = list; *word; word++)
        suggest(context, *word, "", NULL);
}

static void suggest_declared(Context *context, SymbolKind kind, const char *detail)
{
    const GPtrArray *entities = context->compilation->entities;
    for (guint index = 0; index < entities->len; index++) {
        const Symbol *symbol = &((const Entity *)entities->pdata[index])->symbol;
        if (symbol->kind == kind)
            suggest(context, symbol->name, detail, NULL);
    }
}

static void suggest_assets(Context *context, AssetKind kind)
{
    const Project *project = context->compilation->project;
    for (int position = 0; position < project_count(project, kind); position++)
        suggest(context, project_nth(project, kind, position)->name, _(asset_class(kind)->noun),
                NULL);
}

static const SceneAsset *scene_named(const Context *context, Token token)
{
    g_autofree char *name = token_content(token);
    return (const SceneAsset *)project_find_name(context->compilation->project, ASSET_SCENE, name);
}

static void suggest_things(Context *context, const SceneAsset *scene)
{
    g_autoptr(GPtrArray) names = scene ? scene_thing_names(scene) : g_ptr_array_new();
    for (guint index = 0; index < names->len; index++)
        suggest(context, names->pdata[index],
                scene_find_hotspot(scene, names->pdata[index]) ? _("hotspot") : _("actor"), NULL);
}

static const SceneAsset *first_scene_in(const Context *context, const char *line)
{
    const SceneAsset *scene = NULL;
    for (Token token = token_at(line); !scene && !token_ends_line(token);
         token = token_after(token))
        scene = scene_named(context, token);
    return scene;
}

/* The scene of the handler that the line is in. */
static const SceneAsset *home_scene(const Context *context)
{
    for (const char *at = context->line; at > context->text;) {
        if (--at > context->text && at[-1] != '\n')
            continue;
        const Token word = token_at(at);
        if (token_is(word, "on") || token_is(word, "routine") || token_is(word, "end"))
            return first_scene_in(context, at);
    }
    return NULL;
}

static void suggest_values(Context *context)
{
    suggest_declared(context, SYMBOL_VARIABLE, _("variable"));
    suggest_words(context, "and or not has random");
}

static void suggest_argument(Context *context, ArgumentKind kind)
{
    switch (kind) {
    case ARGUMENT_HEADING:
        suggest_words(context, "left right up down");
        break;
    case ARGUMENT_ITEM:
        suggest_declared(context, SYMBOL_ITEM, _("item"));
        break;
    case ARGUMENT_TIMER:
        suggest_declared(context, SYMBOL_TIMER, _("timer"));
        break;
    case ARGUMENT_THING:
    case ARGUMENT_SPEAKER:
        suggest_things(context, context->statement->op == OP_GOTO
                                    ? first_scene_in(context, context->line)
                                    : home_scene(context));
        G_GNUC_FALLTHROUGH;
    case ARGUMENT_SCENE:
    case ARGUMENT_DESTINATION:
        suggest_assets(context, ASSET_SCENE);
        break;
    case ARGUMENT_SOUND:
    case ARGUMENT_ANY_SOUND:
        suggest_assets(context, ASSET_SOUND);
        break;
    case ARGUMENT_PICTURE:
    case ARGUMENT_ANIMATION:
    case ARGUMENT_CHARACTER:
    case ARGUMENT_PORTRAIT:
        suggest_assets(context, ASSET_ANIMATION);
        suggest_assets(context, ASSET_SPRITE);
        break;
    default:
        suggest_declared(context, SYMBOL_VARIABLE, _("variable"));
    }
}

static void suggest_in_command(Context *context)
{
    const Argument *arguments = context->statement->arguments;
    for (const Argument *argument = arguments; argument->kind; argument++) {
        if (argument->word ? token_is(context->last, argument->word) : context->token_count == 1) {
            suggest_argument(context, argument->kind);
            return;
        }
    }
    if (context->last.kind == TOKEN_SIGN) {
        suggest_values(context);
        return;
    }
    if (arguments->kind >= ARGUMENT_PICTURE && context->token_count == 2)
        suggest_words(context, "palette");
    for (const Argument *argument = arguments; argument->kind; argument++) {
        if (argument->word)
            suggest_words(context,
                          argument->kind == ARGUMENT_REPEAT ? "loop once" : argument->word);
    }
}

static void suggest_in_heading(Context *context)
{
    const Token last = context->last;
    const bool wants_scene = token_is(last, "enter") || token_is(last, "in");
    const bool wants_aim = token_is(last, "click") || token_is(last, "with") ||
                           (last.kind == TOKEN_TEXT && context->token_count == 2);
    if (wants_scene || wants_aim)
        suggest_assets(context, ASSET_SCENE);
    if (wants_aim || token_is(last, "use"))
        suggest_declared(context, SYMBOL_ITEM, _("item"));
    if (token_is(last, "on"))
        suggest_words(context, "enter click use timer");
    if (token_is(context->before_last, "use"))
        suggest_words(context, "with");
}

static void suggest_at_start(Context *context)
{
    for (const Statement *statement = statements; statement->word; statement++)
        suggest(context, statement->word, statement->syntax, _(statement->help));
    suggest_declared(context, SYMBOL_VARIABLE, _("variable"));
}

static void suggest_after_word(Context *context)
{
    const char *word = context->statement ? context->statement->word : "";
    const bool names_something_new = g_str_equal(word, "var") || g_str_equal(word, "item");
    if (token_is(context->last, "."))
        suggest_things(context, scene_named(context, context->before_last));
    else if (token_is(context->last, "has"))
        suggest_declared(context, SYMBOL_ITEM, _("item"));
    else if (token_is(context->last, "palette"))
        suggest_assets(context, ASSET_PALETTE);
    else if (token_is(context->last, "picture"))
        suggest_assets(context, ASSET_SPRITE);
    else if (g_str_equal(word, "on") || g_str_equal(word, "routine"))
        suggest_in_heading(context);
    else if (g_str_equal(word, "call"))
        suggest_declared(context, SYMBOL_ROUTINE, _("routine"));
    else if (context->statement && context->statement->op)
        suggest_in_command(context);
    else if (!g_str_equal(word, "jump") && !(names_something_new && context->token_count == 1))
        suggest_values(context);
}

static void suggestion_clear(void *suggestion)
{
    g_free(((Suggestion *)suggestion)->text);
}

GArray *script_suggest(const Compilation *compilation, const char *text, int offset)
{
    const char *line = text + offset;
    while (line > text && line[-1] != '\n')
        line--;
    g_autofree char *before = g_strndup(line, (size_t)(text + offset - line));
    Context context = {compilation,
                       g_array_new(false, false, sizeof(Suggestion)),
                       text,
                       line,
                       line_statement(before),
                       token_at(""),
                       token_at("")};
    g_array_set_clear_func(context.suggestions, suggestion_clear);
    for (Token token = token_at(before); token.kind != TOKEN_END; token = token_after(token)) {
        context.before_last = context.last;
        context.last = token;
        context.token_count++;
    }

    const char *rest = context.token_count ? context.last.start + context.last.length : before;
    if (context.last.kind == TOKEN_OPEN_TEXT) {
        const char *brace = strrchr(context.last.start, '{');
        if (brace && !strchr(brace, '}'))
            suggest_values(&context);
    } else if (!strchr(rest, '#')) {
        (context.token_count ? suggest_after_word : suggest_at_start)(&context);
    }
    return context.suggestions;
}
