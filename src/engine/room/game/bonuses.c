#include "engine/room/game/bonuses.h"

#include <string.h>

#include "engine/room/game/cells.h"
#include "engine/room/game/hits.h"

double game_ball_radius(const Game *game)
{
    if (game_has_bonus(game, BONUS_GROW))
        return RADIUS_MAX;
    return game_has_bonus(game, BONUS_SHRINK) ? (game->room.radius + 1) >> 1 : game->room.radius;
}

/* The room keeps its holes, and only the obstacles change. A hole that the ball is in stays open
 * until a later call finds it clear. */
static void cover_holes(Game *game, bool covered)
{
    for (Wall wall = WALL_LEFT; wall <= WALL_FAR; wall++) {
        for (int square = 0; square < ROOM_SIDE * ROOM_SIDE; square++) {
            const Tile tile = {wall, square / ROOM_SIDE, square % ROOM_SIDE};
            if (!room_has_hole(&game->room, tile))
                continue;
            const Cell behind = placement_of_tile(&game->room, tile).cell;
            obstacles_set(&game->obstacles, behind,
                          covered && !game_ball_is_in_the_way(game, behind));
        }
    }
}

/* After a timer has started or run out. */
static void apply_timers(Game *game)
{
    game_resize_ball(game, game_ball_radius(game));
    cover_holes(game, game_has_bonus(game, BONUS_SHIELD));
}

void game_take_bonus(Game *game)
{
    const Cell cell = cell_nearest(game->ball.position);
    const Brick brick = game->room.bricks[cell_index(cell)];
    if (!brick_is_bonus(brick) || !game_has_ball(game))
        return;

    const Bonus bonus = bonus_of_colour(brick_colour(brick));
    game_put(game, (Arrival){.cell = cell});
    game_add_points(game, bonus_rules[bonus].points);
    game_announce(game, bonus_is_good(bonus) ? EVENT_GOOD_BONUS : EVENT_BAD_BONUS);

    if (bonus == BONUS_LIFE)
        game->lives += game->lives < LIVES_MAX;
    else if (bonus == BONUS_BLAST)
        game_blast(game, cell);
    else if (bonus == BONUS_GROW || bonus == BONUS_SHRINK)
        game->timers[BONUS_GROW] = game->timers[BONUS_SHRINK] = 0;
    game->timers[bonus] = (uint16_t)bonus_rules[bonus].ticks;
    apply_timers(game);
}

void game_tick_bonuses(Game *game)
{
    bool one_ends = false;
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++) {
        one_ends |= game->timers[bonus] == 1;
        game->timers[bonus] = (uint16_t)(game->timers[bonus] - (game->timers[bonus] > 0));
    }
    if (one_ends || game_has_bonus(game, BONUS_SHIELD))
        apply_timers(game);
}

void game_end_bonuses(Game *game)
{
    memset(game->timers, 0, sizeof game->timers);
    apply_timers(game);
}
