#include "compile/script/refactor.h"

#include <glib/gi18n.h>

#include "compile/script/token.h"
#include "project/scene/scene_edit.h"
#include "project/script/things.h"

void project_settle_ids(Project *project)
{
    g_autoptr(Compilation) compilation = scripts_compile(project);
    ledger_store(compilation->ledger, project);
}

static int compare_offsets(const void *a, const void *b)
{
    return ((const Use *)a)->offset - ((const Use *)b)->offset;
}

/* `names` has the new name for each key that has one. */
static void rewrite_script(Project *project, const Compilation *compilation,
                           const ScriptAsset *script, GHashTable *names)
{
    g_autoptr(GArray) uses = g_array_new(false, false, sizeof(Use));
    for (guint index = 0; index < compilation->uses->len; index++) {
        const Use *use = &g_array_index(compilation->uses, Use, index);
        if (use->script == script && g_hash_table_contains(names, use->key))
            g_array_append_val(uses, *use);
    }
    const ScriptAsset *present = project_find_script(project, script->asset.id);
    if (uses->len == 0 || !present || !g_str_equal(present->text, script->text))
        return;

    g_array_sort(uses, compare_offsets);
    g_autoptr(GString) text = g_string_new(NULL);
    int copied = 0;
    for (guint index = 0; index < uses->len; index++) {
        const Use *use = &g_array_index(uses, Use, index);
        g_autofree char *name = name_spell(g_hash_table_lookup(names, use->key));
        if (use->offset < copied)
            continue;
        g_string_append_len(text, script->text + copied, use->offset - copied);
        g_string_append(text, name);
        copied = use->offset + use->size;
    }
    g_string_append(text, script->text + copied);
    script_set_text(project_edit(project, script->asset.id), text->str);
}

static void rewrite_uses(Project *project, const Compilation *compilation, GHashTable *names)
{
    for (int position = 0; position < project_count(compilation->project, ASSET_SCRIPT); position++)
        rewrite_script(project, compilation, project_script(compilation->project, position), names);
}

static void rename_id(Project *project, const char *old_key, const char *new_key)
{
    g_autoptr(Ledger) ledger = ledger_open(project);
    if (ledger_has(ledger, old_key))
        ledger_rename(ledger, old_key, new_key);
    ledger_store(ledger, project);
}

static GHashTable *names_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

/* Following other editors */

static bool is_renamed(const char *old_name, const char *name)
{
    return old_name && name && !g_str_equal(old_name, name);
}

/* An actor stays one thing with the hotspot of its name. */
static void rename_namesakes(Project *project, const SceneAsset *old)
{
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        const SceneAsset *scene = project_find_scene(project, old->asset.id);
        const char *old_name = old->hotspots[number].name;
        if (!is_renamed(old_name, scene->hotspots[number].name) ||
            scene_find_hotspot(scene, old_name) || scene_find_actor(scene, old_name) < 0)
            continue;
        SceneAsset *edited = project_edit(project, old->asset.id);
        scene_rename_actor(edited, scene_find_actor(edited, old_name),
                           edited->hotspots[number].name);
    }
}

/* Uses stay with a name for as long as anything in the scene has it. */
static void follow_thing(Project *project, const SceneAsset *scene, const char *old_name,
                         const char *name, GHashTable *names)
{
    if (!is_renamed(old_name, name) || scene_find_hotspot(scene, old_name) ||
        scene_find_actor(scene, old_name) >= 0)
        return;
    char *old_key = thing_key(scene->asset.id, old_name);
    g_autofree char *new_key = thing_key(scene->asset.id, name);
    rename_id(project, old_key, new_key);
    g_hash_table_insert(names, old_key, g_strdup(name));
}

static void follow_asset(Project *project, const Asset *old, const Asset *asset, GHashTable *names)
{
    if (is_renamed(old->name, asset->name))
        g_hash_table_insert(names, asset_key(old->id), g_strdup(asset->name));
    if (asset->kind != ASSET_SCENE)
        return;
    const SceneAsset *was = (const SceneAsset *)old;
    const SceneAsset *scene = (const SceneAsset *)asset;
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++)
        follow_thing(project, scene, was->hotspots[number].name, scene->hotspots[number].name,
                     names);
    for (int place = 0; place < SCENE_MAX_ACTORS; place++)
        follow_thing(project, scene, was->actors[place].name, scene->actors[place].name, names);
}

/* The project's version of the asset, if it has one and that is another. */
static const Asset *changed_version(const Project *project, const Asset *old, int position)
{
    const Asset *asset = project_nth(project, old->kind, position);
    asset = asset == old ? old : project_find(project, old->id);
    return asset == old ? NULL : asset;
}

