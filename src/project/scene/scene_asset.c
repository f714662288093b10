#include "project/scene/scene_asset.h"

#include <glib/gi18n.h>

#include "engine/gfx/rect.h"
#include "project/animation/animation_asset.h"
#include "project/scene/scene_json.h"
#include "project/scene/staging.h"

enum { PORTRAIT_HEIGHT = 108, PORTRAIT_MARGIN = 6 };

const char *const scene_kind_ids[] = {"location", "cutscene", "interface", NULL};

int map_max_regions(MapKind map)
{
    return map == MAP_CLICK ? SCENE_MAX_HOTSPOTS : map == MAP_BEHIND ? SCENE_MAX_WALK_BEHINDS : 0;
}

Region *scene_edit_region(SceneAsset *scene, MapKind map, int number)
{
    return map == MAP_CLICK ? &scene->hotspots[number] : &scene->walk_behinds[number];
}

const Region *scene_region(const SceneAsset *scene, MapKind map, int number)
{
    if (number < 1 || number > map_max_regions(map))
        return NULL;
    const Region *region = scene_edit_region((SceneAsset *)scene, map, number);
    return region->name ? region : NULL;
}

static void for_each_name(SceneAsset *scene, void (*visit)(char **name))
{
    for (int place = 0; place < SCENE_MAX_ACTORS; place++)
        visit(&scene->actors[place].name);
    for (MapKind map = 0; map <= MAP_BEHIND; map++) {
        for (int number = 1; number <= map_max_regions(map); number++)
            visit(&scene_edit_region(scene, map, number)->name);
    }
}

static void share_name(char **name)
{
    *name = g_strdup(*name);
}

static void clear_name(char **name)
{
    g_clear_pointer(name, g_free);
}

static void share(Asset *copy)
{
    SceneAsset *scene = (SceneAsset *)copy;
    for_each_name(scene, share_name);
    for (int map = 0; map < MAP_COUNT; map++)
        plane_ref(scene->maps[map]);
}

static void clear(Asset *asset)
{
    SceneAsset *scene = (SceneAsset *)asset;
    for_each_name(scene, clear_name);
    for (int map = 0; map < MAP_COUNT; map++)
        plane_unref(scene->maps[map]);
}

static bool regions_equal(const Region *a, const Region *b)
{
    if (!a || !b)
        return a == b;
    return g_str_equal(a->name, b->name) && rgb_equal(a->tint, b->tint) &&
           a->has_approach == b->has_approach &&
           (!a->has_approach || point_equal(a->approach, b->approach)) && a->exit == b->exit &&
           a->entry == b->entry && a->baseline == b->baseline;
}

static bool actors_equal(const SceneActor *a, const SceneActor *b)
{
    return a->art == b->art && g_strcmp0(a->name, b->name) == 0 && point_equal(a->at, b->at) &&
           a->depth == b->depth && a->flipped == b->flipped && a->hidden == b->hidden;
}

static bool equal(const Asset *first, const Asset *second)
{
    const SceneAsset *a = (const SceneAsset *)first;
    const SceneAsset *b = (const SceneAsset *)second;
    bool same = a->target == b->target && a->kind == b->kind && a->background == b->background &&
                a->interface == b->interface && point_equal(a->start, b->start) &&
                memcmp(&a->layout, &b->layout, sizeof a->layout) == 0 &&
                memcmp(&a->shares, &b->shares, sizeof a->shares) == 0 &&
                memcmp(a->hero.walks, b->hero.walks, sizeof a->hero.walks) == 0 &&
                memcmp(a->hero.stands, b->hero.stands, sizeof a->hero.stands) == 0 &&
                a->hero.speed == b->hero.speed;
    for (int place = 0; same && place < SCENE_MAX_ACTORS; place++)
        same = actors_equal(&a->actors[place], &b->actors[place]);
    for (MapKind map = 0; same && map <= MAP_BEHIND; map++) {
        same = plane_equal(a->maps[map], b->maps[map]);
        for (int number = 1; same && number <= map_max_regions(map); number++)
            same = regions_equal(scene_region(a, map, number), scene_region(b, map, number));
    }
    return same;
}

