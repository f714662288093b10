#include <glib/gi18n.h>

#include "compile/script/token.h"
#include "formats/script/script_formats.h"
#include "formats/script/walkthrough.h"

/* After an error, the rest of the line gives harmless values. */
typedef struct {
    const Bundle *bundle;
    Token token;
    GError *error;
} Parser;

static bool accept(Parser *parser, const char *spelling)
{
    const bool matches = token_is(parser->token, spelling);
    if (matches)
        parser->token = token_after(parser->token);
    return matches;
}

static bool require(Parser *parser, bool is_there, const char *what)
{
    g_autofree char *found = is_there ? NULL : token_describe(parser->token);
    if (!is_there && !parser->error)
        fail(&parser->error, _("expected %s, and found %s"), what, found);
    return is_there;
}

/* Steps over the token if it was what is required. */
static void take_if(Parser *parser, bool is_there, const char *what)
{
    if (require(parser, is_there, what))
        parser->token = token_after(parser->token);
}

static int read_number(Parser *parser)
{
    uint16_t number = 0;
    take_if(parser, token_number(parser->token, &number), _("a number from 0 to 65535"));
    return number;
}

static Point read_point(Parser *parser)
{
    const int x = read_number(parser);
    accept(parser, ",");
    return (Point){x, read_number(parser)};
}

static char *read_text(Parser *parser)
{
    char *text = token_content(parser->token);
    take_if(parser, parser->token.kind == TOKEN_TEXT, _("a text in quotes"));
    return text;
}

static const Symbol *read_symbol(Parser *parser, SymbolKind kind, const char *what)
{
    static const Symbol none = {.name = ""};
    const Bytecode *bytecode = &parser->bundle->bytecode;
    g_autofree char *name = token_content(parser->token);
    const Symbol *found = &none;
    for (int index = 0; index < bytecode->symbol_count && token_can_name(parser->token); index++) {
        if (bytecode->symbols[index].kind == kind &&
            g_str_equal(bytecode->symbols[index].name, name))
            found = &bytecode->symbols[index];
    }
    take_if(parser, found != &none, what);
    return found;
}

static const Symbol *read_item(Parser *parser)
{
    return read_symbol(parser, SYMBOL_ITEM, _("one of the game’s items"));
}

static const Symbol *read_scene(Parser *parser)
{
    return read_symbol(parser, SYMBOL_SCENE, _("one of the game’s scenes"));
}

/* Where hotspots share a name, a number picks any but the first. */
static Aim read_aim(Parser *parser)
{
    if (!token_is(token_after(parser->token), "."))
        return (Aim){.item = read_item(parser)->id};
    Hit hit = {read_scene(parser)->number};
    accept(parser, ".");
    const Scene *scene = adventure_scene(&parser->bundle->adventure, hit.scene);
    g_autofree char *name = token_content(parser->token);
    uint16_t wanted = 0;
    const bool has_number = token_number(token_after(parser->token), &wanted);
    for (int number = SCENE_MAX_HOTSPOTS; scene && number >= 1; number--) {
        if (g_strcmp0(scene->hotspots[number].name, name) == 0 && (!has_number || number == wanted))
            hit.number = (uint8_t)number;
    }
    take_if(parser, hit.number != 0, _("one of that scene’s hotspots"));
    if (has_number)
        read_number(parser);
    return (Aim){hit};
}

static void read_expectation(Parser *parser, Cue *cue)
{
    const Token next = token_after(parser->token);
    if (token_is(next, "==") || token_is(next, "=")) {
        cue->kind = CUE_EXPECT_VALUE;
        cue->symbol = read_symbol(parser, SYMBOL_VARIABLE, _("one of the game’s variables"));
        parser->token = token_after(next);
        cue->number = read_number(parser);
    } else if (accept(parser, "has")) {
        cue->kind = CUE_EXPECT_ITEM;
        cue->symbol = read_item(parser);
    } else if (accept(parser, "in")) {
        cue->kind = CUE_EXPECT_SCENE;
        cue->symbol = read_scene(parser);
    } else if (accept(parser, "quit")) {
        cue->kind = CUE_EXPECT_QUIT;
    } else if (require(parser, parser->token.kind == TOKEN_TEXT,
                       _("“VARIABLE == N”, “has”, “in”, “quit” or a text"))) {
        cue->kind = CUE_EXPECT_TEXT;
        cue->text = read_text(parser);
    }
}

