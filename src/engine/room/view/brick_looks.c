#include "engine/room/view/brick_looks.h"

#include "engine/room/rules.h"

/* Shapes are measured in twelfths, which are whole pixels in the editor's smallest slices. */
/* clang-format off */
#define AT(x, y) {(x) / 12.0, (y) / 12.0}
#define BOX(left, top, right, bottom) \
    {{AT(left, top), AT(right, top), AT(right, bottom), AT(left, bottom)}}
#define TRIANGLE(x1, y1, x2, y2, x3, y3) {{AT(x1, y1), AT(x2, y2), AT(x3, y3), AT(x3, y3)}}
#define DIAMOND(x, y, across, down) \
    {{AT(x, (y) - (down)), AT((x) + (across), y), AT(x, (y) + (down)), AT((x) - (across), y)}}

/* An octagon takes three decals. */
#define CAP(x, y, r, up) \
    {{AT((x) - (r), (y) + 0.4 * (up)), AT((x) - 0.4 * (r), (y) + (up)), \
      AT((x) + 0.4 * (r), (y) + (up)), AT((x) + (r), (y) + 0.4 * (up))}}
#define DISC(paint, lighter, x, y, r) \
    {paint, lighter, CAP(x, y, r, -(r))}, \
    {paint, lighter, CAP(x, y, r, r)}, \
    {paint, lighter, BOX((x) - (r), (y) - 0.4 * (r), (x) + (r), (y) + 0.4 * (r))}

#define DARK_PANEL {PAINT_OWN, -5, BOX(1.6, 1.6, 10.4, 10.4)}
#define BAND(top) {PAINT_BLACK, 0, BOX(0.4, top, 11.6, (top) + 3)}, \
                  {PAINT_STEEL, 3, BOX(0.4, top, 11.6, (top) + 2)}

static const Decal none[] = {{PAINT_NONE}};

/* A steel band for each extra hit. */
static const Decal one_band[] = {BAND(4.6), {PAINT_NONE}};
static const Decal two_bands[] = {BAND(2), BAND(7), {PAINT_NONE}};

static const Decal glints[] = {
    {PAINT_WHITE, 7, {{AT(6, 2), AT(8, 2), AT(2, 8), AT(2, 6)}}},
    {PAINT_WHITE, 7, {{AT(10, 6), AT(10, 7.2), AT(7.2, 10), AT(6, 10)}}},
    {PAINT_NONE},
};

static const Decal burst[] = {
    {PAINT_BLACK, 0, BOX(1.6, 1.6, 10.4, 10.4)},
    {PAINT_RED, 2, {{AT(2, 2), AT(8, 4), AT(10, 10), AT(4, 8)}}},
    {PAINT_RED, 2, {{AT(10, 2), AT(8, 8), AT(2, 10), AT(4, 4)}}},
    {PAINT_GOLD, 2, DIAMOND(6, 6, 5, 1.8)},
    {PAINT_GOLD, 2, DIAMOND(6, 6, 1.8, 5)},
    {PAINT_WHITE, 7, DIAMOND(6, 6, 1.4, 1.4)},
    {PAINT_NONE},
};

static const Decal chequer[] = {
    {PAINT_BLACK, 0, BOX(2, 2, 10, 10)},
    {PAINT_OWN, 4, BOX(2, 2, 6, 6)},
    {PAINT_OWN, 4, BOX(6, 6, 10, 10)},
    {PAINT_NONE},
};

static const Decal arrow_across[] = {
    DARK_PANEL,
    {PAINT_WHITE, 2, TRIANGLE(1.2, 6, 4.8, 2.6, 4.8, 9.4)},
    {PAINT_WHITE, 2, TRIANGLE(10.8, 6, 7.2, 2.6, 7.2, 9.4)},
    {PAINT_WHITE, 2, BOX(4, 5.1, 8, 6.9)},
    {PAINT_NONE},
};

static const Decal arrow_down[] = {
    DARK_PANEL,
    {PAINT_WHITE, 2, TRIANGLE(6, 1.2, 2.6, 4.8, 9.4, 4.8)},
    {PAINT_WHITE, 2, TRIANGLE(6, 10.8, 2.6, 7.2, 9.4, 7.2)},
    {PAINT_WHITE, 2, BOX(5.1, 4, 6.9, 8)},
    {PAINT_NONE},
};

static const Decal arrow_end[] = {DARK_PANEL, DISC(PAINT_WHITE, 2, 6, 6, 2.2), {PAINT_NONE}};

static const Decal weight[] = {
    {PAINT_BLACK, 0, {{AT(3.2, 4), AT(8.8, 4), AT(10.6, 10.4), AT(1.4, 10.4)}}},
    {PAINT_BLACK, 0, BOX(4.4, 1.4, 7.6, 4.2)},
    {PAINT_STEEL, 1, {{AT(4.1, 5), AT(7.9, 5), AT(9.2, 9.4), AT(2.8, 9.4)}}},
    {PAINT_STEEL, 1, BOX(5.3, 2.3, 6.7, 4)},
    {PAINT_NONE},
};

static const Decal spores[] = {
    {PAINT_OWN, -5, BOX(1, 1, 11, 11)},
    DISC(PAINT_OWN, 3, 4, 4, 2.2),
    DISC(PAINT_OWN, 2, 8.6, 3.4, 1.4),
    DISC(PAINT_OWN, 2, 3.4, 8.6, 1.4),
    DISC(PAINT_OWN, 3, 8, 8, 2.2),
    {PAINT_NONE},
};

/* A steel tub, with the brick showing at the top. */
static const Decal tub_side[] = {
    {PAINT_BLACK, 0, BOX(0.3, 3, 11.7, 5)},
    {PAINT_OWN, 0, BOX(0.3, 0.3, 11.7, 4)},
    {PAINT_OWN, 0, TRIANGLE(2.6, 3.8, 9.4, 3.8, 6, 9)},
    {PAINT_NONE},
};