static size_t weigh(const Asset *asset, const Asset *other)
{
    size_t weight = 0;
    for (int map = 0; map < MAP_COUNT; map++) {
        const Plane *plane = ((const SceneAsset *)asset)->maps[map];
        if (!other || plane != ((const SceneAsset *)other)->maps[map])
            weight += plane_size(plane);
    }
    return weight;
}

/* An exit does not count: a scene can be deleted, and the checks then point at the way to it. */
static bool needs(const Asset *asset, AssetId other)
{
    const SceneAsset *scene = (const SceneAsset *)asset;
    bool found = scene->background == other || scene->interface == other;
    for (int place = 0; place < SCENE_MAX_ACTORS; place++)
        found |= scene->actors[place].art == other;
    for (int heading = 0; heading < HEADING_COUNT; heading++)
        found |= scene->hero.walks[heading] == other || scene->hero.stands[heading] == other;
    return found;
}

static int count_regions(const SceneAsset *scene, MapKind map)
{
    int count = 0;
    for (int number = 1; number <= map_max_regions(map); number++)
        count += scene_region(scene, map, number) != NULL;
    return count;
}

static char *summarise(const Asset *asset)
{
    const SceneAsset *scene = (const SceneAsset *)asset;
    const int count = count_regions(scene, MAP_CLICK);
    if (scene->kind != SCENE_LOCATION)
        return g_strdup(scene->kind == SCENE_CUTSCENE ? _("Cutscene") : _("Interface"));
    return g_strdup_printf(ngettext("%d hotspot", "%d hotspots", (gulong)count), count);
}

static void describe(const Asset *asset, json_object *facts)
{
    const SceneAsset *scene = (const SceneAsset *)asset;
    json_put_text(facts, "target", target_ids[scene->target]);
    json_put_text(facts, "kind", scene_kind_ids[scene->kind]);
    json_put_int(facts, "width", scene->layout.width);
    json_put_int(facts, "height", scene->layout.height);
    json_put_int(facts, "hotspots", count_regions(scene, MAP_CLICK));
    json_put_int(facts, "walk-behinds", count_regions(scene, MAP_BEHIND));
}

static Rendering *render(const Asset *asset, const Project *project, int width, int height)
{
    return scene_render((const SceneAsset *)asset, project);
}

const AssetClass scene_asset_class = {
    .key = "scenes",
    .name_key = "name",
    .noun = N_("scene"),
    .size = sizeof(SceneAsset),
    .share = share,
    .clear = clear,
    .equal = equal,
    .weigh = weigh,
    .needs = needs,
    .write = scene_write_json,
    .read = scene_read_json,
    .summarise = summarise,
    .describe = describe,
    .render = render,
};

SceneLayout scene_preset(Target target, SceneKind kind)
{
    static const SceneLayout presets[2][2] = {
        {{640, 480, 0, 360, 4, 8, 4, 1}, {640, 480, 360, 120, 4, 8, 4, 1}},
        {{256, 192, 32, 160, 8, 8, 4, 1}, {256, 192, 0, 32, 8, 8, 4, 1}},
    };
    return presets[target == TARGET_ZX][kind == SCENE_INTERFACE];
}

SceneAsset *scene_asset_new(const char *name, Target target, SceneKind kind)
{
    SceneAsset *scene = asset_new(ASSET_SCENE, name);
    scene->target = target == TARGET_ZX ? TARGET_ZX : TARGET_VGA;
    scene->kind = kind;
    scene->layout = scene_preset(target, kind);
    scene->shares = (PaletteShares){.interface = 16, .portrait = 24, .character = 24};
    scene->hero.speed = target == TARGET_ZX ? 64 : 140;
    for (MapKind map = 0; map <= MAP_BEHIND; map++) {
        const CellMap shape = scene_map(scene, map);
        scene->maps[map] = plane_new(shape.columns, shape.rows, 0);
    }
    const Plane *walk = scene->maps[MAP_WALK];
    scene->start = (Point){(walk->width - scene->layout.footprint_width) / 2, walk->height * 7 / 8};
    return scene;
}