static void read_click(Parser *parser, Cue *cue, Press press)
{
    cue->kind = CUE_PRESS;
    cue->press = press;
    cue->has_pointer = true;
    cue->act.at = read_point(parser);
}

static bool read_act(Parser *parser, Cue *cue)
{
    Act *act = &cue->act;
    if (accept(parser, "walk")) {
        *act = (Act){ACT_WALK, .at = read_point(parser)};
    } else if (parser->token.kind == TOKEN_TEXT) {
        cue->text = read_text(parser);
        *act = (Act){ACT_ACTION, read_aim(parser)};
    } else if (accept(parser, "use")) {
        *act = (Act){ACT_USE, .held = read_item(parser)->id};
        require(parser, accept(parser, "with"), _("“with”"));
        act->aim = read_aim(parser);
    } else if (accept(parser, "choose")) {
        act->kind = ACT_CHOOSE;
        if (parser->token.kind == TOKEN_TEXT)
            cue->text = read_text(parser);
        else
            act->option = read_number(parser) - 1;
    } else if (accept(parser, "skip")) {
        act->kind = ACT_SKIP;
    } else if (accept(parser, "save")) {
        act->kind = ACT_SAVE;
    } else if (accept(parser, "load")) {
        act->kind = ACT_LOAD;
    }
    return act->kind != ACT_NONE;
}

static void read_cue(Parser *parser, Cue *cue)
{
    cue->interrupts = accept(parser, "now");
    if (accept(parser, "click")) {
        if (parser->token.kind == TOKEN_NUMBER)
            read_click(parser, cue, PRESS_PRIMARY);
        else
            cue->act = (Act){ACT_CLICK, read_aim(parser)};
    } else if (accept(parser, "rightclick")) {
        read_click(parser, cue, PRESS_SECONDARY);
    } else if (accept(parser, "key")) {
        g_autofree char *name = token_content(parser->token);
        cue->kind = CUE_PRESS;
        take_if(parser, press_for_key(name, &cue->press), _("a key such as Enter, Tab or 1"));
    } else if (accept(parser, "wait")) {
        cue->kind = CUE_WAIT;
        cue->number = read_number(parser);
    } else if (accept(parser, "expect")) {
        read_expectation(parser, cue);
    } else {
        require(parser, read_act(parser, cue), _("an event such as “click”, “use” or “choose”"));
    }
    require(parser, token_ends_line(parser->token), _("the end of the line"));
}

static void cue_clear(void *cue)
{
    g_free(((Cue *)cue)->text);
}

GArray *walkthrough_read(GBytes *bytes, const Bundle *bundle, GError **error)
{
    g_autofree char *text = script_text_in(bytes, error);
    if (!text)
        return NULL;
    g_autoptr(GArray) cues = g_array_new(false, false, sizeof(Cue));
    g_array_set_clear_func(cues, cue_clear);
    Parser parser = {bundle, token_at(text)};
    for (int line = 1; parser.token.kind != TOKEN_END; line++) {
        if (parser.token.kind != TOKEN_LINE_END) {
            Cue cue = {.line = line};
            read_cue(&parser, &cue);
            g_array_append_val(cues, cue);
        }
        if (parser.error) {
            g_propagate_error(error, parser.error);
            fail_in(error, _("line %d"), line);
            return NULL;
        }
        parser.token = token_after(parser.token);
    }
    return g_steal_pointer(&cues);
}
