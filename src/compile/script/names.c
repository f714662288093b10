/* What names stand for, and their ids. */
#include <glib/gi18n.h>

#include "compile/script/compiler.h"
#include "project/script/things.h"

typedef struct {
    SymbolKind kind;
    const char *noun; /* in keys */
    const char *expected, *unknown;
} Declarable;

static const Declarable declarables[] = {
    {SYMBOL_VARIABLE, "variable", N_("the name of a variable"), N_("No “var” declares %s")},
    {SYMBOL_ITEM, "item", N_("the name of an item"), N_("No “item” declares %s")},
    {SYMBOL_TIMER, "timer", N_("the name of a timer"), N_("There is no “on timer” for %s")},
    {SYMBOL_ROUTINE, "routine", N_("the name of a routine"), N_("There is no routine %s")},
};

static const Declarable *declarable(SymbolKind kind)
{
    const Declarable *row = declarables;
    while (row->kind != kind)
        row++;
    return row;
}

char *declared_key(SymbolKind kind, const char *name)
{
    return g_strconcat(declarable(kind)->noun, " ", name, NULL);
}

char *asset_key(AssetId asset)
{
    return g_strdup_printf("asset %016" G_GINT64_MODIFIER "x", asset);
}

char *thing_key(AssetId scene, const char *name)
{
    return g_strdup_printf("thing %016" G_GINT64_MODIFIER "x %s", scene, name);
}

static char *key_of(Token token, SymbolKind kind)
{
    g_autofree char *name = token_content(token);
    return declared_key(kind, name);
}

static const char *keep(Compiler *compiler, const char *text)
{
    return g_string_chunk_insert_const(compiler->result->texts, text);
}

/* The one with that key, which is made if need be. */
static Entity *entity_for(Compiler *compiler, const char *key, SymbolKind kind, const char *name)
{
    Entity *entity = g_hash_table_lookup(compiler->entities, key);
    if (entity)
        return entity;
    entity = g_new0(Entity, 1);
    entity->key = keep(compiler, key);
    entity->symbol = (Symbol){.kind = kind, .name = keep(compiler, name), .label = ""};
    entity->range = RANGE_COUNT;
    g_ptr_array_add(compiler->result->entities, entity);
    g_hash_table_insert(compiler->entities, (char *)entity->key, entity);
    return entity;
}

static Entity *with_id(Compiler *compiler, Entity *entity)
{
    entity->symbol.id = ledger_id(compiler->result->ledger, entity->key);
    if (!entity->symbol.id)
        compiler_error(compiler, compiler->token, _("The project has run out of ids"));
    return entity;
}

static void note_use(Compiler *compiler, Token token, const char *key)
{
    const Use use = {compiler->script, compiler->line, (int)(token.start - compiler->script->text),
                     token.length, keep(compiler, key)};
    g_array_append_val(compiler->result->uses, use);
}

static Entity *asset_entity(Compiler *compiler, const Asset *asset, SymbolKind kind)
{
    g_autofree char *key = asset_key(asset->id);
    Entity *entity = entity_for(compiler, key, kind, asset->name);
    entity->asset = asset->id;
    return entity;
}

/* Declarations */

static void collect_line(Compiler *compiler)
{
    SymbolKind kind = SYMBOL_VARIABLE;
    if (compiler_accept(compiler, "item"))
        kind = SYMBOL_ITEM;
    else if (compiler_accept(compiler, "routine"))
        kind = SYMBOL_ROUTINE;
    else if (compiler_accept(compiler, "on") && compiler_accept(compiler, "timer"))
        kind = SYMBOL_TIMER;
    else if (!compiler_accept(compiler, "var"))
        return;
    if (compiler->token.kind != TOKEN_NAME)
        return;

    const Token token = compiler_take(compiler);
    g_autofree char *name = token_content(token);
    g_autofree char *key = declared_key(kind, name);
    Entity *entity = entity_for(compiler, key, kind, name);
    if (!entity->declaration.script)
        entity->declaration = compiler_excerpt(compiler, token);
    if (compiler_accept(compiler, "was") && compiler->token.kind == TOKEN_NAME) {
        g_autofree char *former_key = key_of(compiler->token, kind);
        entity->former_key = keep(compiler, former_key);
    }
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp((*(Entity *const *)a)->key, (*(Entity *const *)b)->key);
}

