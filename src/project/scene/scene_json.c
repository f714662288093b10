#include "project/scene/scene_json.h"

#include <glib/gi18n.h>

#include "project/pixel/plane_json.h"
#include "project/scene/regions.h"

static const char *const machine_ids[] = {"vga", "zx", NULL};
static const char *const walk_keys[] = {"walk-left", "walk-right", "walk-up", "walk-down"};
static const char *const stand_keys[] = {"stand-left", "stand-right", "stand-up", "stand-down"};

/* Writing */

static void put_reference(json_object *object, const char *key, AssetId id)
{
    if (id != ASSET_NONE)
        json_put_id(object, key, id);
}

static void put_point(json_object *object, const char *key, Point point)
{
    json_object *pair = json_put_object(object, key);
    json_put_int(pair, "x", point.x);
    json_put_int(pair, "y", point.y);
}

/* The list is made with its first item, because none may be empty. */
static json_object *put_item(json_object *object, const char *key)
{
    json_object *list = json_object_object_get(object, key);
    return json_append_object(list ? list : json_put_list(object, key));
}

static void write_sizes(const SceneAsset *scene, json_object *object)
{
    json_object *layout = json_put_object(object, "layout");
    json_put_int(layout, "width", scene->layout.width);
    json_put_int(layout, "height", scene->layout.height);
    json_put_int(layout, "picture-top", scene->layout.picture_top);
    json_put_int(layout, "picture-height", scene->layout.picture_height);
    json_put_int(layout, "click-cell", scene->layout.click_cell);
    json_put_int(layout, "walk-cell", scene->layout.walk_cell);
    json_put_int(layout, "footprint-width", scene->layout.footprint_width);
    json_put_int(layout, "footprint-height", scene->layout.footprint_height);
    json_object *ranges = json_put_object(object, "ranges");
    json_put_int(ranges, "interface", scene->shares.interface);
    json_put_int(ranges, "portrait", scene->shares.portrait);
    json_put_int(ranges, "character", scene->shares.character);
}

static void write_hero(const SceneAsset *scene, json_object *object)
{
    put_point(object, "start", scene->start);
    json_put_int(object, "speed", scene->hero.speed);
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        put_reference(object, walk_keys[heading], scene->hero.walks[heading]);
        put_reference(object, stand_keys[heading], scene->hero.stands[heading]);
    }
}

static void write_actor(const SceneActor *actor, int place, json_object *object)
{
    json_put_int(object, "place", place + 1);
    json_put_text(object, "name", actor->name);
    json_put_id(object, "art", actor->art);
    put_point(object, "at", actor->at);
    if (actor->depth != 0)
        json_put_int(object, "depth", actor->depth);
    json_put_flag(object, "flipped", actor->flipped);
    json_put_flag(object, "hidden", actor->hidden);
}

static void write_region(const Region *region, int number, json_object *object)
{
    g_autofree char *tint = g_strdup_printf("%06X", rgb_word(region->tint) & 0xFFFFFF);
    json_put_int(object, "number", number);
    json_put_text(object, "name", region->name);
    json_put_text(object, "tint", tint);
    if (region->has_approach)
        put_point(object, "approach", region->approach);
    put_reference(object, "exit", region->exit);
    if (region->entry != 0)
        json_put_int(object, "entry", region->entry);
    if (region->baseline != BASELINE_AT_BOTTOM)
        json_put_int(object, "baseline", region->baseline);
}

/* A map with a byte for each pixel would be nearly all zeros, so each keeps its own shape. */
static void write_shape(const Plane *map, int number, Rect bounds, json_object *object)
{
    g_autoptr(Plane) part = plane_cut(map, bounds, 0);
    g_autoptr(Plane) shape = map_shape(part, number);
    put_point(object, "at", (Point){bounds.x, bounds.y});
    put_point(object, "size", (Point){bounds.width, bounds.height});
    json_object_object_add(object, "shape", json_from_plane(shape));
}

