/* What every kind of asset has. An asset is changed only while its maker alone holds it; from then
 * on it is `const`, shared between snapshots, and safe to read on any thread. */
#pragma once

#include "project/json/fields.h"
#include "project/rendering.h"

typedef struct Project Project;

/* In the order of the project file and of the window's list. */
typedef enum {
    ASSET_ROOM,
    ASSET_PALETTE,
    ASSET_SPRITE,
    ASSET_ANIMATION,
    ASSET_SCENE,
    ASSET_SOUND,
    ASSET_SCRIPT,
    ASSET_LEDGER,
    ASSET_EXPORT,
    ASSET_KIND_COUNT,
} AssetKind;

/* Drawn at random, so that two branches of a project do not hand out the same one. */
typedef uint64_t AssetId;
#define ASSET_NONE ((AssetId)0)

/* The first member of each kind's struct. */
typedef struct {
    AssetKind kind;
    AssetId id;
    char *name;
} Asset;

/* `renamed` may be NULL; so may `share`, `clear` and `weigh`, if the struct points to nothing. */
typedef struct {
    const char *key;      /* of the kind's list in the project file */
    const char *name_key; /* of `name` in an asset's object */
    const char *noun;     /* untranslated */
    bool names_repeat;    /* otherwise a name picks out one asset of the kind */
    size_t size;
    void (*share)(Asset *copy); /* makes a bytewise copy own what it points to */
    void (*clear)(Asset *asset);
    void (*renamed)(Asset *asset);
    bool (*equal)(const Asset *a, const Asset *b);
    /* The bytes that it points to and `other`, which may be NULL, does not. */
    size_t (*weigh)(const Asset *asset, const Asset *other);
    /* True if it cannot do without that other asset. NULL if the kind never needs one. */
    bool (*needs)(const Asset *asset, AssetId other);
    /* Joins what two branches have made of `base`, which may be NULL. Without this function,
     * they conflict. */
    Asset *(*merge)(const Asset *base, const Asset *ours, const Asset *theirs);
    void (*write)(const Asset *asset, json_object *object);
    void (*read)(Asset *asset, Fields *fields);
    char *(*summarise)(const Asset *asset); /* a few translated words: "42 bricks" */
    void (*describe)(const Asset *asset, json_object *facts); /* for gravtool info --json */
    /* NULL for a kind with no picture. Only one without a size of its own heeds the size. */
    Rendering *(*render)(const Asset *asset, const Project *project, int width, int height);
} AssetClass;

const AssetClass *asset_class(AssetKind kind);

/* A zeroed asset of the kind's own struct, with a new id. */
void *asset_new(AssetKind kind, const char *name);

/* A version with the same id, for the caller to change. */
void *asset_copy(const Asset *asset);

const Asset *asset_ref(const Asset *asset);
void asset_unref(const Asset *asset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Asset, asset_unref)

AssetId asset_new_id(void);
void asset_set_name(Asset *asset, const char *name);
bool asset_equal(const Asset *a, const Asset *b);

/* The memory that keeping `asset` costs while `other`, which may be NULL, is kept anyway. */
size_t asset_weigh(const Asset *asset, const Asset *other);

/* The asset as a JSON object, indented for the project file. */
GBytes *asset_json(const Asset *asset);
Asset *asset_from_json(AssetKind kind, json_object *object, GError **error);
