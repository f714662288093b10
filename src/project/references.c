#include "project/references.h"

#include <glib/gi18n.h>

#include "project/export_asset.h"
#include "project/files.h"
#include "project/sprite/sprite_asset.h"

bool project_rename(Project *project, AssetId id, const char *name)
{
    const AssetKind kind = project_find(project, id)->kind;
    const Asset *namesake = project_find_name(project, kind, name);
    if (!asset_class(kind)->names_repeat && (!*name || (namesake && namesake->id != id)))
        return false;
    asset_set_name(project_edit(project, id), name);
    return true;
}

const Asset *project_first_to_need(const Project *project, AssetId id)
{
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        const AssetClass *class = asset_class(kind);
        for (int position = 0; class->needs && position < project_count(project, kind);
             position++) {
            if (class->needs(project_nth(project, kind, position), id))
                return project_nth(project, kind, position);
        }
    }
    return NULL;
}

bool project_delete(Project *project, AssetId id, GError **error)
{
    const Asset *user = project_first_to_need(project, id);
    if (user)
        return fail(error, _("The %s “%s” uses it."), _(asset_class(user->kind)->noun), user->name);
    for (int position = project_count(project, ASSET_EXPORT); position-- > 0;) {
        if (project_export(project, position)->subject == id)
            project_remove(project, project_export(project, position)->asset.id);
    }
    project_remove(project, id);
    return true;
}

void project_settle_paths(Project *project, const char *project_path)
{
    for (int position = 0; position < project_count(project, ASSET_EXPORT); position++) {
        const Asset *export = project_nth(project, ASSET_EXPORT, position);
        if (g_path_is_absolute(export->name)) {
            g_autofree char *path = path_from_project(project_path, export->name);
            asset_set_name(project_edit(project, export->id), path);
        }
    }
    for (int position = 0; position < project_count(project, ASSET_SPRITE); position++) {
        const SpriteAsset *sprite = project_sprite(project, position);
        if (sprite->link.path && g_path_is_absolute(sprite->link.path)) {
            SpriteLink *link = &((SpriteAsset *)project_edit(project, sprite->asset.id))->link;
            g_autofree char *whole = link->path;
            link->path = path_from_project(project_path, whole);
        }
    }
}