void scene_write_json(const Asset *asset, json_object *object)
{
    const SceneAsset *scene = (const SceneAsset *)asset;
    json_put_text(object, "target", target_ids[scene->target]);
    json_put_text(object, "kind", scene_kind_ids[scene->kind]);
    write_sizes(scene, object);
    put_reference(object, "background", scene->background);
    put_reference(object, "interface", scene->interface);
    write_hero(scene, json_put_object(object, "hero"));
    for (int place = 0; place < SCENE_MAX_ACTORS; place++) {
        if (scene->actors[place].art != ASSET_NONE)
            write_actor(&scene->actors[place], place, put_item(object, "actors"));
    }
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        if (scene->hotspots[number].name)
            write_region(&scene->hotspots[number], number, put_item(object, "hotspots"));
    }
    json_object_object_add(object, "click-map", json_from_plane(scene->maps[MAP_CLICK]));
    json_object_object_add(object, "walk-map", json_from_plane(scene->maps[MAP_WALK]));

    const RegionBounds bounds = map_region_bounds(scene->maps[MAP_BEHIND]);
    for (int number = 1; number <= SCENE_MAX_WALK_BEHINDS; number++) {
        if (!scene->walk_behinds[number].name)
            continue;
        json_object *item = put_item(object, "walk-behinds");
        write_region(&scene->walk_behinds[number], number, item);
        if (bounds.of[number].width > 0)
            write_shape(scene->maps[MAP_BEHIND], number, bounds.of[number], item);
    }
}

/* Reading */

static AssetId read_reference(Fields *fields, const char *key)
{
    return fields_has(fields, key) ? fields_id(fields, key) : ASSET_NONE;
}

static int read_optional(Fields *fields, const char *key, int low, int high, int fallback)
{
    return fields_has(fields, key) ? fields_int(fields, key, low, high) : fallback;
}

static Fields open_object(Fields *outer, const char *key)
{
    return fields_open(fields_value(outer, key, json_type_object));
}

static Point read_point(Fields *outer, const char *key, int low, int high)
{
    Fields fields = open_object(outer, key);
    Point point;
    point.x = fields_int(&fields, "x", low, high);
    point.y = fields_int(&fields, "y", low, high);
    fields_close_into(&fields, outer, "“%s”", key);
    return point;
}

static void read_sizes(SceneAsset *scene, Fields *outer)
{
    SceneLayout *layout = &scene->layout;
    Fields fields = open_object(outer, "layout");
    layout->width = fields_int(&fields, "width", SCENE_MIN_SIDE, SCENE_MAX_SIDE);
    layout->height = fields_int(&fields, "height", SCENE_MIN_SIDE, SCENE_MAX_SIDE);
    layout->picture_top = fields_int(&fields, "picture-top", 0, layout->height - 1);
    layout->picture_height =
        fields_int(&fields, "picture-height", 1, layout->height - layout->picture_top);
    layout->click_cell = fields_int(&fields, "click-cell", SCENE_MIN_CELL, SCENE_MAX_CELL);
    layout->walk_cell = fields_int(&fields, "walk-cell", SCENE_MIN_CELL, SCENE_MAX_CELL);
    layout->footprint_width = fields_int(&fields, "footprint-width", 1, SCENE_MAX_FOOTPRINT);
    layout->footprint_height = fields_int(&fields, "footprint-height", 1, SCENE_MAX_FOOTPRINT);
    fields_close_into(&fields, outer, "“layout”");

    fields = open_object(outer, "ranges");
    scene->shares.interface = fields_int(&fields, "interface", 1, PALETTE_SIZE);
    scene->shares.portrait = fields_int(&fields, "portrait", 0, PALETTE_SIZE);
    scene->shares.character = fields_int(&fields, "character", 0, PALETTE_SIZE / CHARACTER_SLOTS);
    fields_close_into(&fields, outer, "“ranges”");
}

static void read_hero(SceneAsset *scene, Fields *outer)
{
    Fields fields = open_object(outer, "hero");
    scene->start = read_point(&fields, "start", 0, SCENE_MAX_SIDE);
    scene->hero.speed = fields_int(&fields, "speed", 1, SCENE_MAX_SPEED);
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        scene->hero.walks[heading] = read_reference(&fields, walk_keys[heading]);
        scene->hero.stands[heading] = read_reference(&fields, stand_keys[heading]);
    }
    fields_close_into(&fields, outer, "“hero”");
}

static void read_actor(SceneAsset *scene, Fields *fields)
{
    SceneActor *actor = &scene->actors[fields_int(fields, "place", 1, SCENE_MAX_ACTORS) - 1];
    if (actor->name) {
        fields_reject(fields, "place", _("an earlier one has the same number"));
        return;
    }
    actor->name = g_strdup(fields_text(fields, "name"));
    actor->art = fields_id(fields, "art");
    actor->at = read_point(fields, "at", INT16_MIN, INT16_MAX);
    actor->depth = read_optional(fields, "depth", -SCENE_MAX_SIDE, SCENE_MAX_SIDE, 0);
    actor->flipped = fields_flag(fields, "flipped");
    actor->hidden = fields_flag(fields, "hidden");
}

