/* A room is cut from a smooth random field: the cells where it is highest get the bricks. Colours
 * and types go by layers or shells, which is what makes the result look meant. */
#include "analysis/autoplay/generator.h"

#include <stdlib.h>

#include "engine/room/view/room_palette.h"
#include "project/room/cells.h"
#include "project/room/turn.h"

enum {
    SEARCH_STEPS = 1000000,
    BAND_COUNT = ROOM_SIDE,
    HOLES_MAX = 3, /* before the symmetry repeats them */
};

static const struct {
    int count;
    Turn turns[AXIS_COUNT];
} symmetries[SYMMETRY_COUNT] = {
    [SYMMETRY_MIRROR] = {1, {{TURN_FLIP, AXIS_X}}},
    [SYMMETRY_QUARTERS] = {2, {{TURN_FLIP, AXIS_X}, {TURN_FLIP, AXIS_Z}}},
    [SYMMETRY_PINWHEEL] = {1, {{TURN_FORWARD, AXIS_Y}}},
    [SYMMETRY_ALL] = {3, {{TURN_FLIP, AXIS_X}, {TURN_FLIP, AXIS_Y}, {TURN_FLIP, AXIS_Z}}},
};

/* Runs of the palette's colours that go together. */
static const int schemes[][BAND_COUNT] = {
    {4, 5, 6, 7, 8, 9},      {13, 6, 5, 4, 18, 24},    {15, 8, 9, 16, 10, 23},
    {13, 26, 7, 27, 22, 21}, {12, 11, 25, 10, 24, 23}, {11, 12, 13, 14, 15, 16},
    {6, 5, 25, 10, 9, 8},    {14, 27, 8, 9, 10, 25},
};

/* The types that need no thought about their neighbours. */
static const BrickType accents[] = {
    BRICK_TOUGH, BRICK_ARMOURED, BRICK_GLASS, BRICK_BLINKING, BRICK_FALLING,
};
static const BrickType rarities[] = {BRICK_EXPLOSIVE, BRICK_BOUNCY, BRICK_UNBREAKABLE};

#define ANY_OF(random, table) (table)[random_below(random, G_N_ELEMENTS(table))]

/* Puts the content in the spot, and wherever the symmetry takes that. */
static void set_symmetric(Room *room, Symmetry symmetry, Spot spot, Content content)
{
    const Room before = *room;
    room_set_content(room, spot, content);
    if (!room_differs_at(room, &before, spot))
        return;
    for (int index = 0; index < symmetries[symmetry].count; index++) {
        const Spot image =
            turn_spot(symmetries[symmetry].turns[index], cell_box_whole_room(), spot);
        set_symmetric(room, symmetry, image, content);
    }
}

/* 0 for the middle two of six, and 2 for the outer ones. */
static int from_middle(int coordinate)
{
    return abs(2 * coordinate - (ROOM_SIDE - 1)) / 2;
}

/* A weight for each layer along each axis, and for each ring at each level. */
typedef struct {
    int layers[AXIS_COUNT][ROOM_SIDE];
    int rings[ROOM_SIDE][ROOM_SIDE / 2];
} Field;

static Field random_field(Random *random)
{
    enum { LAYER_WEIGHT = 600, RING_WEIGHT = 1000 };
    Field field;
    for (int layer = 0; layer < ROOM_SIDE; layer++) {
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            field.layers[axis][layer] = random_below(random, LAYER_WEIGHT);
        for (int ring = 0; ring < ROOM_SIDE / 2; ring++)
            field.rings[layer][ring] = random_below(random, RING_WEIGHT);
    }
    return field;
}

static Cell highest_free_cell(const Field *field, const Room *room)
{
    Cell best = cell_make(0, 0, 0);
    int highest = -1;
    for (int index = 0; index < ROOM_CELLS; index++) {
        const Cell cell = cell_from_index(index);
        int height = field->rings[cell.y][MAX(from_middle(cell.x), from_middle(cell.z))];
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            height += field->layers[axis][cell.along[axis]];
        if (brick_is_empty(room->bricks[index]) && height > highest) {
            highest = height;
            best = cell;
        }
    }
    return best;
}

static void lay_bricks(Room *room, Recipe recipe, Random *random)
{
    enum { BRICKS_PER_RARITY = 12 };
    const Field field = random_field(random);
    const int *colours = ANY_OF(random, schemes);
    const bool is_in_shells = recipe.symmetry == SYMMETRY_ALL || random_below(random, 3) == 0;
    const BrickType accent = ANY_OF(random, accents);
    const BrickType rarity = ANY_OF(random, rarities);
    const int accent_band = random_below(random, BAND_COUNT);

    for (CellSet laid = {0}; cell_set_count(&laid) * 100 < recipe.density * ROOM_CELLS;) {
        const Cell cell = highest_free_cell(&field, room);
        const int shell = from_middle(cell.x) + from_middle(cell.y) + from_middle(cell.z);
        const int band = is_in_shells ? MIN(shell, BAND_COUNT - 1) : cell.y;
        BrickType type = band == accent_band ? accent : BRICK_PLAIN;
        if (random_below(random, BRICKS_PER_RARITY) == 0)
            type = rarity;
        const Content brick = {.brick = brick_make(type, colours[band], false)};
        set_symmetric(room, recipe.symmetry, (Spot){cell, WALL_NONE}, brick);
        laid = room_occupied_cells(room);
    }
    room->title_colour = ramp_index(colours[0], RAMP_SHADES - 2);
}

/* Never in the floor or the ceiling, so that a ball that is left alone stays in. */
static void open_holes(Room *room, Symmetry symmetry, Random *random)
{
    static const Wall sides[] = {WALL_LEFT, WALL_RIGHT, WALL_NEAR, WALL_FAR};
    const int count = MAX(1, HOLES_MAX - symmetries[symmetry].count);
    for (int hole = 0; hole < count; hole++) {
        const Grid wall = {ANY_OF(random, sides)};
        const int square = random_below(random, ROOM_SIDE * ROOM_SIDE);
        set_symmetric(room, symmetry, grid_spot(wall, square / ROOM_SIDE, square % ROOM_SIDE),
                      (Content){.hole = true});
    }
}

/* As high as there is space. */
static void place_start(Room *room)
{
    room->start.y = ROOM_SIDE;
    for (int index = 0; index < ROOM_CELLS; index++) {
        if (brick_is_empty(room->bricks[index]) && cell_from_index(index).y < room->start.y)
            room->start = cell_from_index(index);
    }
}

RoomAsset *generate_room(Recipe recipe, int number, GCancellable *cancellable)
{
    Random seeder = {(uint64_t)recipe.seed << 32 | (uint32_t)number};
    Random random = {random_next(&seeder)};
    while (!g_cancellable_is_cancelled(cancellable)) {
        Room room = room_empty();
        lay_bricks(&room, recipe, &random);
        open_holes(&room, recipe.symmetry, &random);
        place_start(&room);

        RoomAsset *asset = room_asset_new(&room);
        g_autoptr(Verdict) verdict =
            verdict_reach(asset, (Budget){.steps = SEARCH_STEPS, .cancellable = cancellable});
        if (verdict->kind == VERDICT_WON) {
            /* Not translated: the game could not show it in every language. */
            g_autofree char *title = g_strdup_printf("Seed %u/%d", recipe.seed, number + 1);
            asset_set_name(&asset->asset, title);
            room_keep_replay(asset, verdict->replay);
            return asset;
        }
        asset_unref(&asset->asset);
    }
    return NULL;
}
