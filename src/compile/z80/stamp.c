#include "compile/z80/stamp.h"

#include <stdlib.h>

typedef enum { VERB_STORE, VERB_AND, VERB_OR, VERB_XOR } Verb;

/* With each constant, and then with a number, which takes a byte and three T-states more. */
static const char *const forms[][STAMP_CONSTANTS + 1] = {
    [VERB_STORE] = {"ld (hl),e", "ld (hl),d", "ld (hl),c", "ld (hl),N"},
    [VERB_AND] = {"and e", "and d", "and c", "and N"},
    [VERB_OR] = {"or e", "or d", "or c", "or N"},
    [VERB_XOR] = {"xor e", "xor d", "xor c", "xor N"},
};

/* Any value will do that differs from `value` only in the bits of `free`, which `value` lacks. */
typedef struct {
    Verb verb;
    uint8_t value, free;
} Action;

/* One way to make a change. */
typedef struct {
    int count;
    Action actions[2];
} Recipe;

enum { RECIPES_MAX = 3, VALUES = UINT8_MAX + 1 };

static bool is_one_bit(Change change)
{
    const int bits = change.set | change.clear;
    return bits && !(bits & (bits - 1));
}

static bool is_blank(Change change)
{
    return !change.set && !change.clear;
}

/* None for a change that needs no operand: of one bit, or of none. */
static int list_recipes(Change change, Recipe recipes[static RECIPES_MAX])
{
    const uint8_t set = change.set;
    const uint8_t clear = change.clear;
    const uint8_t keep = (uint8_t) ~(set | clear);
    if (is_blank(change) || is_one_bit(change))
        return 0;
    if (!keep || !clear || !set) {
        const Verb verb = !keep ? VERB_STORE : set ? VERB_OR : VERB_AND;
        recipes[0] = (Recipe){1, {{verb, verb == VERB_AND ? keep : set}}};
        return 1;
    }
    recipes[0] = (Recipe){2, {{VERB_AND, keep, set}, {VERB_OR, set}}};
    recipes[1] = (Recipe){2, {{VERB_OR, set, clear}, {VERB_AND, keep | set}}};
    recipes[2] = (Recipe){2, {{VERB_OR, set | clear}, {VERB_XOR, clear}}};
    return 3;
}

/* The position in `forms`. */
static int find_constant(const Stamp *stamp, Action action)
{
    for (int constant = 0; constant < stamp->constant_count; constant++) {
        if ((stamp->constants[constant] & ~action.free) == action.value)
            return constant;
    }
    return STAMP_CONSTANTS;
}

static int count_numbers(const Stamp *stamp, const Recipe *recipe)
{
    int numbers = 0;
    for (int action = 0; action < recipe->count; action++)
        numbers += find_constant(stamp, recipe->actions[action]) == STAMP_CONSTANTS;
    return numbers;
}

static const Recipe *cheapest(const Stamp *stamp, const Recipe *recipes, int count)
{
    const Recipe *best = recipes;
    for (const Recipe *recipe = recipes + 1; recipe < recipes + count; recipe++)
        best = count_numbers(stamp, recipe) < count_numbers(stamp, best) ? recipe : best;
    return best;
}

typedef struct {
    int votes[VALUES];
    const Change *last_voter[VALUES];
} Ballot;

/* A change votes, once, for each value that would save it a number. */
static void vote(Ballot *ballot, const Stamp *stamp, const Change *change)
{
    Recipe recipes[RECIPES_MAX];
    const int count = list_recipes(*change, recipes);
    const int fewest = count ? count_numbers(stamp, cheapest(stamp, recipes, count)) : 0;
    for (const Recipe *recipe = recipes; recipe < recipes + count; recipe++) {
        for (int index = 0; index < recipe->count; index++) {
            const Action action = recipe->actions[index];
            if (count_numbers(stamp, recipe) > fewest ||
                find_constant(stamp, action) != STAMP_CONSTANTS)
                continue;
            int bits = 0;
            do {
                ballot->votes[action.value | bits] +=
                    ballot->last_voter[action.value | bits] != change;
                ballot->last_voter[action.value | bits] = change;
                bits = (bits - action.free) & action.free; /* the next subset */
            } while (bits);
        }
    }
}

static void choose_constants(Stamp *stamp)
{
    /* The uses that pay for loading each: the second comes with the first, as a pair. */
    static const int worth[STAMP_CONSTANTS] = {3, 2, 3};
    while (stamp->constant_count < STAMP_CONSTANTS) {
        Ballot ballot = {0};
        for (int at = 0; at < stamp->rows * stamp->columns; at++)
            vote(&ballot, stamp, &stamp->changes[at]);
        int winner = 0;
        for (int value = 1; value < VALUES; value++)
            winner = ballot.votes[value] > ballot.votes[winner] ? value : winner;
        if (ballot.votes[winner] < worth[stamp->constant_count])
            return;
        stamp->constants[stamp->constant_count++] = (uint8_t)winner;
    }
}

