#include "formats/script/bundling.h"

#include <glib/gi18n.h>

#include "formats/export.h"
#include "formats/room/room_formats.h"
#include "formats/script/script_formats.h"
#include "project/files.h"
#include "project/room/room_asset.h"
#include "project/scene/staging.h"
#include "project/sound/mastering.h"

/* What a bundle points to while it is written. */
typedef struct {
    Compilation *compilation;
    Staging *staging;
    GArray *sounds;
    Export *rooms;
    GArray *enclosures;
} Parts;

static void parts_clear(Parts *parts)
{
    g_clear_pointer(&parts->compilation, compilation_free);
    g_clear_pointer(&parts->staging, staging_free);
    g_clear_pointer(&parts->sounds, g_array_unref);
    g_clear_pointer(&parts->rooms, export_free);
    g_clear_pointer(&parts->enclosures, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, parts_clear)

static GBytes *take_written(Wire wire, GError **error)
{
    g_autoptr(GBytes) bytes =
        g_bytes_new_with_free_func(wire.written, wire.size, free, wire.written);
    if (wire.fault)
        fail(error, "%s",
             wire.fault == WIRE_DAMAGED ? _("something in it is past the engine’s limits")
                                        : _(wire_fault_text(wire.fault)));
    return wire.fault ? NULL : g_steal_pointer(&bytes);
}

/* It is fitted to the first scene that can show it. */
static ArtId stage_art(Staging *staging, const Project *project, const Entity *entity)
{
    ArtId art = 0;
    for (SceneId scene = 1; !art && scene <= project_count(project, ASSET_SCENE); scene++) {
        if (staging_scene_asset(staging, scene)->kind != SCENE_INTERFACE)
            art = staging_load_art(staging, scene, entity->asset, entity->palette, entity->range);
    }
    return art;
}

static void add_assets(Bundle *bundle, Parts *parts, const Project *project)
{
    parts->staging = staging_new(project);
    parts->sounds = g_array_new(false, false, sizeof(Sound));
    for (int position = 0; position < project_count(project, ASSET_SCENE); position++) {
        const SceneAsset *scene = project_scene(project, position);
        const SceneId id = staging_load(parts->staging, scene->asset.id);
        if (!bundle->start && scene->kind != SCENE_INTERFACE)
            bundle->start = id;
    }
    for (int index = 0; index < bundle->bytecode.symbol_count; index++) {
        const Entity *entity = parts->compilation->entities->pdata[index];
        Symbol *symbol = &bundle->bytecode.symbols[index];
        if (symbol->kind == SYMBOL_ART)
            symbol->number = stage_art(parts->staging, project, entity);
        if (symbol->kind == SYMBOL_SOUND) {
            const Sound sound = sound_heard(project_find_sound(project, entity->asset));
            symbol->number = (int)g_array_append_val(parts->sounds, sound)->len;
        }
    }
    bundle->adventure = *staging_adventure(parts->staging);
    bundle->sounds = (Sound *)parts->sounds->data;
    bundle->sound_count = (int)parts->sounds->len;
}

static bool has_adventure(const Project *project)
{
    return project_count(project, ASSET_SCRIPT) + project_count(project, ASSET_SCENE) > 0;
}

static bool add_adventure(Bundle *bundle, Parts *parts, const Project *project, GError **error)
{
    parts->compilation = scripts_compile(project);
    if (!compilation_check(parts->compilation, error))
        return false;
    bundle->has_adventure = true;
    bundle->bytecode = parts->compilation->bytecode;
    add_assets(bundle, parts, project);
    return true;
}

static bool has_rooms(const Project *project)
{
    for (int position = 0; position < project_count(project, ASSET_ROOM); position++) {
        if (!project_room(project, position)->draft)
            return true;
    }
    return false;
}

static bool add_rooms(Bundle *bundle, Parts *parts, const Project *project, GError **error)
{
    /* No file can lie beside this one, to be taken for an earlier export's. */
    parts->rooms = export_new(project, "/dev/null/rooms" BUNDLE_ROOMS, &rooms_format, ASSET_NONE);
    if (!rooms_format.write(parts->rooms, error))
        return false;
    parts->enclosures = g_array_new(false, false, sizeof(Enclosure));
    for (guint index = 0; index < parts->rooms->outputs->len; index++) {
        const Output *output = &g_array_index(parts->rooms->outputs, Output, index);
        const Enclosure enclosure = {strrchr(output->path, '.'),
                                     g_bytes_get_data(output->bytes, NULL),
                                     (int)g_bytes_get_size(output->bytes)};
        g_array_append_val(parts->enclosures, enclosure);
    }
    bundle->enclosures = (Enclosure *)parts->enclosures->data;
    bundle->enclosure_count = (int)parts->enclosures->len;
    return true;
}

Shipment *shipment_read(GBytes *bytes, GError **error)
{
    g_autoptr(Shipment) shipment = g_new0(Shipment, 1);
    shipment->bytes = g_bytes_ref(bytes);
    const WireFault fault =
        bundle_read(&shipment->bundle, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (fault)
        fail(error, "%s", _(wire_fault_text(fault)));
    else if (!shipment->bundle.has_adventure)
        fail(error, _("this game has rooms, and no script or scene"));
    else
        return g_steal_pointer(&shipment);
    return NULL;
}

Shipment *shipment_make(const Project *project, GError **error)
{
    g_auto(Parts) parts = {0};
    Bundle bundle = {0};
    if (!has_adventure(project)) {
        fail(error, _("there is no script “%s”, and no scene"), MAIN_SCRIPT_NAME);
        return NULL;
    }
    if (!add_adventure(&bundle, &parts, project, error))
        return NULL;
    g_autoptr(GBytes) bytes = take_written(bundle_write(&bundle), error);
    return bytes ? shipment_read(bytes, error) : NULL;
}

void shipment_free(Shipment *shipment)
{
    bundle_clear(&shipment->bundle);
    g_bytes_unref(shipment->bytes);
    g_free(shipment);
}

bool story_check(const Story *story, GError **error)
{
    SourceLine line;
    story_line(story, &line);
    return story->state != STORY_FAILED ||
           fail(error, _("script “%s”, line %d: %s"), story_bytecode(story)->scripts[line.script],
                line.line, _(run_fault_text(story->fault)));
}

static bool put_written(Export *export, Wire wire, GError **error)
{
    GBytes *bytes = take_written(wire, error);
    if (bytes)
        export_put(export, bytes);
    return bytes != NULL;
}

static bool write_gravgame(Export *export, GError **error)
{
    const Project *project = export->project;
    g_auto(Parts) parts = {0};
    Bundle bundle = {0};
    if (!has_adventure(project) || has_rooms(project)) {
        if (!add_rooms(&bundle, &parts, project, error))
            return false;
    }
    return (!has_adventure(project) || add_adventure(&bundle, &parts, project, error)) &&
           put_written(export, bundle_write(&bundle), error);
}

const Format gravgame_format = {
    .id = "gravgame",
    .name = N_("Whole game for gravplay"),
    .endings = ENDINGS(BUNDLE_ENDING),
    .kinds = KIND_BIT(ASSET_ROOM) | KIND_BIT(ASSET_SCENE) | KIND_BIT(ASSET_SCRIPT),
    .holds_many = true,
    .write = write_gravgame,
};

/* Variables go by their ids alone. */
static bool write_bytecode(Export *export, GError **error)
{
    g_autoptr(Compilation) compilation = scripts_compile(export->project);
    if (!compilation_check(compilation, error))
        return false;
    Bytecode *bytecode = &compilation->bytecode;
    for (int index = 0; index < bytecode->symbol_count; index++) {
        if (bytecode->symbols[index].kind == SYMBOL_VARIABLE)
            bytecode->symbols[index].name = "";
    }
    Wire wire = wire_to_write(&bytecode_seal);
    bytecode_transfer(&wire, bytecode);
    wire_finish(&wire);
    return put_written(export, wire, error);
}

const Format bytecode_format = {
    .id = "bytecode",
    .name = N_("Compiled scripts"),
    .endings = ENDINGS(".gvb"),
    .kinds = KIND_BIT(ASSET_SCRIPT),
    .holds_many = true,
    .write = write_bytecode,
};