static void follow_renames(Project *project, const Project *start)
{
    g_autoptr(GHashTable) names = names_new();
    for (AssetKind kind = ASSET_PALETTE; kind < ASSET_SCRIPT; kind++) {
        for (int position = 0; position < project_count(start, kind); position++) {
            const Asset *old = project_nth(start, kind, position);
            const Asset *asset = changed_version(project, old, position);
            if (asset)
                follow_asset(project, old, asset, names);
        }
    }
    if (g_hash_table_size(names) > 0) {
        g_autoptr(Compilation) compilation = scripts_compile(start);
        rewrite_uses(project, compilation, names);
    }
}

static bool have_same_scripts(const Project *a, const Project *b)
{
    for (int position = 0; position <= project_count(a, ASSET_SCRIPT); position++) {
        if (project_script(a, position) != project_script(b, position))
            return false;
    }
    return true;
}

void project_follow_edit(Project *project, const Project *before, const Project *start)
{
    if (project_count(project, ASSET_SCRIPT) == 0)
        return;
    if (start != before) {
        const bool was_elsewhere = have_same_scripts(project, before);
        for (int position = 0; was_elsewhere && position < project_count(start, ASSET_SCRIPT);
             position++)
            project_put(project, asset_ref(project_nth(start, ASSET_SCRIPT, position)));
        project_take_ids(project, start);
    }
    for (int position = 0; position < project_count(before, ASSET_SCENE); position++) {
        const SceneAsset *old = project_scene(before, position);
        if (changed_version(project, &old->asset, position))
            rename_namesakes(project, old);
    }
    follow_renames(project, start);
    if (!have_same_scripts(project, start) ||
        project_count(project, ASSET_SCENE) > project_count(start, ASSET_SCENE))
        project_settle_ids(project);
}

/* Within the scripts */

static const Entity *find_entity(const Compilation *compilation, const char *key)
{
    for (guint index = 0; index < compilation->entities->len; index++) {
        const Entity *entity = compilation->entities->pdata[index];
        if (g_str_equal(entity->key, key))
            return entity;
    }
    return NULL;
}

const Entity *compilation_declared_at(const Compilation *compilation, AssetId script, int offset)
{
    for (guint index = 0; index < compilation->uses->len; index++) {
        const Use *use = &g_array_index(compilation->uses, Use, index);
        if (use->script->asset.id != script || offset < use->offset ||
            offset > use->offset + use->size)
            continue;
        const Entity *entity = find_entity(compilation, use->key);
        return entity && entity->declaration.script ? entity : NULL;
    }
    return NULL;
}

bool project_rename_declared(Project *project, const Compilation *compilation, const Entity *entity,
                             const char *name, GError **error)
{
    g_autofree char *key = declared_key(entity->symbol.kind, name);
    const Entity *namesake = find_entity(compilation, key);
    if (!name_is_bare(name))
        return fail(error, _("A name has letters, digits and “_”, and no digit at its start"));
    if (namesake && namesake != entity)
        return fail(error, _("“%s” is already declared"), name);

    g_autoptr(GHashTable) names = names_new();
    g_hash_table_insert(names, g_strdup(entity->key), g_strdup(name));
    ledger_store(compilation->ledger, project);
    rename_id(project, entity->key, key);
    rewrite_uses(project, compilation, names);
    return true;
}

static Excerpt add_handler(Project *project, const SceneAsset *scene, const char *thing)
{
    if (!project_main_script(project))
        project_put(project, &script_asset_new(MAIN_SCRIPT_NAME, "")->asset);
    ScriptAsset *script = project_edit(project, project_main_script(project)->asset.id);
    g_autofree char *scene_name = name_spell(scene->asset.name);
    g_autofree char *thing_name = name_spell(thing);
    g_autoptr(GString) text = g_string_new(script->text);
    while (text->len > 0 && !g_str_has_suffix(text->str, "\n\n"))
        g_string_append_c(text, '\n');
    Excerpt excerpt = {script, .line = 2, .column = 3};
    for (const char *at = text->str; *at; at++)
        excerpt.line += *at == '\n';
    g_string_append_printf(text, "on click %s.%s\n  \nend\n", scene_name, thing_name);
    script_set_text(script, text->str);
    return excerpt;
}

Excerpt project_find_or_add_handler(Project *project, AssetId scene_id, int hotspot)
{
    const SceneAsset *scene = project_find_scene(project, scene_id);
    g_autofree char *key = thing_key(scene_id, scene->hotspots[hotspot].name);
    g_autoptr(Compilation) compilation = scripts_compile(project);
    for (guint index = 0; index < compilation->uses->len; index++) {
        const Use *use = &g_array_index(compilation->uses, Use, index);
        if (use->heads_handler && g_str_equal(use->key, key))
            return (Excerpt){use->script, use->line, 1};
    }
    return add_handler(project, scene, scene->hotspots[hotspot].name);
}
