#include "project/script/ledger.h"

#include <glib/gi18n.h>

#include "engine/base/hash.h"
#include "engine/base/random.h"

/* Every project's has the same id, so that two branches that each begin one have begun the same. */
#define LEDGER_ASSET_ID ((AssetId)0x1D5 << 48)

/* Past this, the search for a free id would grow slow. */
enum { MAX_IDS = FIRST_TEMPORARY - 1024, ID_DIGITS = 4 };

typedef struct {
    Asset asset;
    GStrv entries; /* "1A2B variable coins", by id */
} LedgerAsset;

struct Ledger {
    GHashTable *ids; /* by key */
    char *keys[FIRST_TEMPORARY];
    int count;
    GPtrArray *collisions;
};

/* The asset */

static GStrv entries_of(const Asset *asset)
{
    static char *none[] = {NULL};
    return asset ? ((const LedgerAsset *)asset)->entries : none;
}

static Asset *ledger_asset_new(GStrv entries)
{
    LedgerAsset *asset = asset_new(ASSET_LEDGER, "ids");
    asset->asset.id = LEDGER_ASSET_ID;
    asset->entries = entries;
    return &asset->asset;
}

/* 0 if the entry is malformed. */
static ScriptId entry_id(const char *entry)
{
    if (strspn(entry, "0123456789ABCDEF") != ID_DIGITS || entry[ID_DIGITS] != ' ')
        return 0;
    const guint64 id = g_ascii_strtoull(entry, NULL, 16);
    return id < FIRST_TEMPORARY ? (ScriptId)id : 0;
}

static void share(Asset *copy)
{
    ((LedgerAsset *)copy)->entries = g_strdupv(entries_of(copy));
}

static void clear(Asset *asset)
{
    g_strfreev(entries_of(asset));
}

static bool equal(const Asset *a, const Asset *b)
{
    return g_strv_equal((const char *const *)entries_of(a), (const char *const *)entries_of(b));
}

static size_t weigh(const Asset *asset, const Asset *other)
{
    size_t weight = 0;
    for (GStrv entry = entries_of(asset); *entry; entry++)
        weight += sizeof *entry + strlen(*entry);
    return weight;
}

static void write_json(const Asset *asset, json_object *object)
{
    json_object *list = *entries_of(asset) ? json_put_list(object, "given") : NULL;
    for (GStrv entry = entries_of(asset); *entry; entry++)
        json_object_array_add(list, json_object_new_string(*entry));
}

static void read_json(Asset *asset, Fields *fields)
{
    json_object *list = NULL;
    size_t count =
        fields_has(fields, "given") ? fields_list(fields, "given", 0, MAX_IDS, &list) : 0;
    g_autofree const char **entries = g_new0(const char *, count + 1);
    if (count > 0 && !fields_texts(fields, "given", entries, count))
        count = 0;
    for (size_t index = 0; index < count; index++) {
        if (!entry_id(entries[index]))
            fields_reject(fields, "given", _("“%s” is not an entry such as “1A2B variable coins”"),
                          entries[index]);
    }
    ((LedgerAsset *)asset)->entries = g_strdupv((char **)entries);
}

static char *summarise(const Asset *asset)
{
    const guint count = g_strv_length(entries_of(asset));
    return g_strdup_printf(ngettext("%u id", "%u ids", count), count);
}

static void describe(const Asset *asset, json_object *facts)
{
    json_put_int(facts, "count", (int)g_strv_length(entries_of(asset)));
}

static GHashTable *set_of(const Asset *asset)
{
    GHashTable *set = g_hash_table_new(g_str_hash, g_str_equal);
    for (GStrv entry = entries_of(asset); *entry; entry++)
        g_hash_table_add(set, *entry);
    return set;
}

static int compare_ids(const void *a, const void *b)
{
    return strncmp(*(char *const *)a, *(char *const *)b, ID_DIGITS);
}

/* An entry goes only where a side has renamed it. The sort is stable, so ours win collisions. */
static Asset *merge(const Asset *base, const Asset *ours, const Asset *theirs)
{
    g_autoptr(GHashTable) in_base = set_of(base);
    g_autoptr(GHashTable) in_ours = set_of(ours);
    g_autoptr(GHashTable) in_theirs = set_of(theirs);
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    for (GStrv entry = entries_of(ours); *entry; entry++) {
        if (!g_hash_table_contains(in_base, *entry) || g_hash_table_contains(in_theirs, *entry))
            g_ptr_array_add(entries, g_strdup(*entry));
    }
    for (GStrv entry = entries_of(theirs); *entry; entry++) {
        if (!g_hash_table_contains(in_base, *entry) && !g_hash_table_contains(in_ours, *entry))
            g_ptr_array_add(entries, g_strdup(*entry));
    }
    g_ptr_array_sort(entries, compare_ids);
    g_ptr_array_add(entries, NULL);
    return ledger_asset_new((GStrv)g_ptr_array_steal(entries, NULL));
}