/* Returns its number. */
static int read_region(SceneAsset *scene, MapKind map, Fields *fields)
{
    const int number = fields_int(fields, "number", 1, map_max_regions(map));
    Region *region = scene_edit_region(scene, map, number);
    if (region->name) {
        fields_reject(fields, "number", _("an earlier one has the same number"));
        return number;
    }
    region->name = g_strdup(fields_text(fields, "name"));
    guint64 tint = 0;
    if (!g_ascii_string_to_unsigned(fields_text(fields, "tint"), 16, 0, 0xFFFFFF, &tint, NULL))
        fields_reject(fields, "tint", _("expected a colour as RRGGBB"));
    region->tint = (Rgb){(uint8_t)(tint >> 16), (uint8_t)(tint >> 8), (uint8_t)tint};
    region->baseline = read_optional(fields, "baseline", 0, SCENE_MAX_SIDE, BASELINE_AT_BOTTOM);
    region->has_approach = fields_has(fields, "approach");
    if (region->has_approach)
        region->approach = read_point(fields, "approach", 0, SCENE_MAX_SIDE);
    region->exit = read_reference(fields, "exit");
    region->entry = read_optional(fields, "entry", 0, SCENE_MAX_HOTSPOTS, 0);
    return number;
}

static void read_hotspot(SceneAsset *scene, Fields *fields)
{
    read_region(scene, MAP_CLICK, fields);
}

static void read_walk_behind(SceneAsset *scene, Fields *fields)
{
    const int number = read_region(scene, MAP_BEHIND, fields);
    if (!fields_has(fields, "shape"))
        return;
    const Point at = read_point(fields, "at", 0, SCENE_MAX_SIDE);
    const Point size = read_point(fields, "size", 1, SCENE_MAX_SIDE);
    Plane *map = (Plane *)scene->maps[MAP_BEHIND]; /* nobody else has it yet */
    if (at.x + size.x > map->width || at.y + size.y > map->height)
        fields_reject(fields, "size", _("it reaches past the screen"));
    json_object *rows = fields_value(fields, "shape", json_type_array);
    g_autoptr(Plane) shape = fields_plane(fields, "shape", rows, size.x, size.y, 1);
    for (Point pixel = {0}; shape && pixel.y < size.y; pixel.y++) {
        for (pixel.x = 0; pixel.x < size.x; pixel.x++) {
            if (plane_at(shape, pixel))
                plane_edit_row(map, at.y + pixel.y)[at.x + pixel.x] = (uint8_t)number;
        }
    }
}

static void read_items(SceneAsset *scene, Fields *fields, const char *key, int most,
                       void (*read)(SceneAsset *scene, Fields *fields))
{
    json_object *list = NULL;
    const size_t count = fields_has(fields, key) ? fields_list(fields, key, 0, most, &list) : 0;
    for (size_t position = 0; position < count && fields_ok(fields); position++) {
        Fields item = fields_open(json_object_array_get_idx(list, position));
        read(scene, &item);
        fields_close_into(&item, fields, _("“%s”, item %zu"), key, position + 1);
    }
}

static void read_map(SceneAsset *scene, MapKind map, Fields *fields, const char *key)
{
    const CellMap shape = scene_map(scene, map);
    json_object *rows = fields_value(fields, key, json_type_array);
    scene->maps[map] = fields_plane(fields, key, rows, shape.columns, shape.rows,
                                    map == MAP_WALK ? WALK_FLOOR : UINT8_MAX);
}

void scene_read_json(Asset *asset, Fields *fields)
{
    SceneAsset *scene = (SceneAsset *)asset;
    scene->target = fields_choice(fields, "target", machine_ids) ? TARGET_ZX : TARGET_VGA;
    scene->kind = (SceneKind)fields_choice(fields, "kind", scene_kind_ids);
    read_sizes(scene, fields);
    scene->background = read_reference(fields, "background");
    scene->interface = read_reference(fields, "interface");
    read_hero(scene, fields);
    read_map(scene, MAP_CLICK, fields, "click-map");
    read_map(scene, MAP_WALK, fields, "walk-map");
    scene->maps[MAP_BEHIND] = plane_new(scene->layout.width, scene->layout.height, 0);
    read_items(scene, fields, "actors", SCENE_MAX_ACTORS, read_actor);
    read_items(scene, fields, "hotspots", SCENE_MAX_HOTSPOTS, read_hotspot);
    read_items(scene, fields, "walk-behinds", SCENE_MAX_WALK_BEHINDS, read_walk_behind);
    /* A merge can bring one side's cells without the hotspot that the other side deleted. */
    if (fields_ok(fields))
        scene_name_regions(scene, MAP_CLICK);
}
