#include "project/room/grid.h"

#include <string.h>

Grid grid_nth(int index)
{
    if (index < ROOM_SIDE)
        return (Grid){.wall = WALL_NONE, .z = index};
    return (Grid){.wall = (Wall)(index - ROOM_SIDE)};
}

Spot grid_spot(Grid grid, int row, int column)
{
    if (grid.wall == WALL_NONE)
        return (Spot){cell_make(column, row, grid.z), WALL_NONE};
    return (Spot){tile_cell((Tile){grid.wall, row, column}), grid.wall};
}

Spot spot_nth(int index)
{
    const Cell place = cell_from_index(index);
    return grid_spot(grid_nth(place.z), place.y, place.x);
}

int spot_grid_index(Spot spot)
{
    return spot_is_tile(spot) ? ROOM_SIDE + spot.wall : spot.cell.z;
}

Point spot_square(Spot spot)
{
    if (!spot_is_tile(spot))
        return (Point){spot.cell.x, spot.cell.y};
    const Tile tile = spot_tile(spot);
    return (Point){tile.column, tile.row};
}

const char *grid_name(Grid grid)
{
    static const char *const slices[ROOM_SIDE] = {
        "slice 0", "slice 1", "slice 2", "slice 3", "slice 4", "slice 5",
    };
    static const char *const walls[WALL_COUNT] = {
        "wall left", "wall right", "wall top", "wall bottom", "wall near", "wall far",
    };
    return grid.wall == WALL_NONE ? slices[grid.z] : walls[grid.wall];
}

const char *wall_name(Wall wall)
{
    return grid_name((Grid){wall}) + strlen("wall ");
}

Content room_content(const Room *room, Spot spot)
{
    if (!spot_is_tile(spot))
        return (Content){.brick = room_brick(room, spot.cell)};
    const Tile tile = spot_tile(spot);
    return (Content){.hole = room->holes[tile.wall][tile.row][tile.column]};
}

void room_set_content(Room *room, Spot spot, Content content)
{
    if (spot_is_tile(spot)) {
        const Tile tile = spot_tile(spot);
        room->holes[tile.wall][tile.row][tile.column] = content.hole;
    } else {
        room->bricks[cell_index(spot.cell)] = content.brick;
    }
}

bool room_differs_at(const Room *a, const Room *b, Spot spot)
{
    const Content first = room_content(a, spot);
    const Content second = room_content(b, spot);
    return spot_is_tile(spot) ? first.hole != second.hole : !brick_equal(first.brick, second.brick);
}
