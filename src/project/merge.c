#include "project/merge.h"

#include <glib/gi18n.h>

#include "project/references.h"

typedef struct {
    const Project *base, *ours, *theirs;
    Project *merged;
    GPtrArray *conflicts;
} Merge;

static void report(Merge *merge, const Asset *asset, const char *cause)
{
    g_ptr_array_add(
        merge->conflicts,
        g_strdup_printf(_("%s “%s”: %s"), _(asset_class(asset->kind)->noun), asset->name, cause));
}

static bool same(const Asset *a, const Asset *b)
{
    return a && b ? asset_equal(a, b) : a == b;
}

/* Takes their version, and gives it a name that tells it from ours. */
static void keep_beside(Merge *merge, Asset *copy)
{
    g_autofree char *wanted = g_strdup_printf("%s (theirs)", copy->name);
    g_autofree char *name = project_unused_name(merge->merged, copy->kind, wanted);
    asset_set_name(copy, name);
    project_insert(merge->merged, copy, -1);
}

static bool same_but_for_id(const Asset *a, const Asset *b)
{
    return asset_class(a->kind)->equal(a, b);
}

/* Each side may have given one name to an asset of its own. */
static void keep(Merge *merge, const Asset *asset)
{
    const Asset *namesake = asset_class(asset->kind)->names_repeat
                                ? NULL
                                : project_find_name(merge->merged, asset->kind, asset->name);
    if (!namesake) {
        project_insert(merge->merged, asset_ref(asset), -1);
    } else if (asset->kind != ASSET_EXPORT || !same_but_for_id(asset, namesake)) {
        report(merge, asset, _("each side has its own of this name; one is now marked “(theirs)”"));
        keep_beside(merge, asset_copy(asset));
    }
}

static void merge_asset(Merge *merge, AssetId id)
{
    const Asset *base = project_find(merge->base, id);
    const Asset *ours = project_find(merge->ours, id);
    const Asset *theirs = project_find(merge->theirs, id);
    const Asset *winner = same(base, ours) ? theirs : ours;
    const bool agree = same(base, ours) || same(base, theirs) || same(ours, theirs);
    if (agree) {
        if (winner)
            keep(merge, winner);
    } else if (ours && theirs && asset_class(ours->kind)->merge) {
        project_insert(merge->merged, asset_class(ours->kind)->merge(base, ours, theirs), -1);
    } else if (ours && theirs) {
        report(merge, ours, _("both sides changed it; theirs follows ours, marked “(theirs)”"));
        keep(merge, ours);
        Asset *copy = asset_copy(theirs);
        copy->id = asset_new_id();
        keep_beside(merge, copy);
    } else {
        report(merge, base, _("one side changed it and the other deleted it; it is kept"));
        keep(merge, ours ? ours : theirs);
    }
}

/* True if the assets that both have stand in the same order. */
static bool same_order(const Project *a, const Project *b, AssetKind kind)
{
    int last = -1;
    for (int position = 0; position < project_count(a, kind); position++) {
        const int in_b = project_position(b, project_nth(a, kind, position));
        if (in_b >= 0 && in_b < last)
            return false;
        last = MAX(last, in_b);
    }
    return true;
}

/* The order of the side that has reordered. What only the other side has goes after the asset that
 * it follows there, and after anything new in that place. */
static GPtrArray *merged_order(const Merge *merge, AssetKind kind)
{
    const bool follows_theirs =
        same_order(merge->ours, merge->base, kind) && !same_order(merge->theirs, merge->base, kind);
    const Project *lead = follows_theirs ? merge->theirs : merge->ours;
    const Project *other = follows_theirs ? merge->ours : merge->theirs;
    GPtrArray *order = g_ptr_array_new();
    for (int position = 0; position < project_count(lead, kind); position++)
        g_ptr_array_add(order, (void *)project_nth(lead, kind, position));

    guint next = 0;
    for (int position = 0; position < project_count(other, kind); position++) {
        const Asset *asset = project_nth(other, kind, position);
        if (!g_ptr_array_find(order, project_find(lead, asset->id), &next)) {
            while (next < order->len && project_position(other, order->pdata[next]) < 0)
                next++;
            g_ptr_array_insert(order, (int)next, (void *)asset);
        }
        next++;
    }
    return order;
}

/* Later kinds need earlier ones, so this goes from last to first. */
static void restore_needed(Merge *merge)
{
    for (AssetKind kind = ASSET_KIND_COUNT; kind-- > 0;) {
        for (int position = 0; position < project_count(merge->base, kind); position++) {
            const Asset *asset = project_nth(merge->base, kind, position);
            if (project_position(merge->merged, asset) < 0 &&
                project_first_to_need(merge->merged, asset->id)) {
                report(merge, asset, _("one side deleted it and the other uses it; it is kept"));
                keep(merge, asset);
            }
        }
    }
}

Project *project_merge(const Project *base, const Project *ours, const Project *theirs,
                       GPtrArray *conflicts)
{
    Merge merge = {base, ours, theirs, project_new(), conflicts};
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        g_autoptr(GPtrArray) order = merged_order(&merge, kind);
        for (guint index = 0; index < order->len; index++)
            merge_asset(&merge, ((const Asset *)order->pdata[index])->id);
        if (!same_order(ours, base, kind) && !same_order(theirs, base, kind) &&
            !same_order(ours, theirs, kind))
            report(&merge, project_nth(ours, kind, 0),
                   _("both sides reordered its list; it is in our order"));
    }
    restore_needed(&merge);
    return merge.merged;
}
