/* A byte for each square cell of a part of the screen: a clickable map, or a walk map. */
#pragma once

#include <stdbool.h>

#include "engine/gfx/surface.h"

/* The caller owns the cells. A zeroed map is an empty one. */
typedef struct {
    const uint8_t *cells; /* by rows */
    int columns, rows;
    int cell_size; /* in pixels */
    Point origin;  /* on the screen */
} CellMap;

static inline bool cell_map_has(const CellMap *map, Point cell)
{
    return cell.x >= 0 && cell.x < map->columns && cell.y >= 0 && cell.y < map->rows;
}

/* The byte under a pixel of the screen; 0 outside the map. */
static inline uint8_t cell_map_at(const CellMap *map, Point pixel)
{
    if (!map->cells || pixel.x < map->origin.x || pixel.y < map->origin.y)
        return 0;
    const Point cell = {(pixel.x - map->origin.x) / map->cell_size,
                        (pixel.y - map->origin.y) / map->cell_size};
    return cell_map_has(map, cell) ? map->cells[cell.y * map->columns + cell.x] : 0;
}

/* The pixels of those cells. */
static inline Rect cell_map_area(const CellMap *map, Rect cells)
{
    const int size = map->cell_size;
    return (Rect){map->origin.x + cells.x * size, map->origin.y + cells.y * size,
                  cells.width * size, cells.height * size};
}
