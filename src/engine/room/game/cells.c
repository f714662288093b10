#include "engine/room/game/cells.h"

#include <assert.h>

Arrival placement_of_cell(const Room *room, int index)
{
    return (Arrival){cell_from_index(index), brick_with_mark(room->bricks[index], false)};
}

Arrival placement_of_tile(const Room *room, Tile tile)
{
    const Brick wall = brick_make(BRICK_UNBREAKABLE, COLOUR_MIN, false);
    const Cell behind = cell_towards(tile_cell(tile), tile.wall);
    return (Arrival){behind, room_has_hole(room, tile) ? (Brick){0} : wall};
}

static Tile tile_in_front_of(Cell outside)
{
    Wall wall = WALL_LEFT;
    while (!cell_in_room(cell_towards(outside, wall_opposite(wall))))
        wall++;
    return tile_facing(outside, wall);
}

void game_put(Game *game, Arrival placement)
{
    if (cell_in_room(placement.cell)) {
        Brick *brick = &game->room.bricks[cell_index(placement.cell)];
        game->census[brick_type(*brick)] -= brick_is_solid(*brick);
        *brick = placement.brick;
        game->census[brick_type(*brick)] += brick_is_solid(*brick);
    } else {
        const Tile tile = tile_in_front_of(placement.cell);
        game->room.holes[tile.wall][tile.row][tile.column] = brick_is_empty(placement.brick);
    }
    obstacles_set(&game->obstacles, placement.cell,
                  brick_is_solid(placement.brick) && !brick_is_faded(placement.brick));
}

bool game_ball_is_in_the_way(const Game *game, Cell cell)
{
    return !game->escaped && !obstacles_has(&game->obstacles, cell) &&
           cell_overlaps_ball(cell, game->ball.position, game->ball.radius);
}

static void stop_waiting(Game *game, int index)
{
    game->waiting[index] = game->waiting[--game->waiting_count];
}

void game_place(Game *game, Arrival placement)
{
    for (int index = game->waiting_count - 1; index >= 0; index--) {
        if (cell_equal(game->waiting[index].cell, placement.cell))
            stop_waiting(game, index);
    }
    if (!brick_is_empty(placement.brick) && game_ball_is_in_the_way(game, placement.cell)) {
        assert(game->waiting_count < BALL_CELLS_MAX);
        game->waiting[game->waiting_count++] = placement;
        placement.brick = (Brick){0};
    }
    game_put(game, placement);
}

void game_admit_waiting(Game *game)
{
    for (int index = game->waiting_count - 1; index >= 0; index--) {
        if (!game_ball_is_in_the_way(game, game->waiting[index].cell)) {
            game_put(game, game->waiting[index]);
            stop_waiting(game, index);
        }
    }
}

static bool ball_overlaps_obstacle(const Game *game)
{
    const Cell home = cell_nearest(game->ball.position);
    for (int around = 0; around < 3 * 3 * 3; around++) {
        const Cell cell = cell_make(home.x + around % 3 - 1, home.y + around / 3 % 3 - 1,
                                    home.z + around / 9 - 1);
        if (obstacles_has(&game->obstacles, cell) &&
            cell_overlaps_ball(cell, game->ball.position, game->ball.radius))
            return true;
    }
    return false;
}

/* Any ball fits within the cell that its centre is in, so that is where one without space goes. */
void game_resize_ball(Game *game, double radius)
{
    game->ball.radius = radius;
    if (game->escaped || !ball_overlaps_obstacle(game))
        return;

    const Vec3 centre = cell_centre(cell_nearest(game->ball.position));
    const double slack = CELL_UNITS / 2.0 - game->ball.radius;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double offset = game->ball.position.along[axis] - centre.along[axis];
        if (fabs(offset) > slack)
            game->ball.position.along[axis] = centre.along[axis] + (offset > 0 ? slack : -slack);
    }
}
