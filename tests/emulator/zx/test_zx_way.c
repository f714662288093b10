/* The Z80 way-finder, in libz80ex, against a plain breadth-first search. */
#include "compile/z80/way.h"
#include "machine.h"
#include "project/pixel/plane.h"
#include "project/pixel/rect.h"
#include "scratch.h"

enum { MAP = 0x90F7, CELLS = WAY_COLUMNS * WAY_ROWS, NO_WAY = -1, CYCLES_GOAL = 150000 };

static const char letters[] = "LRUD";
static const Point moves[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

typedef struct {
    Machine *machine;
    int footprint;
    uint8_t *map; /* in the machine */
} Finder;

static Finder finder_new(int footprint)
{
    g_autoptr(Z80) code = z80_new("room");
    emit_way_finder(code, footprint);
    scratch_write_text("way.asm", z80_source(code));
    Machine *machine = machine_new();
    g_autoptr(GBytes) assembled = machine_assemble(machine, "way.asm");
    g_autoptr(GBytes) linked = z80_link(code, MACHINE_ORIGIN);
    g_assert_true(g_bytes_equal(assembled, linked));
    return (Finder){machine, footprint, machine_byte(machine, MAP)};
}

static void finder_clear(Finder *finder)
{
    machine_free(finder->machine);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Finder, finder_clear)

static int cell_of(Point place)
{
    return place.y * WAY_COLUMNS + place.x;
}

static bool fits(Finder finder, Point place)
{
    if (!rect_contains((Rect){0, 0, WAY_COLUMNS - finder.footprint + 1, WAY_ROWS}, place))
        return false;
    for (int x = 0; x < finder.footprint; x++) {
        if (finder.map[cell_of(place) + x] != WAY_FLOOR)
            return false;
    }
    return true;
}

static int distance(Finder finder, Point from, Point to)
{
    int steps[CELLS] = {0}; /* one more than the distance */
    Point queue[CELLS] = {from};
    if (!fits(finder, from) || !fits(finder, to))
        return NO_WAY;
    steps[cell_of(from)] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (size_t side = 0; side < G_N_ELEMENTS(moves); side++) {
            const Point next = {queue[head].x + moves[side].x, queue[head].y + moves[side].y};
            if (fits(finder, next) && !steps[cell_of(next)]) {
                steps[cell_of(next)] = steps[cell_of(queue[head])] + 1;
                queue[tail++] = next;
            }
        }
    }
    return steps[cell_of(to)] - 1;
}

typedef struct {
    int length, commands, cycles;
} Way;

static Way assert_shortest(Finder finder, Point from, Point to)
{
    Registers registers = {.hl = MAP, .bc = from.x << 8 | from.y, .de = to.x << 8 | to.y};
    Way way = {.cycles = machine_call(finder.machine, "room_find_way", &registers)};
    Point place = from;
    for (const uint8_t *command = machine_byte(finder.machine, registers.hl); *command != WAY_END;
         command += 2) {
        const char *letter = memchr(letters, command[0], G_N_ELEMENTS(moves));
        g_assert_nonnull(letter);
        g_assert_cmpint(command[1], >, 0);
        for (int step = 0; step < command[1]; step++, way.length++) {
            place =
                (Point){place.x + moves[letter - letters].x, place.y + moves[letter - letters].y};
            g_assert_true(fits(finder, place));
        }
        way.commands++;
    }
    g_assert_true(registers.carry ? way.commands == 0 : point_equal(place, to));
    way.length = registers.carry ? NO_WAY : way.length;
    g_assert_cmpint(way.length, ==, distance(finder, from, to));
    return way;
}

static Point random_place(int columns)
{
    return (Point){g_test_rand_int_range(0, columns), g_test_rand_int_range(0, WAY_ROWS)};
}

static void test_random_maps(void)
{
    static const int footprints[] = {1, 2, 4, 9, WAY_COLUMNS};
    for (size_t row = 0; row < G_N_ELEMENTS(footprints); row++) {
        g_auto(Finder) finder = finder_new(footprints[row]);
        int found = 0;
        for (int round = 0; round < 200; round++) {
            const double obstacles = round / 500.0 / finder.footprint;
            for (int cell = 0; cell < CELLS; cell++)
                finder.map[cell] = g_test_rand_double() < obstacles
                                       ? (uint8_t)g_test_rand_int_range(0, WAY_FLOOR)
                                       : WAY_FLOOR;
            const int columns = WAY_COLUMNS - finder.footprint + 1;
            const Way way = assert_shortest(finder, random_place(columns), random_place(columns));
            g_assert_cmpint(way.cycles, <, CYCLES_GOAL);
            found += way.length != NO_WAY;
        }
        g_assert_cmpint(found, >, 20);
        g_assert_cmpint(found, <, 190);
    }
}

static void test_open_map(void)
{
    g_auto(Finder) finder = finder_new(4);
    memset(finder.map, WAY_FLOOR, CELLS);
    g_assert_cmpint(assert_shortest(finder, (Point){28, 19}, (Point){0, 0}).commands, ==, 2);
    g_assert_cmpint(assert_shortest(finder, (Point){5, 5}, (Point){5, 5}).length, ==, 0);
    g_assert_cmpint(assert_shortest(finder, (Point){5, 5}, (Point){29, 5}).length, ==, NO_WAY);
    g_assert_cmpint(assert_shortest(finder, (Point){5, 20}, (Point){5, 5}).length, ==, NO_WAY);
    g_assert_cmpint(assert_shortest(finder, (Point){5, 5}, (Point){255, 0}).length, ==, NO_WAY);
}

static void assert_in_time(Finder finder, const char *what, Point from, Point to)
{
    const Way way = assert_shortest(finder, from, to);
    g_test_message("footprint %d, %s: %d steps, %d T-states", finder.footprint, what, way.length,
                   way.cycles);
    g_assert_cmpint(way.cycles, <, CYCLES_GOAL);
}

static void test_worst_cases(void)
{
    for (int footprint = 4; footprint > 0; footprint -= 3) {
        g_auto(Finder) finder = finder_new(footprint);
        const Point near = {0, 0};
        const Point far = {WAY_COLUMNS - footprint, WAY_ROWS - 1};
        memset(finder.map, WAY_FLOOR, CELLS);
        assert_in_time(finder, "corner to corner", near, far);

        finder.map[footprint] = finder.map[WAY_COLUMNS] = 0;
        assert_in_time(finder, "a sealed goal", far, near);
        assert_in_time(finder, "a sealed start", near, far);

        memset(finder.map, WAY_FLOOR, CELLS);
        for (int y = 1; y < WAY_ROWS; y += 2)
            memset(finder.map + y * WAY_COLUMNS + (y % 4 == 1 ? 0 : footprint), 0,
                   (size_t)(WAY_COLUMNS - footprint));
        assert_in_time(finder, "a serpentine", near, (Point){0, WAY_ROWS - 1});
    }
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/zx/way/random-maps", test_random_maps);
    scratch_add_test("/zx/way/open-map", test_open_map);
    scratch_add_test("/zx/way/worst-cases", test_worst_cases);
    return scratch_run();
}
