#include "engine/room/game/hits.h"

#include "engine/room/game/cells.h"

enum { STEPS_BETWEEN_HITS = 4 * STEPS_PER_TICK };

/* In units a second. A ball that rolls presses on the floor at less, whatever the gravity. */
static const double SPEED_OF_A_BOUNCE = 30;

/* A normal that rises more steeply than this belongs to a brick's top, or to the rim of it. */
static const double TOP_SLOPE = 0.5;

void game_add_points(Game *game, int points)
{
    game->score += (uint32_t)(game_has_bonus(game, BONUS_DOUBLE) ? 2 * points : points);
}

static bool can_break_now(Brick brick)
{
    return brick_is_breakable(brick) && brick_type(brick) != BRICK_LOCKED;
}

static void remove_brick(Game *game, Cell cell)
{
    const Brick brick = room_brick(&game->room, cell);
    const Brick left = brick_leaves_bonus(brick) ? brick_make_bonus(brick.colour) : (Brick){0};
    game_put(game, (Arrival){cell, left});
    game_add_points(game, brick_rules[brick_type(brick)].points);
    game_announce(game, brick_type(brick) == BRICK_GLASS ? EVENT_SHATTER : EVENT_BREAK);
}

static void spread_blast(Game *game, Cell from, int reach)
{
    for (Wall way = WALL_LEFT; way <= WALL_FAR; way++) {
        const Cell cell = cell_towards(from, way);
        const Brick brick = room_brick(&game->room, cell);
        if (!cell_in_room(cell) || (brick_is_solid(brick) && !can_break_now(brick)))
            continue;
        if (brick_is_of_type(brick, BRICK_EXPLOSIVE))
            game_put(game, (Arrival){cell, brick_with_mark(brick, true)});
        else if (brick_is_solid(brick))
            remove_brick(game, cell);
        if (reach > 1)
            spread_blast(game, cell, reach - 1);
    }
}

void game_blast(Game *game, Cell cell)
{
    if (brick_is_solid(room_brick(&game->room, cell)))
        remove_brick(game, cell);
    spread_blast(game, cell, BLAST_REACH);
    game_announce(game, EVENT_BLAST);
}

static void destroy(Game *game, Cell cell, Brick brick)
{
    if (brick_type(brick) == BRICK_EXPLOSIVE)
        game_blast(game, cell);
    else
        remove_brick(game, cell);
}

static void crack(Game *game, Cell cell, Brick brick, BrickType weaker)
{
    game_put(game, (Arrival){cell, brick_with_type(brick, weaker)});
    game->cracked = cell;
    game->cracked_until = game->step + STEPS_BETWEEN_HITS;
    game_add_points(game, brick_rules[brick_type(brick)].points);
    game_announce(game, EVENT_CRACK);
}

static void damage(Game *game, const Contact *contact, Brick brick)
{
    const BrickType type = brick_type(brick);
    if (game->step < game->cracked_until && cell_equal(game->cracked, contact->cell))
        return;
    if (type == BRICK_ARMOURED)
        crack(game, contact->cell, brick, BRICK_TOUGH);
    else if (type == BRICK_TOUGH)
        crack(game, contact->cell, brick, BRICK_PLAIN);
    else if (type != BRICK_ONE_SIDED || contact->normal.y < -TOP_SLOPE)
        destroy(game, contact->cell, brick);
}

static void kick(Game *game, Vec3 normal)
{
    Ball *ball = &game->ball;
    const double shortfall = KICK_SPEED - vec3_dot(ball->velocity, normal);
    if (shortfall > 0)
        ball->velocity = vec3_add(ball->velocity, vec3_scale(normal, shortfall));
    game_announce(game, EVENT_KICK);
}

void game_hit(Game *game, Flight *flight, const Contact *contact)
{
    const Brick brick = room_brick(&game->room, contact->cell);
    const bool breaks = can_break_now(brick);
    if (breaks && (brick_type(brick) == BRICK_GLASS || game_has_bonus(game, BONUS_FIRE))) {
        flight_break_through(flight);
        destroy(game, contact->cell, brick);
        return;
    }

    if (vec3_dot(game->ball.velocity, contact->normal) < -SPEED_OF_A_BOUNCE)
        game_announce(game, EVENT_BOUNCE);
    ball_bounce(&game->ball, contact->normal, game->room.elasticity);
    if (breaks)
        damage(game, contact, brick);
    else if (brick_is_of_type(brick, BRICK_BOUNCY))
        kick(game, contact->normal);
    else if (brick_is_of_type(brick, BRICK_SPIKED))
        game->burst = !game_has_bonus(game, BONUS_SHIELD);
}
