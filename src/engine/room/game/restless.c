#include "engine/room/game/restless.h"

#include <stddef.h>

#include "engine/room/game/cells.h"
#include "engine/room/game/hits.h"

enum { BLINK_TICKS = 72, FADED_TICKS = 27 };

/* The bricks of one type as they stood before any of them acted, so that each acts once. */
typedef struct {
    int count;
    Arrival members[ROOM_CELLS];
} Troop;

static void muster(Troop *troop, const Room *room, BrickType type)
{
    troop->count = 0;
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (brick_is_of_type(room->bricks[index], type))
            troop->members[troop->count++] = (Arrival){cell_from_index(index), room->bricks[index]};
    }
}

static bool is_free(const Game *game, Cell cell)
{
    return cell_in_room(cell) && brick_is_empty(room_brick(&game->room, cell)) &&
           !game_ball_is_in_the_way(game, cell);
}

static bool try_to_move(Game *game, Arrival mover, Wall way)
{
    const Cell goal = cell_towards(mover.cell, way);
    if (!is_free(game, goal))
        return false;
    game_put(game, (Arrival){.cell = mover.cell});
    game_put(game, (Arrival){goal, mover.brick});
    return true;
}

static void explode(Game *game, const Troop *troop)
{
    for (int index = 0; index < troop->count; index++) {
        if (brick_is_marked(troop->members[index].brick))
            game_blast(game, troop->members[index].cell);
    }
}

static void blink(Game *game, const Troop *troop)
{
    for (int index = 0; index < troop->count; index++) {
        const Arrival blinker = troop->members[index];
        const uint32_t lead = brick_colour(blinker.brick) % 2 ? BLINK_TICKS / 2 : 0;
        const bool faded = (game->brick_ticks + lead) % BLINK_TICKS >= BLINK_TICKS - FADED_TICKS;
        if (faded != brick_is_marked(blinker.brick) && !game_ball_is_in_the_way(game, blinker.cell))
            game_put(game, (Arrival){blinker.cell, brick_with_mark(blinker.brick, faded)});
    }
}

static Wall heading(Brick slider)
{
    return wall_on_axis((Axis)(brick_type(slider) - BRICK_SLIDING_X), !brick_is_marked(slider));
}

/* Those in front go first, so that a row moves as one. */
static Arrival in_marching_order(const Troop *troop, int place, bool rising)
{
    return troop->members[rising ? troop->count - 1 - place : place];
}

static void slide_one_way(Game *game, const Troop *troop, bool rising)
{
    for (int place = 0; place < troop->count; place++) {
        Arrival slider = in_marching_order(troop, place, rising);
        if (brick_is_marked(slider.brick) == rising ||
            try_to_move(game, slider, heading(slider.brick)))
            continue;
        slider.brick = brick_with_mark(slider.brick, rising);
        game_put(game, slider);
    }
}

static void slide(Game *game, const Troop *troop)
{
    slide_one_way(game, troop, true);
    slide_one_way(game, troop, false);
}

static void fall(Game *game, const Troop *troop)
{
    for (int place = 0; place < troop->count; place++)
        try_to_move(game, in_marching_order(troop, place, wall_sign(game->down) > 0), game->down);
}

/* Every free face has the same chance. */
static void multiply(Game *game, const Troop *troop)
{
    Arrival copy = {0};
    int faces = 0;
    for (int index = 0; index < troop->count; index++) {
        const Arrival parent = troop->members[index];
        for (Wall way = WALL_LEFT; way <= WALL_FAR; way++) {
            const Cell cell = cell_towards(parent.cell, way);
            if (is_free(game, cell) && random_below(&game->random, ++faces) == 0)
                copy = (Arrival){cell, brick_make(BRICK_MULTIPLYING, parent.brick.colour, false)};
        }
    }
    if (faces > 0) {
        game_put(game, copy);
        game_announce(game, EVENT_MULTIPLY);
    }
}

static void unlock(Game *game, const Troop *troop)
{
    bool has_key[COLOUR_MAX + 1] = {0};
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Brick brick = game->room.bricks[index];
        if (brick_is_breakable(brick) && brick_type(brick) != BRICK_LOCKED)
            has_key[brick_colour(brick)] = true;
    }
    for (int index = 0; index < troop->count; index++) {
        const Arrival lock = troop->members[index];
        if (!has_key[brick_colour(lock.brick)]) {
            game_put(game, (Arrival){lock.cell, brick_with_type(lock.brick, BRICK_PLAIN)});
            game_announce(game, EVENT_UNLOCK);
        }
    }
}

static const struct {
    void (*act)(Game *game, const Troop *troop);
    BrickType type;
    bool can_freeze;
} habits[] = {
    {explode, BRICK_EXPLOSIVE, false},   {blink, BRICK_BLINKING, true},
    {slide, BRICK_SLIDING_X, true},      {slide, BRICK_SLIDING_Y, true},
    {slide, BRICK_SLIDING_Z, true},      {fall, BRICK_FALLING, true},
    {multiply, BRICK_MULTIPLYING, true}, {unlock, BRICK_LOCKED, false},
};

void game_tick_bricks(Game *game)
{
    const bool frozen = game_has_bonus(game, BONUS_FREEZE);
    game->brick_ticks += !frozen;
    for (size_t row = 0; row < sizeof habits / sizeof *habits; row++) {
        const BrickType type = habits[row].type;
        if (game->census[type] == 0 || (frozen && habits[row].can_freeze))
            continue;
        const uint32_t now =
            habits[row].can_freeze ? game->brick_ticks : game->step / STEPS_PER_TICK;
        if (now % (uint32_t)brick_rules[type].period == 0) {
            Troop troop;
            muster(&troop, &game->room, type);
            habits[row].act(game, &troop);
        }
    }
}
