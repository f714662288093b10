#include "engine/room/game/cells.h"

#include <assert.h>

Placement placement_of_cell(const Room *room, int index)
{
    return (Placement){cell_from_index(index), room->bricks[index]};
}

Placement placement_of_tile(const Room *room, Tile tile)
{
    const Brick wall = brick_make(BRICK_UNBREAKABLE, COLOUR_MIN, false);
    const Cell behind = cell_towards(tile_cell(tile), tile.wall);
    return (Placement){behind, room_has_hole(room, tile) ? (Brick){0} : wall};
}

static Tile tile_in_front_of(Cell outside)
{
    Wall wall = WALL_LEFT;
    while (!cell_in_room(cell_towards(outside, wall_opposite(wall))))
        wall++;
    return tile_facing(outside, wall);
}

static void put(Game *game, Placement placement)
{
    if (cell_in_room(placement.cell)) {
        game->room.bricks[cell_index(placement.cell)] = placement.brick;
    } else {
        const Tile tile = tile_in_front_of(placement.cell);
        game->room.holes[tile.wall][tile.row][tile.column] = brick_is_empty(placement.brick);
    }
    obstacles_set(&game->obstacles, placement.cell, brick_is_solid(placement.brick));
}

static bool ball_is_in_the_way(const Game *game, Cell cell)
{
    return !game->escaped && !obstacles_has(&game->obstacles, cell) &&
           cell_overlaps_ball(cell, game->ball.position, game->ball.radius);
}

static void stop_waiting(Game *game, int index)
{
    game->waiting[index] = game->waiting[--game->waiting_count];
}

void game_place(Game *game, Placement placement)
{
    for (int index = game->waiting_count - 1; index >= 0; index--) {
        if (cell_equal(game->waiting[index].cell, placement.cell))
            stop_waiting(game, index);
    }
    if (!brick_is_empty(placement.brick) && ball_is_in_the_way(game, placement.cell)) {
        assert(game->waiting_count < BALL_CELLS_MAX);
        game->waiting[game->waiting_count++] = placement;
        placement.brick = (Brick){0};
    }
    put(game, placement);
}

void game_admit_waiting(Game *game)
{
    for (int index = game->waiting_count - 1; index >= 0; index--) {
        if (!ball_is_in_the_way(game, game->waiting[index].cell)) {
            put(game, game->waiting[index]);
            stop_waiting(game, index);
        }
    }
}