const AssetClass ledger_asset_class = {
    .key = "ledgers",
    .name_key = "name",
    .noun = N_("ledger"),
    .size = sizeof(LedgerAsset),
    .share = share,
    .clear = clear,
    .equal = equal,
    .weigh = weigh,
    .merge = merge,
    .write = write_json,
    .read = read_json,
    .summarise = summarise,
    .describe = describe,
};

/* Its use */

static ScriptId find(const Ledger *ledger, const char *key)
{
    return (ScriptId)GPOINTER_TO_UINT(g_hash_table_lookup(ledger->ids, key));
}

static void enter(Ledger *ledger, ScriptId id, const char *key)
{
    ledger->keys[id] = g_strdup(key);
    ledger->count++;
    if (!find(ledger, key))
        g_hash_table_insert(ledger->ids, ledger->keys[id], GUINT_TO_POINTER(id));
}

Ledger *ledger_open(const Project *project)
{
    Ledger *ledger = g_new0(Ledger, 1);
    ledger->ids = g_hash_table_new(g_str_hash, g_str_equal);
    ledger->collisions = g_ptr_array_new_with_free_func(g_free);
    GStrv entries = entries_of(project_nth(project, ASSET_LEDGER, 0));
    for (GStrv entry = entries; *entry; entry++) {
        if (!ledger->keys[entry_id(*entry)])
            enter(ledger, entry_id(*entry), *entry + ID_DIGITS + 1);
    }
    for (GStrv entry = entries; *entry; entry++) {
        const char *owner = ledger->keys[entry_id(*entry)];
        const char *key = *entry + ID_DIGITS + 1;
        if (g_str_equal(owner, key))
            continue;
        ledger_id(ledger, key);
        g_ptr_array_add(
            ledger->collisions,
            g_strdup_printf(_("“%s” and “%s” were given the same id; the first keeps it"), owner,
                            key));
    }
    return ledger;
}

void ledger_free(Ledger *ledger)
{
    for (int id = 0; id < FIRST_TEMPORARY; id++)
        g_free(ledger->keys[id]);
    g_hash_table_unref(ledger->ids);
    g_ptr_array_unref(ledger->collisions);
    g_free(ledger);
}

bool ledger_has(const Ledger *ledger, const char *key)
{
    return find(ledger, key) != 0;
}

ScriptId ledger_id(Ledger *ledger, const char *key)
{
    Random random = {hash_bytes(0, key, strlen(key))};
    while (!find(ledger, key) && ledger->count < MAX_IDS) {
        const ScriptId id = (ScriptId)(1 + random_below(&random, FIRST_TEMPORARY - 1));
        if (!ledger->keys[id])
            enter(ledger, id, key);
    }
    return find(ledger, key);
}

static void change_key(Ledger *ledger, ScriptId id, const char *key)
{
    g_autofree char *old_key = ledger->keys[id];
    g_hash_table_remove(ledger->ids, old_key);
    ledger->count--;
    enter(ledger, id, key);
}

void ledger_rename(Ledger *ledger, const char *old_key, const char *new_key)
{
    const ScriptId id = ledger_id(ledger, old_key);
    const ScriptId displaced = find(ledger, new_key);
    if (!id || id == displaced)
        return;
    if (displaced) {
        g_autofree char *retired = g_strconcat("former ", new_key, NULL);
        change_key(ledger, displaced, retired);
    }
    change_key(ledger, id, new_key);
}

const GPtrArray *ledger_collisions(const Ledger *ledger)
{
    return ledger->collisions;
}

static void replace_asset(Project *project, const Asset *asset)
{
    while (project_count(project, ASSET_LEDGER) > 0)
        project_remove(project, project_nth(project, ASSET_LEDGER, 0)->id);
    if (asset)
        project_insert(project, asset_ref(asset), -1);
}

bool ledger_store(const Ledger *ledger, Project *project)
{
    GStrv entries = g_new0(char *, (size_t)ledger->count + 1);
    for (int id = 0, count = 0; count < ledger->count; id++) {
        if (ledger->keys[id])
            entries[count++] = g_strdup_printf("%04X %s", id, ledger->keys[id]);
    }
    g_autoptr(Asset) asset = ledger_asset_new(entries);
    if (equal(asset, project_nth(project, ASSET_LEDGER, 0)))
        return false;
    replace_asset(project, asset);
    return true;
}

void project_take_ids(Project *project, const Project *other)
{
    replace_asset(project, project_nth(other, ASSET_LEDGER, 0));
}
