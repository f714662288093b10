#include "project/asset.h"

#include "project/animation/animation_asset.h"
#include "project/export_asset.h"
#include "project/palette/palette_asset.h"
#include "project/room/room_asset.h"
#include "project/scene/scene_asset.h"
#include "project/script/ledger.h"
#include "project/script/script_asset.h"
#include "project/sound/sound_asset.h"
#include "project/sprite/sprite_asset.h"

static const AssetClass *const classes[ASSET_KIND_COUNT] = {
    [ASSET_ROOM] = &room_asset_class,     [ASSET_PALETTE] = &palette_asset_class,
    [ASSET_SPRITE] = &sprite_asset_class, [ASSET_ANIMATION] = &animation_asset_class,
    [ASSET_SCENE] = &scene_asset_class,   [ASSET_SOUND] = &sound_asset_class,
    [ASSET_SCRIPT] = &script_asset_class, [ASSET_LEDGER] = &ledger_asset_class,
    [ASSET_EXPORT] = &export_asset_class,
};

const AssetClass *asset_class(AssetKind kind)
{
    return classes[kind];
}

AssetId asset_new_id(void)
{
    return (AssetId)g_random_int_range(1, G_MAXINT32) << 32 | g_random_int();
}

void *asset_new(AssetKind kind, const char *name)
{
    Asset *asset = g_atomic_rc_box_alloc0(classes[kind]->size);
    asset->kind = kind;
    asset->id = asset_new_id();
    asset->name = g_strdup(name);
    return asset;
}

void *asset_copy(const Asset *asset)
{
    const AssetClass *class = classes[asset->kind];
    Asset *copy = asset_new(asset->kind, asset->name);
    copy->id = asset->id;
    memcpy(copy + 1, asset + 1, class->size - sizeof *asset);
    if (class->share)
        class->share(copy);
    return copy;
}

const Asset *asset_ref(const Asset *asset)
{
    return g_atomic_rc_box_acquire((Asset *)asset);
}

static void clear(void *data)
{
    Asset *asset = data;
    if (classes[asset->kind]->clear)
        classes[asset->kind]->clear(asset);
    g_free(asset->name);
}

void asset_unref(const Asset *asset)
{
    g_atomic_rc_box_release_full((Asset *)asset, clear);
}

void asset_set_name(Asset *asset, const char *name)
{
    char *copy = g_strdup(name);
    g_free(asset->name);
    asset->name = copy;
    if (classes[asset->kind]->renamed)
        classes[asset->kind]->renamed(asset);
}

bool asset_equal(const Asset *a, const Asset *b)
{
    return a == b || (a->id == b->id && a->kind == b->kind && g_str_equal(a->name, b->name) &&
                      classes[a->kind]->equal(a, b));
}

size_t asset_weigh(const Asset *asset, const Asset *other)
{
    const AssetClass *class = classes[asset->kind];
    if (asset == other)
        return 0;
    return class->size + strlen(asset->name) + (class->weigh ? class->weigh(asset, other) : 0);
}

GBytes *asset_json(const Asset *asset)
{
    const AssetClass *class = classes[asset->kind];
    g_autoptr(json_object) object = json_object_new_object();
    json_put_id(object, "id", asset->id);
    json_put_text(object, class->name_key, asset->name);
    class->write(asset, object);
    return json_to_text(object, "    ");
}

Asset *asset_from_json(AssetKind kind, json_object *object, GError **error)
{
    const AssetClass *class = classes[kind];
    Fields fields = fields_open(object);
    g_autoptr(Asset) asset = asset_new(kind, fields_text(&fields, class->name_key));
    asset->id = fields_id(&fields, "id");
    class->read(asset, &fields);
    return fields_close(&fields, error) ? g_steal_pointer(&asset) : NULL;
}
