#include "project/scene/regions.h"

#include <glib/gi18n.h>

#include "project/pixel/pen.h"
#include "project/pixel/rect.h"

static int run_end(const uint8_t *row, int start, int width)
{
    enum { STRIDE = sizeof(uint64_t) };
    int end = start + 1;
    while (end + STRIDE <= width && memcmp(row + end - 1, row + end, STRIDE) == 0)
        end += STRIDE;
    while (end < width && row[end] == row[start])
        end++;
    return end;
}

RegionBounds map_region_bounds(const Plane *map)
{
    RegionBounds bounds = {0};
    for (int y = 0; y < map->height; y++) {
        const uint8_t *row = plane_row(map, y);
        for (int x = 0, end; x < map->width; x = end) {
            end = run_end(row, x, map->width);
            if (row[x])
                bounds.of[row[x]] = rect_unite(bounds.of[row[x]], (Rect){x, y, end - x, 1});
        }
    }
    return bounds;
}

Plane *map_shape(const Plane *map, int number)
{
    uint8_t is_own[PALETTE_SIZE] = {0};
    is_own[number] = 1;
    return plane_map(map, is_own);
}

Rgb region_usual_tint(int number)
{
    static const Rgb tints[REGION_TINTS] = {
        {255, 82, 82},  {255, 196, 0},  {64, 196, 255},  {224, 64, 251},
        {255, 138, 48}, {24, 255, 220}, {124, 110, 255}, {255, 110, 170},
        {200, 240, 40}, {60, 120, 255}, {230, 180, 140}, {240, 240, 240},
    };
    return tints[(number - 1) % REGION_TINTS];
}

static void make_region(SceneAsset *scene, MapKind map, int number)
{
    *scene_edit_region(scene, map, number) = (Region){
        .name = g_strdup_printf(map == MAP_CLICK ? _("Hotspot %d") : _("Walk-behind %d"), number),
        .tint = region_usual_tint(number),
        .baseline = BASELINE_AT_BOTTOM,
    };
}

int scene_add_region(SceneAsset *scene, MapKind map)
{
    for (int number = 1; number <= map_max_regions(map); number++) {
        if (!scene_region(scene, map, number)) {
            make_region(scene, map, number);
            return number;
        }
    }
    return 0;
}

static Plane *map_without(const Plane *map, int number)
{
    uint8_t table[PALETTE_SIZE];
    for (int value = 0; value < PALETTE_SIZE; value++)
        table[value] = value == number ? 0 : (uint8_t)value;
    return plane_map(map, table);
}

void scene_remove_region(SceneAsset *scene, MapKind map, int number)
{
    Region *region = scene_edit_region(scene, map, number);
    g_free(region->name);
    *region = (Region){0};
    plane_replace(&scene->maps[map], map_without(scene->maps[map], number));
}

void region_set_name(Region *region, const char *name)
{
    char *copy = g_strdup(name);
    g_free(region->name);
    region->name = copy;
}

int scene_name_regions(SceneAsset *scene, MapKind map)
{
    size_t counts[PALETTE_SIZE] = {0};
    plane_count(scene->maps[map], counts);
    int added = 0;
    for (int number = 1; number <= map_max_regions(map); number++) {
        if (counts[number] > 0 && !scene_region(scene, map, number)) {
            make_region(scene, map, number);
            added++;
        }
    }
    return added;
}

void scene_set_map(SceneAsset *scene, MapKind map, Plane *cells)
{
    const int highest = map == MAP_WALK ? WALK_FLOOR : map_max_regions(map);
    const size_t size = plane_size(cells);
    for (size_t at = 0; at < size; at++)
        cells->pixels[at] = (uint8_t)MIN(cells->pixels[at], highest);
    plane_replace(&scene->maps[map], cells);
    scene_name_regions(scene, map);
}

void scene_paint_map(SceneAsset *scene, MapKind map, const Plane *cover, uint8_t value)
{
    Plane *cells = plane_copy(scene->maps[map]);
    plane_paint(cells, cover, value);
    scene_set_map(scene, map, cells);
}

void scene_move_region(SceneAsset *scene, MapKind map, int number, Point by)
{
    const Plane *old = scene->maps[map];
    const Rect bounds = map_region_bounds(old).of[number];
    by.x = CLAMP(by.x, -bounds.x, old->width - bounds.x - bounds.width);
    by.y = CLAMP(by.y, -bounds.y, old->height - bounds.y - bounds.height);
    Plane *moved = map_without(old, number);
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            if (plane_row(old, y)[x] == number)
                plane_edit_row(moved, y + by.y)[x + by.x] = (uint8_t)number;
        }
    }
    plane_replace(&scene->maps[map], moved);

    Region *region = scene_edit_region(scene, map, number);
    const int size = scene_map(scene, map).cell_size;
    const CellMap walk = scene_map(scene, MAP_WALK);
    if (region->has_approach)
        region->approach = (Point){
            CLAMP(region->approach.x + by.x * size / walk.cell_size, 0, walk.columns - 1),
            CLAMP(region->approach.y + by.y * size / walk.cell_size, 0, walk.rows - 1),
        };
    if (region->baseline != BASELINE_AT_BOTTOM)
        region->baseline = CLAMP(region->baseline + by.y * size, 0, scene->layout.height);
}

static uint8_t commonest(const CellMap *source, Rect area)
{
    const Rect all = cell_map_area(source, (Rect){0, 0, source->columns, source->rows});
    const Rect part = rect_intersect(area, all);
    if (part.width == 1 && part.height == 1)
        return cell_map_at(source, (Point){part.x, part.y});
    uint16_t counts[PALETTE_SIZE] = {0};
    uint8_t best = 0;
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            const uint8_t value = cell_map_at(source, (Point){x, y});
            counts[value]++;
            if (counts[value] > counts[best] || (!best && counts[value] == counts[0]))
                best = value;
        }
    }
    return best;
}

Plane *scene_cells_from(const SceneAsset *scene, MapKind map, const CellMap *source)
{
    const CellMap shape = scene_map(scene, map);
    Plane *cells = plane_new(shape.columns, shape.rows, 0);
    for (int y = 0; y < shape.rows; y++) {
        for (int x = 0; x < shape.columns; x++)
            plane_edit_row(cells, y)[x] =
                commonest(source, cell_map_area(&shape, (Rect){x, y, 1, 1}));
    }
    return cells;
}

Plane *cell_map_pixels(const CellMap *cells, Rect area)
{
    Plane *pixels = plane_new(area.width, area.height, 0);
    Surface surface = plane_surface(pixels);
    CellMap within = *cells;
    within.origin = (Point){cells->origin.x - area.x, cells->origin.y - area.y};
    for (int y = 0; y < cells->rows; y++) {
        const uint8_t *row = cells->cells + (ptrdiff_t)y * cells->columns;
        for (int x = 0, end; x < cells->columns; x = end) {
            end = run_end(row, x, cells->columns);
            surface_fill(&surface, cell_map_area(&within, (Rect){x, y, end - x, 1}), row[x]);
        }
    }
    return pixels;
}

Palette scene_map_tints(const SceneAsset *scene, MapKind map)
{
    Palette tints = {.colours[WALK_FLOOR] = {64, 224, 112}};
    for (int number = 1; number <= map_max_regions(map); number++) {
        const Region *region = scene_region(scene, map, number);
        tints.colours[number] = region ? region->tint : region_usual_tint(number);
    }
    return tints;
}