Rect scene_screen(const SceneAsset *scene)
{
    return (Rect){0, 0, scene->layout.width, scene->layout.height};
}

Rect scene_picture_area(const SceneAsset *scene)
{
    const SceneLayout *layout = &scene->layout;
    return (Rect){0, layout->picture_top, layout->width, layout->picture_height};
}

CellMap scene_map(const SceneAsset *scene, MapKind map)
{
    const SceneLayout *layout = &scene->layout;
    const int size = map == MAP_CLICK  ? layout->click_cell
                     : map == MAP_WALK ? layout->walk_cell
                                       : 1;
    /* On the Spectrum one table serves both walking and clicking. */
    const bool covers_picture = map == MAP_WALK || (map == MAP_CLICK && scene->target == TARGET_ZX);
    const Rect area = covers_picture ? scene_picture_area(scene) : scene_screen(scene);
    return (CellMap){
        .cells = scene->maps[map] ? scene->maps[map]->pixels : NULL,
        .columns = (area.width + size - 1) / size,
        .rows = (area.height + size - 1) / size,
        .cell_size = size,
        .origin = {area.x, area.y},
    };
}

Ground scene_ground(const SceneAsset *scene)
{
    return (Ground){scene_map(scene, MAP_WALK), scene->layout.footprint_width,
                    scene->layout.footprint_height};
}

Point scene_usual_place(const SceneAsset *scene, int place)
{
    const SceneLayout *layout = &scene->layout;
    if (place == ACTOR_PORTRAIT)
        return (Point){PORTRAIT_MARGIN, MAX(layout->height - PORTRAIT_HEIGHT - PORTRAIT_MARGIN, 0)};
    const int column = place < CHARACTER_SLOTS ? place * layout->width / (CHARACTER_SLOTS + 1) : 0;
    return (Point){column, layout->picture_top};
}

bool scene_has_place(const SceneAsset *scene, int place)
{
    if (place < CHARACTER_SLOTS)
        return scene->kind == SCENE_LOCATION;
    return place != ACTOR_PORTRAIT || scene->kind != SCENE_INTERFACE;
}

bool scene_suits_interface(const SceneAsset *scene, const SceneAsset *interface)
{
    return scene->kind != SCENE_INTERFACE && interface->kind == SCENE_INTERFACE &&
           interface->target == scene->target && interface->layout.width == scene->layout.width &&
           interface->layout.height == scene->layout.height;
}

const SceneAsset *scene_interface(const SceneAsset *scene, const Project *project)
{
    const SceneAsset *interface = project_find_scene(project, scene->interface);
    return interface && scene_suits_interface(scene, interface) ? interface : NULL;
}

const SceneAsset *hotspot_destination(const Region *hotspot, const Project *project)
{
    const SceneAsset *scene = project_find_scene(project, hotspot->exit);
    return scene && scene->kind != SCENE_INTERFACE ? scene : NULL;
}

const SpriteAsset *scene_art_sprite(const SceneAsset *scene, const Project *project, AssetId art)
{
    if (art == ASSET_NONE)
        return NULL;
    const AnimationAsset *animation = project_find_animation(project, art);
    const SpriteAsset *sprite = project_find_sprite(project, animation ? animation->sprite : art);
    return sprite && (sprite->target == TARGET_ZX) == (scene->target == TARGET_ZX) ? sprite : NULL;
}

const SceneAsset *project_scene(const Project *project, int position)
{
    return (const SceneAsset *)project_nth(project, ASSET_SCENE, position);
}

const SceneAsset *project_find_scene(const Project *project, AssetId id)
{
    const Asset *asset = project_find(project, id);
    return asset && asset->kind == ASSET_SCENE ? (const SceneAsset *)asset : NULL;
}
