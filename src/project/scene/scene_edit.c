#include "project/scene/scene_edit.h"

#include <glib/gi18n.h>

#include "project/scene/regions.h"

SceneAsset *scene_new_interface(const SceneAsset *host, const char *name)
{
    SceneAsset *interface = scene_asset_new(name, host->target, SCENE_INTERFACE);
    SceneLayout layout = host->layout;
    const int below = layout.height - layout.picture_top - layout.picture_height;
    layout.picture_height = below > 0 ? below : MAX(layout.picture_top, SCENE_MIN_SIDE);
    layout.picture_top = below > 0 ? layout.height - below : 0;
    scene_set_layout(interface, layout);
    return interface;
}

SceneAsset *scene_new_for(const Project *project, const char *name, Target target, SceneKind kind)
{
    const SceneAsset *model = NULL;
    for (int position = 0; position < project_count(project, ASSET_SCENE); position++) {
        const SceneAsset *other = project_scene(project, position);
        if ((other->target == TARGET_ZX) == (target == TARGET_ZX) && other->kind == SCENE_LOCATION)
            model = other;
    }
    if (model && kind == SCENE_INTERFACE)
        return scene_new_interface(model, name);

    SceneAsset *scene = scene_asset_new(name, target, kind);
    if (model) {
        scene_set_layout(scene, model->layout);
        scene->shares = model->shares;
        scene->hero = model->hero;
        scene->interface = model->interface;
    }
    for (int position = 0; !model && position < project_count(project, ASSET_SCENE); position++) {
        if (scene_suits_interface(scene, project_scene(project, position)))
            scene->interface = project_scene(project, position)->asset.id;
    }
    return scene;
}

static SceneLayout layout_in_range(SceneLayout layout)
{
    layout.width = CLAMP(layout.width, SCENE_MIN_SIDE, SCENE_MAX_SIDE);
    layout.height = CLAMP(layout.height, SCENE_MIN_SIDE, SCENE_MAX_SIDE);
    layout.picture_top = CLAMP(layout.picture_top, 0, layout.height - 1);
    layout.picture_height = CLAMP(layout.picture_height, 1, layout.height - layout.picture_top);
    layout.click_cell = CLAMP(layout.click_cell, SCENE_MIN_CELL, SCENE_MAX_CELL);
    layout.walk_cell = CLAMP(layout.walk_cell, SCENE_MIN_CELL, SCENE_MAX_CELL);
    layout.footprint_width = CLAMP(layout.footprint_width, 1, SCENE_MAX_FOOTPRINT);
    layout.footprint_height = CLAMP(layout.footprint_height, 1, SCENE_MAX_FOOTPRINT);
    return layout;
}

static Point place_on(const Ground *ground, Point place, const Ground *old)
{
    const Rect area = cell_map_area(&old->map, (Rect){place.x, place.y, old->width, old->height});
    place = ground_place_at(ground, (Point){area.x + area.width / 2, area.y + area.height / 2});
    return (Point){CLAMP(place.x, 0, ground->map.columns - 1),
                   CLAMP(place.y, 0, ground->map.rows - 1)};
}

static void reshape(SceneAsset *scene, Target target, SceneLayout layout)
{
    g_autoptr(Asset) before = asset_copy(&scene->asset);
    const SceneAsset *old = (const SceneAsset *)before;
    scene->target = target;
    scene->layout = layout_in_range(layout);
    for (MapKind map = 0; map <= MAP_BEHIND; map++) {
        const CellMap cells = scene_map(old, map);
        plane_replace(&scene->maps[map], scene_cells_from(scene, map, &cells));
    }
    const Ground old_ground = scene_ground(old);
    const Ground ground = scene_ground(scene);
    scene->start = place_on(&ground, scene->start, &old_ground);
    for (Region *hotspot = scene->hotspots; hotspot <= &scene->hotspots[SCENE_MAX_HOTSPOTS];
         hotspot++) {
        if (hotspot->has_approach)
            hotspot->approach = place_on(&ground, hotspot->approach, &old_ground);
    }
}

void scene_set_layout(SceneAsset *scene, SceneLayout layout)
{
    reshape(scene, scene->target, layout);
}

void scene_set_target(SceneAsset *scene, Target target)
{
    if ((target == TARGET_ZX) != (scene->target == TARGET_ZX))
        reshape(scene, target == TARGET_ZX ? TARGET_ZX : TARGET_VGA,
                scene_preset(target, scene->kind));
}

void project_offer_interface(Project *project, const SceneAsset *interface)
{
    for (int position = 0; position < project_count(project, ASSET_SCENE); position++) {
        const SceneAsset *scene = project_scene(project, position);
        if (scene->interface == ASSET_NONE && scene_suits_interface(scene, interface))
            ((SceneAsset *)project_edit(project, scene->asset.id))->interface = interface->asset.id;
    }
}

SceneLayout layout_around_picture(SceneLayout layout, int width, int height)
{
    layout.width = width;
    layout.height += height - layout.picture_height;
    layout.picture_height = height;
    return layout;
}

Point scene_background_corner(const SceneAsset *scene, const Frame *frame)
{
    return (Point){0, frame->height >= scene->layout.height ? 0 : scene->layout.picture_top};
}

char *scene_background_name(const SceneAsset *scene, const Project *project)
{
    g_autofree char *wanted = g_strdup_printf(_("%s background"), scene->asset.name);
    return project_unused_name(project, ASSET_SPRITE, wanted);
}

void project_add_background(Project *project, AssetId id)
{
    SceneAsset *scene = project_edit(project, id);
    const Rect area = scene_picture_area(scene);
    g_autofree char *name = scene_background_name(scene, project);
    const AssetId palette =
        scene->target == TARGET_ZX
            ? ASSET_NONE
            : project_share_palette(project, palette_asset_new_for(name, scene->target));
    SpriteAsset *sprite = sprite_asset_new(name, scene->target, palette);
    sprite_append_frame(sprite, plane_new(area.width, area.height, 0));
    scene->background = sprite->asset.id;
    project_put(project, &sprite->asset);
}

bool scene_rename_actor(SceneAsset *scene, int place, const char *name)
{
    for (int other = 0; other < SCENE_MAX_ACTORS; other++) {
        if (!*name || (other != place && g_strcmp0(scene->actors[other].name, name) == 0))
            return false;
    }
    char *copy = g_strdup(name);
    g_free(scene->actors[place].name);
    scene->actors[place].name = copy;
    return true;
}

void scene_set_actor(SceneAsset *scene, int place, const Asset *art)
{
    SceneActor *actor = &scene->actors[place];
    if (!art) {
        g_free(actor->name);
        *actor = (SceneActor){0};
        return;
    }
    actor->art = art->id;
    if (actor->name)
        return;
    actor->at = scene_usual_place(scene, place);
    g_autofree char *name = g_strdup(art->name);
    for (int number = 2; !scene_rename_actor(scene, place, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", art->name, number);
    }
}

int scene_free_prop(const SceneAsset *scene)
{
    for (int place = ACTOR_FIRST_PROP; place < SCENE_MAX_ACTORS; place++) {
        if (scene->actors[place].art == ASSET_NONE)
            return place;
    }
    return -1;
}