void names_collect(Compiler *compiler)
{
    Compilation *result = compiler->result;
    for (int position = 0; position < project_count(result->project, ASSET_SCRIPT); position++) {
        compiler_begin_script(compiler, project_script(result->project, position));
        while (compiler->token.kind != TOKEN_END && result->entities->len < FIRST_TEMPORARY) {
            collect_line(compiler);
            compiler->token = token_line_end(compiler->token);
            compiler_end_line(compiler);
        }
    }
    /* A saved game may be in any scene, named or not. */
    for (int position = 0; position < project_count(result->project, ASSET_SCENE); position++) {
        const Asset *scene = project_nth(result->project, ASSET_SCENE, position);
        asset_entity(compiler, scene, SYMBOL_SCENE)->symbol.number = position + 1;
    }

    /* Where two draw the same id, the order of the text must not decide who keeps it. */
    g_ptr_array_sort(result->entities, compare_keys);
    for (guint index = 0; index < result->entities->len; index++) {
        Entity *entity = result->entities->pdata[index];
        if (entity->symbol.kind == SYMBOL_ROUTINE)
            continue;
        if (entity->former_key && !ledger_has(result->ledger, entity->key))
            ledger_rename(result->ledger, entity->former_key, entity->key);
    }
    for (guint index = 0; index < result->entities->len; index++) {
        Entity *entity = result->entities->pdata[index];
        if (entity->symbol.kind != SYMBOL_ROUTINE)
            with_id(compiler, entity);
    }
}

static Entity *find_declared(Compiler *compiler, Token token, SymbolKind kind)
{
    g_autofree char *key = key_of(token, kind);
    return token.kind == TOKEN_NAME ? g_hash_table_lookup(compiler->entities, key) : NULL;
}

bool name_is_declared(Compiler *compiler, Token token, SymbolKind kind)
{
    return find_declared(compiler, token, kind) != NULL;
}

Entity *name_declared(Compiler *compiler, SymbolKind kind)
{
    if (compiler->token.kind != TOKEN_NAME) {
        compiler_expected(compiler, _(declarable(kind)->expected));
        return NULL;
    }
    const Token token = compiler_take(compiler);
    Entity *entity = find_declared(compiler, token, kind);
    if (entity) {
        note_use(compiler, token, entity->key);
    } else if (!compiler->line_has_error) {
        GPtrArray *names = g_ptr_array_new();
        for (guint index = 0; index < compiler->result->entities->len; index++) {
            const Entity *other = compiler->result->entities->pdata[index];
            if (other->symbol.kind == kind)
                g_ptr_array_add(names, (char *)other->symbol.name);
        }
        compiler_unknown(compiler, token, _(declarable(kind)->unknown), names);
    }
    return entity;
}

/* Scripts that each declare one variable share it. */
Entity *name_declaration(Compiler *compiler, SymbolKind kind)
{
    const Token token = compiler->token;
    Entity *entity = name_declared(compiler, kind);
    if (!entity)
        return NULL;
    const Excerpt first = entity->declaration;
    if (first.script == compiler->script ? first.line != compiler->line : kind != SYMBOL_VARIABLE)
        compiler_error(compiler, token, _("“%s” is already declared, in line %d of “%s”"),
                       entity->symbol.name, first.line, first.script->asset.name);
    if (compiler_accept(compiler, "was")) {
        if (compiler->token.kind != TOKEN_NAME)
            compiler_expected(compiler, _("its former name"));
        compiler_take(compiler);
    }
    return entity;
}

/* Assets */

