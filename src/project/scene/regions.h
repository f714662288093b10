/* Edits of a scene's maps, and of the hotspots and walk-behinds that their numbers stand for.
 * Nothing here ever changes a region's number. */
#pragma once

#include "project/scene/scene_asset.h"

typedef struct {
    Rect of[PALETTE_SIZE]; /* in cells; empty for a number that the map lacks, and for 0 */
} RegionBounds;

RegionBounds map_region_bounds(const Plane *map);

/* 1 for each cell that has the number. */
Plane *map_shape(const Plane *map, int number);

/* Without an area yet. Returns its number, which is the lowest free one, or 0 if there is none. */
int scene_add_region(SceneAsset *scene, MapKind map);
void scene_remove_region(SceneAsset *scene, MapKind map, int number);
void region_set_name(Region *region, const char *name);

/* Adds a region for each number in the map that has none, and returns how many those are. */
int scene_name_regions(SceneAsset *scene, MapKind map);

/* Takes a plane of the map's size. In a walk map, all but 0 becomes floor. */
void scene_set_map(SceneAsset *scene, MapKind map, Plane *cells);

/* Sets the cells that `cover`, of the map's size, takes in. */
void scene_paint_map(SceneAsset *scene, MapKind map, const Plane *cover, uint8_t value);

/* Moves the region's cells, and its approach point or its baseline with them. It stops at the map's
 * edges, so that none is lost. */
void scene_move_region(SceneAsset *scene, MapKind map, int number, Point by);

/* The map's cells, from others of any size that lie on the screen. Each takes the value that most
 * of its pixels have, and other than 0 in a tie; those beside the source are 0. */
Plane *scene_cells_from(const SceneAsset *scene, MapKind map, const CellMap *source);

/* The cells with a byte for each pixel of that area of the screen. */
Plane *cell_map_pixels(const CellMap *cells, Rect area);

/* The tint that a region starts with: one of REGION_TINTS, in turn. */
enum { REGION_TINTS = 12 };
Rgb region_usual_tint(int number);

/* A colour for each number of the map; black for 0. */
Palette scene_map_tints(const SceneAsset *scene, MapKind map);

/* Of a walk-behind with those bounds. */
static inline int region_baseline(const Region *region, Rect bounds)
{
    return region->baseline == BASELINE_AT_BOTTOM ? bounds.y + bounds.height - 1 : region->baseline;
}
