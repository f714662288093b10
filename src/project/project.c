#include "project/project.h"

#include "project/animation/animation_asset.h"

struct Project {
    GPtrArray *lists[ASSET_KIND_COUNT];
};

Project *project_new(void)
{
    Project *project = g_atomic_rc_box_new(Project);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
        project->lists[kind] = g_ptr_array_new_with_free_func((GDestroyNotify)asset_unref);
    return project;
}

Project *project_copy(const Project *project)
{
    Project *copy = project_new();
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        for (int position = 0; position < project_count(project, kind); position++)
            project_insert(copy, asset_ref(project_nth(project, kind, position)), -1);
    }
    return copy;
}

const Project *project_ref(const Project *project)
{
    return g_atomic_rc_box_acquire((Project *)project);
}

static void clear(void *data)
{
    Project *project = data;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
        g_ptr_array_unref(project->lists[kind]);
}

void project_unref(const Project *project)
{
    g_atomic_rc_box_release_full((Project *)project, clear);
}

int project_count(const Project *project, AssetKind kind)
{
    return (int)project->lists[kind]->len;
}

const Asset *project_nth(const Project *project, AssetKind kind, int position)
{
    const bool exists = position >= 0 && position < project_count(project, kind);
    return exists ? project->lists[kind]->pdata[position] : NULL;
}

static int position_of(const Project *project, AssetKind kind, AssetId id)
{
    for (int position = 0; position < project_count(project, kind); position++) {
        if (project_nth(project, kind, position)->id == id)
            return position;
    }
    return -1;
}

int project_position(const Project *project, const Asset *asset)
{
    return position_of(project, asset->kind, asset->id);
}

const Asset *project_find(const Project *project, AssetId id)
{
    const Asset *asset = NULL;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT && !asset; kind++)
        asset = project_nth(project, kind, position_of(project, kind, id));
    return asset;
}

const Asset *project_find_name(const Project *project, AssetKind kind, const char *name)
{
    for (int position = 0; position < project_count(project, kind); position++) {
        const Asset *asset = project_nth(project, kind, position);
        if (g_str_equal(asset->name, name))
            return asset;
    }
    return NULL;
}

const Asset *project_first_picture(const Project *project)
{
    if (project_count(project, ASSET_ROOM) == 0 && project_count(project, ASSET_SCENE) > 0)
        return project_nth(project, ASSET_SCENE, 0);
    const Asset *asset = NULL;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT && !asset; kind++) {
        if (asset_class(kind)->render && kind != ASSET_PALETTE)
            asset = project_nth(project, kind, 0);
    }
    const AnimationAsset *played = asset ? project_animation_of(project, asset->id) : NULL;
    if (played && played->backdrop != ASSET_NONE)
        return &played->asset;
    return asset ? asset : project_nth(project, ASSET_PALETTE, 0);
}

char *project_unused_name(const Project *project, AssetKind kind, const char *wanted)
{
    char *name = g_strdup(wanted);
    for (int number = 2; project_find_name(project, kind, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", wanted, number);
    }
    return name;
}

bool project_equal(const Project *a, const Project *b)
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        if (project_count(a, kind) != project_count(b, kind))
            return false;
        for (int position = 0; position < project_count(a, kind); position++) {
            if (!asset_equal(project_nth(a, kind, position), project_nth(b, kind, position)))
                return false;
        }
    }
    return true;
}

const Asset *project_first_change(const Project *project, const Project *before)
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        for (int position = 0; position < project_count(project, kind); position++) {
            const Asset *asset = project_nth(project, kind, position);
            if (asset != project_nth(before, kind, position) &&
                asset != project_find(before, asset->id))
                return asset;
        }
    }
    return NULL;
}

size_t project_weigh(const Project *project, const Project *other)
{
    size_t weight = sizeof *project;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        for (int position = 0; position < project_count(project, kind); position++) {
            const Asset *asset = project_nth(project, kind, position);
            weight += sizeof asset;
            if (asset != project_nth(other, kind, position))
                weight +=
                    asset_weigh(asset, project_nth(other, kind, project_position(other, asset)));
        }
    }
    return weight;
}

void project_insert(Project *project, const Asset *asset, int position)
{
    g_ptr_array_insert(project->lists[asset->kind], position, (Asset *)asset);
}

void project_put(Project *project, const Asset *asset)
{
    const int position = project_position(project, asset);
    if (position >= 0)
        g_ptr_array_remove_index(project->lists[asset->kind], (guint)position);
    project_insert(project, asset, position);
}

void *project_edit(Project *project, AssetId id)
{
    Asset *copy = asset_copy(project_find(project, id));
    project_put(project, copy);
    return copy;
}

AssetId project_duplicate(Project *project, AssetId id)
{
    const Asset *original = project_find(project, id);
    Asset *copy = asset_copy(original);
    copy->id = asset_new_id();
    if (!asset_class(copy->kind)->names_repeat) {
        g_autofree char *name = project_unused_name(project, copy->kind, copy->name);
        asset_set_name(copy, name);
    }
    project_insert(project, copy, project_position(project, original) + 1);
    return copy->id;
}

void project_move(Project *project, AssetId id, int position)
{
    const Asset *asset = asset_ref(project_find(project, id));
    project_remove(project, id);
    const int last = project_count(project, asset->kind);
    project_insert(project, asset, CLAMP(position, 0, last));
}

void project_remove(Project *project, AssetId id)
{
    const Asset *asset = project_find(project, id);
    g_ptr_array_remove(project->lists[asset->kind], (Asset *)asset);
}