static Change change_at(const Figure *figure, const uint8_t *data, int row, int column)
{
    const int columns = figure->columns;
    if (column < 0 || column >= columns)
        return (Change){0};
    const DataLayout layout = figure->method.layout;
    uint8_t mask = 0;
    uint8_t pixels = 0;
    if (layout == LAYOUT_PLAIN) {
        pixels = data[row * columns + column];
    } else if (layout == LAYOUT_MASKED) {
        mask = data[2 * (row * columns + column)];
        pixels = data[2 * (row * columns + column) + 1];
    } else {
        const uint8_t *pair = data + row / 2 * 3 * columns;
        mask = pair[2 * column];
        pixels = pair[row % 2 ? 2 * columns + column : 2 * column + 1];
    }
    return (Change){pixels, (uint8_t) ~(mask | pixels)};
}

Stamp *stamp_new(const Figure *figure, const FigureFrame *frame, int shift)
{
    const uint8_t *data = g_bytes_get_data(frame->data, NULL);
    const int columns = figure->columns + 1;
    Stamp *stamp = g_malloc(sizeof *stamp + (size_t)(columns * frame->rows) * sizeof(Change));
    *stamp = (Stamp){columns};
    for (int row = 0; row < frame->rows; row++) {
        for (int column = 0; column < columns; column++) {
            const Change left = change_at(figure, data, row, column - 1);
            const Change right = change_at(figure, data, row, column);
            const Change change = {(uint8_t)((left.set << 8 | right.set) >> shift),
                                   (uint8_t)((left.clear << 8 | right.clear) >> shift)};
            stamp->changes[row * columns + column] = change;
            stamp->rows = is_blank(change) ? stamp->rows : row + 1;
        }
    }
    choose_constants(stamp);
    return stamp;
}

void emit_stamp_constants(Z80 *code, const Stamp *stamp)
{
    const uint8_t *constants = stamp->constants;
    if (stamp->constant_count == 1)
        z80_op(code, "ld e,N", constants[0]);
    if (stamp->constant_count > 1)
        z80_op(code, "ld de,N", constants[1] << 8 | constants[0]);
    if (stamp->constant_count > 2)
        z80_op(code, "ld c,N", constants[2]);
}

static void emit_change(Z80 *code, const Stamp *stamp, Change change)
{
    Recipe recipes[RECIPES_MAX];
    const int count = list_recipes(change, recipes);
    if (count == 0) {
        char form[sizeof "set 7,(hl)"];
        g_snprintf(form, sizeof form, "%s %d,(hl)", change.set ? "set" : "res",
                   g_bit_nth_lsf(change.set | change.clear, -1));
        z80_op(code, form, 0);
        return;
    }
    const Recipe *recipe = cheapest(stamp, recipes, count);
    const bool reads = recipe->actions[0].verb != VERB_STORE;
    z80_repeat(code, "ld a,(hl)", reads);
    for (const Action *action = recipe->actions; action < recipe->actions + recipe->count; action++)
        z80_op(code, forms[action->verb][find_constant(stamp, *action)], action->value);
    z80_repeat(code, "ld (hl),a", reads);
}

static void emit_move(Z80 *code, int columns)
{
    if (abs(columns) < 4) {
        z80_repeat(code, columns > 0 ? "inc l" : "dec l", abs(columns));
        return;
    }
    z80_op(code, "ld a,l", 0);
    z80_op(code, columns > 0 ? "add a,N" : "sub N", abs(columns));
    z80_op(code, "ld l,a", 0);
}

int emit_stamp_row(Z80 *code, const Stamp *stamp, int row, int column)
{
    const Change *changes = &stamp->changes[row * stamp->columns];
    int first = 0;
    int last = stamp->columns - 1;
    while (first <= last && is_blank(changes[first]))
        first++;
    while (first <= last && is_blank(changes[last]))
        last--;

    /* From the nearer end, so that the rows zig-zag. */
    const bool goes_left = abs(column - last) < abs(column - first);
    for (int step = 0; step <= last - first; step++) {
        const int next = goes_left ? last - step : first + step;
        if (is_blank(changes[next]))
            continue;
        emit_move(code, next - column);
        emit_change(code, stamp, changes[next]);
        column = next;
    }
    return column;
}
