#include "engine/base/random.h"
#include "engine/scene/walker.h"
#include "project/scene/survey.h"
#include "sets.h"

enum { SIDE = 40, STEP_COST = 10000, NO_WAY = INT_MAX / 2 };

typedef struct {
    uint8_t cells[SIDE * SIDE];
    Ground ground;
} Field;

static const Point moves[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static bool fits(const Ground *ground, int x, int y)
{
    int floor = 0;
    for (int at = 0; at < ground->width * ground->height; at++)
        floor += cell_map_at(&ground->map, (Point){(x + at % ground->width) * 8,
                                                   (y + at / ground->width) * 8}) != 0;
    return floor == ground->width * ground->height;
}

/* Nothing like the engine's: from the start, over every place and heading, until nothing improves.
 * The cost is the steps times STEP_COST, plus the turns. */
static int best_cost(const Ground *ground, Point from, Point to)
{
    static int costs[SIDE][SIDE][4];
    static bool open[SIDE][SIDE];
    const int columns = ground->map.columns;
    for (int at = 0; at < columns * ground->map.rows * 4; at++) {
        const Point place = {at / 4 % columns, at / 4 / columns};
        open[place.y][place.x] = fits(ground, place.x, place.y);
        costs[place.y][place.x][at % 4] =
            open[place.y][place.x] && place.x == from.x && place.y == from.y ? 0 : NO_WAY;
    }
    for (bool improved = true; improved;) {
        improved = false;
        for (int at = 0; at < columns * ground->map.rows * 16; at++) {
            const Point place = {at / 16 % columns, at / 16 / columns};
            const int heading = at % 4;
            const int before = at / 4 % 4;
            const Point next = {place.x + moves[heading].x, place.y + moves[heading].y};
            const int cost = costs[place.y][place.x][before] + STEP_COST + (heading != before);
            if (cell_map_has(&ground->map, next) && open[next.y][next.x] &&
                cost < costs[next.y][next.x][heading]) {
                costs[next.y][next.x][heading] = cost;
                improved = true;
            }
        }
    }
    const int *end = costs[to.y][to.x];
    return MIN(MIN(end[0], end[1]), MIN(end[2], end[3]));
}

/* Follows a command string, on which the footprint must fit all the way. */
static int cost_of(const Ground *ground, const char *commands, Point at, Point to)
{
    g_auto(GStrv) words = g_strsplit(commands, ",", -1);
    int cost = 0;
    char **word = words;
    for (; !g_str_equal(*word, "ff"); word += 2) {
        const Point move = moves[strcspn("LRUD", word[0])];
        cost += word > words;
        for (gint64 left = g_ascii_strtoll(word[1], NULL, 10); left > 0;
             left--, cost += STEP_COST) {
            at = (Point){at.x + move.x, at.y + move.y};
            g_assert_true(fits(ground, at.x, at.y));
        }
    }
    g_assert_null(word[1]);
    assert_point(at, to.x, to.y);
    return cost;
}

/* The same, for what the hero really does. */
static int cost_of_walking(const Ground *ground, Point from, Point to)
{
    Walker walker = {0};
    g_assert_true(walker_put(&walker, ground, from));
    walker_send(&walker, ground, to);
    int cost = 0;
    Point last_move = {0};
    while (walker.is_walking) {
        const Point before = walker.place;
        walker_tick(&walker, ground, 400);
        const Point move = {walker.place.x - before.x, walker.place.y - before.y};
        if (move.x == 0 && move.y == 0)
            continue;
        cost += STEP_COST + (cost > 0 && (move.x != last_move.x || move.y != last_move.y));
        last_move = move;
    }
    assert_point(walker.place, to.x, to.y);
    return cost;
}

static Point random_place(Random *random, const Ground *ground)
{
    Point place = {0};
    for (int tries = 0; tries == 0 || (tries < 8 && !fits(ground, place.x, place.y)); tries++)
        place = (Point){random_below(random, ground->map.columns),
                        random_below(random, ground->map.rows)};
    return place;
}

static void test_random_maps(void)
{
    Random random = {5};
    int found = 0;
    int missing = 0;
    for (int round = 0; round < 1000; round++) {
        static Field field;
        const int columns = 8 + random_below(&random, 25);
        const int rows = 6 + random_below(&random, 15);
        const bool is_usual = round % 2;
        field.ground = (Ground){{field.cells, columns, rows, 8},
                                is_usual ? 4 : 1 + random_below(&random, 3),
                                is_usual ? 1 : 1 + random_below(&random, 2)};
        const Ground *ground = &field.ground;
        const int clutter = random_below(&random, 48 / (ground->width * ground->height));
        for (int at = 0; at < columns * rows; at++)
            field.cells[at] = random_below(&random, 100) >= clutter;

        const Point from = random_place(&random, ground);
        const Point to = random_place(&random, ground);
        Wave *wave = wave_spread(ground, to);
        g_autofree char *commands = way_commands(wave, from);
        wave_free(wave);
        const int best = best_cost(ground, from, to);
        g_assert_cmpint(commands ? cost_of(ground, commands, from, to) : NO_WAY, ==, best);
        if (commands)
            g_assert_cmpint(cost_of_walking(ground, from, to), ==, best);
        found += commands != NULL;
        missing += commands == NULL;
    }
    g_assert_cmpint(found, >, 500);
    g_assert_cmpint(missing, >, 50);
}

static void test_changes_on_the_way(void)
{
    static Field field;
    memset(field.cells, 1, sizeof field.cells);
    field.ground = (Ground){{field.cells, 20, 3, 8}, 2, 1};
    Walker walker = {0};
    walker_put(&walker, &field.ground, (Point){0, 0});
    walker_send(&walker, &field.ground, (Point){50, 0});
    assert_point(walker.goal, 18, 0);

    /* A new goal in the middle of a step makes no jump, and a new obstacle is walked round. */
    Point feet = walker_feet(&walker, &field.ground);
    for (int tick = 0; walker.is_walking; tick++) {
        if (tick == 11)
            walker_send(&walker, &field.ground, (Point){0, 2});
        if (tick == 21)
            walker_send(&walker, &field.ground, (Point){18, 2});
        if (tick == 60)
            field.cells[2 * 20 + 14] = 0;
        walker_tick(&walker, &field.ground, SCENE_TICKS_PER_SECOND);
        const Point now = walker_feet(&walker, &field.ground);
        g_assert_cmpint(abs(now.x - feet.x) + abs(now.y - feet.y), ==, 1);
        g_assert_true(ground_fits(&field.ground, walker.place));
        feet = now;
    }
    assert_point(walker.place, 18, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/way/random-maps", test_random_maps);
    g_test_add_func("/way/changes-on-the-way", test_changes_on_the_way);
    return g_test_run();
}