static const Decal tub_top[] = {
    DISC(PAINT_OWN, -4, 6, 6, 4),
    DISC(PAINT_OWN, 1, 6, 6, 2.2),
    {PAINT_NONE},
};

static const Decal keyhole[] = {
    {PAINT_BLACK, 0, BOX(2.2, 1.4, 9.8, 10.6)},
    {PAINT_GOLD, 1, BOX(3, 2, 9, 10)},
    DISC(PAINT_BLACK, 0, 6, 5, 1.9),
    {PAINT_BLACK, 0, BOX(5.2, 5, 6.8, 9)},
    {PAINT_NONE},
};

static const Decal bumper[] = {
    DISC(PAINT_BLACK, 0, 6, 6, 5.2),
    DISC(PAINT_OWN, 1, 6, 6, 4.2),
    DISC(PAINT_WHITE, 2, 5, 4.8, 1.3),
    {PAINT_NONE},
};

static const Decal skull[] = {
    {PAINT_BLACK, 0, BOX(1, 1, 11, 11)},
    DISC(PAINT_WHITE, 2, 6, 5.2, 3.8),
    {PAINT_WHITE, 2, BOX(3.9, 8, 8.1, 10.4)},
    {PAINT_BLACK, 0, BOX(3.2, 4.2, 5.3, 6.8)},
    {PAINT_BLACK, 0, BOX(6.7, 4.2, 8.8, 6.8)},
    {PAINT_BLACK, 0, BOX(5.6, 8.6, 6.4, 10.5)},
    {PAINT_NONE},
};

/* A sunken panel of the brick's colour, behind two steel bars. */
static const Decal cross_brace[] = {
    {PAINT_STEEL, -6, BOX(1.9, 1.9, 10.1, 10.1)},
    {PAINT_OWN, -2, BOX(2.5, 2.5, 9.8, 9.8)},
    {PAINT_STEEL, 1, {{AT(2.4, 1.3), AT(10.7, 9.6), AT(9.6, 10.7), AT(1.3, 2.4)}}},
    {PAINT_STEEL, 1, {{AT(9.6, 1.3), AT(10.7, 2.4), AT(2.4, 10.7), AT(1.3, 9.6)}}},
    {PAINT_NONE},
};

#define BONUS_MARK(edge, inside, x, y, r) \
    {{edge, 0, DIAMOND(x, y, (r) + 1.2, (r) + 1.2)}, {inside, 1, DIAMOND(x, y, r, r)}, {PAINT_NONE}}

/* By whether it is good, and whether it has the face to itself. */
static const Decal bonus_marks[2][2][3] = {
    {BONUS_MARK(PAINT_WHITE, PAINT_BLACK, 8.6, 8.6, 2), BONUS_MARK(PAINT_WHITE, PAINT_BLACK, 6, 6, 2.7)},
    {BONUS_MARK(PAINT_BLACK, PAINT_WHITE, 8.6, 8.6, 2), BONUS_MARK(PAINT_BLACK, PAINT_WHITE, 6, 6, 2.7)},
};
/* clang-format on */

static const BrickLook looks[BRICK_TYPE_COUNT] = {
    [BRICK_PLAIN] = {PAINT_OWN, none},
    [BRICK_TOUGH] = {PAINT_OWN, one_band},
    [BRICK_ARMOURED] = {PAINT_OWN, two_bands},
    [BRICK_GLASS] = {PAINT_OWN, glints},
    [BRICK_EXPLOSIVE] = {PAINT_OWN, burst},
    [BRICK_BLINKING] = {PAINT_OWN, chequer},
    [BRICK_FALLING] = {PAINT_OWN, weight},
    [BRICK_MULTIPLYING] = {PAINT_OWN, spores},
    [BRICK_ONE_SIDED] = {PAINT_STEEL, tub_side},
    [BRICK_LOCKED] = {PAINT_OWN, keyhole},
    [BRICK_BOUNCY] = {PAINT_STEEL, bumper},
    [BRICK_SPIKED] = {PAINT_RED, skull},
    [BRICK_UNBREAKABLE] = {PAINT_STEEL, cross_brace},
};

/* The arrow lies along the brick's way on every face. stage_face() says how a face is turned. */
static const Decal *slider_arrow(Axis way, Axis face)
{
    if (way == face)
        return arrow_end;
    return way == (face == AXIS_X ? AXIS_Z : AXIS_X) ? arrow_across : arrow_down;
}

BrickLook brick_look(Brick brick, Wall face)
{
    const BrickType type = brick_type(brick);
    if (type >= BRICK_SLIDING_X && type <= BRICK_SLIDING_Z)
        return (BrickLook){PAINT_OWN,
                           slider_arrow((Axis)(type - BRICK_SLIDING_X), wall_axis(face))};
    if (type == BRICK_ONE_SIDED && wall_axis(face) == AXIS_Y)
        return face == WALL_TOP ? (BrickLook){PAINT_OWN, tub_top} : (BrickLook){PAINT_STEEL, none};
    if (type == BRICK_EXPLOSIVE && brick_is_marked(brick))
        return (BrickLook){PAINT_WHITE, none};
    return brick_is_faded(brick) ? (BrickLook){PAINT_NONE, none} : looks[type];
}

const Decal *brick_bonus_mark(Brick brick)
{
    if (!brick_leaves_bonus(brick) || brick_is_faded(brick))
        return none;
    const bool is_good = bonus_is_good(bonus_of_colour(brick_colour(brick)));
    return bonus_marks[is_good][brick_type(brick) == BRICK_PLAIN];
}