/* One of the first kind, or else of the second. */
static const Asset *name_asset(Compiler *compiler, AssetKind first, AssetKind second,
                               const char *expected, const char *unknown)
{
    if (!token_can_name(compiler->token)) {
        compiler_expected(compiler, expected);
        return NULL;
    }
    const Project *project = compiler->result->project;
    const Token token = compiler_take(compiler);
    g_autofree char *name = token_content(token);
    const Asset *asset = project_find_name(project, first, name);
    if (!asset)
        asset = project_find_name(project, second, name);
    if (asset) {
        g_autofree char *key = asset_key(asset->id);
        note_use(compiler, token, key);
        return asset;
    }
    GPtrArray *names = g_ptr_array_new();
    for (AssetKind kind = MIN(first, second); kind <= MAX(first, second); kind++) {
        for (int position = 0; position < project_count(project, kind); position++)
            g_ptr_array_add(names, project_nth(project, kind, position)->name);
    }
    compiler_unknown(compiler, token, unknown, names);
    return NULL;
}

Entity *name_scene(Compiler *compiler)
{
    const Asset *scene = name_asset(compiler, ASSET_SCENE, ASSET_SCENE, _("the name of a scene"),
                                    _("There is no scene %s"));
    return scene ? asset_entity(compiler, scene, SYMBOL_SCENE) : NULL;
}

Entity *name_sound(Compiler *compiler)
{
    const Asset *sound = name_asset(compiler, ASSET_SOUND, ASSET_SOUND, _("the name of a sound"),
                                    _("There is no sound %s"));
    return sound ? with_id(compiler, asset_entity(compiler, sound, SYMBOL_SOUND)) : NULL;
}

Entity *name_art(Compiler *compiler, AssetKind preferred, PaletteRange range)
{
    const Asset *art = name_asset(
        compiler, preferred, preferred == ASSET_SPRITE ? ASSET_ANIMATION : ASSET_SPRITE,
        _("the name of a sprite or an animation"), _("There is no sprite or animation %s"));
    const Asset *palette = NULL;
    if (compiler_accept(compiler, "palette"))
        palette = name_asset(compiler, ASSET_PALETTE, ASSET_PALETTE, _("the name of a palette"),
                             _("There is no palette %s"));
    if (!art)
        return NULL;

    g_autofree char *own_key = asset_key(art->id);
    g_autofree char *palette_key = palette ? asset_key(palette->id) : NULL;
    g_autofree char *key = g_strjoin(" in ", own_key, palette_key, NULL);
    Entity *entity = entity_for(compiler, key, SYMBOL_ART, art->name);
    entity->asset = art->id;
    entity->palette = palette ? palette->id : ASSET_NONE;
    entity->range = MIN(entity->range, range);
    return with_id(compiler, entity);
}

/* Things */

const SceneAsset *entity_scene(const Compiler *compiler, const Entity *entity)
{
    return entity ? project_find_scene(compiler->result->project, entity->asset) : NULL;
}

static Entity *thing_in(Compiler *compiler, const SceneAsset *scene)
{
    if (!token_can_name(compiler->token)) {
        compiler_expected(compiler, _("the name of a hotspot or an actor"));
        return NULL;
    }
    const Token token = compiler_take(compiler);
    g_autofree char *name = token_content(token);
    g_autoptr(GPtrArray) names = scene_thing_names(scene);
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL)) {
        compiler_unknown(compiler, token, _("That scene has no hotspot or actor %s"),
                         g_steal_pointer(&names));
        return NULL;
    }
    g_autofree char *key = thing_key(scene->asset.id, name);
    note_use(compiler, token, key);
    Entity *entity = entity_for(compiler, key, SYMBOL_THING, name);
    entity->asset = scene->asset.id;
    entity->symbol.number = 1 + project_position(compiler->result->project, &scene->asset);
    entity->symbol.part = 1 + scene_find_actor(scene, name);
    return with_id(compiler, entity);
}

Entity *name_thing(Compiler *compiler, const SceneAsset *scene)
{
    if (token_can_name(compiler->token) && token_is(token_after(compiler->token), ".")) {
        scene = entity_scene(compiler, name_scene(compiler));
        compiler_take(compiler);
    } else if (!scene) {
        compiler_expected(compiler, _("a scene and a thing in it, as in Harbour.door"));
    }
    return scene ? thing_in(compiler, scene) : NULL;
}
