#include "engine/scene/way.h"

#include <stdlib.h>

enum { EVERY_HEADING = (1 << HEADING_COUNT) - 1 };

/* Setting out by any heading but the best ones costs at least a turn more, which is no better than
 * turning on the spot. So one count and a set of headings say all about a place. */
typedef struct {
    int32_t steps;
    int32_t turns;
    uint8_t best; /* a bit for each Heading */
} Ripple;

struct Wave {
    CellMap map;
    bool has_goal;
    Ripple ripples[];
};

bool ground_fits(const Ground *ground, Point place)
{
    const CellMap *map = &ground->map;
    const Point last = {place.x + ground->width - 1, place.y + ground->height - 1};
    if (!cell_map_has(map, place) || !cell_map_has(map, last))
        return false;
    for (int y = place.y; y <= last.y; y++) {
        for (int x = place.x; x <= last.x; x++) {
            if (!map->cells[y * map->columns + x])
                return false;
        }
    }
    return true;
}

Point ground_feet(const Ground *ground, Point place)
{
    const Rect area =
        cell_map_area(&ground->map, (Rect){place.x, place.y, ground->width, ground->height});
    return (Point){area.x + area.width / 2, area.y + area.height - 1};
}

/* Rounds down, also left of the map and above it. */
static int cell_of(int pixel, int cell_size)
{
    return (pixel < 0 ? pixel - cell_size + 1 : pixel) / cell_size;
}

Point ground_place_at(const Ground *ground, Point pixel)
{
    const CellMap *map = &ground->map;
    const int size = map->cell_size;
    return (Point){cell_of(pixel.x - map->origin.x - (ground->width - 1) * size / 2, size),
                   cell_of(pixel.y - map->origin.y - (ground->height - 1) * size / 2, size)};
}

static int index_of(const Wave *wave, Point place)
{
    return place.y * wave->map.columns + place.x;
}

/* Offers the place one step before `next` the way through it. True if it had no way yet. */
static bool offer(Ripple *ripple, Heading heading, const Ripple *next)
{
    const uint8_t bit = (uint8_t)(1U << heading);
    const Ripple through = {next->steps + 1, next->turns + !(next->best & bit), bit};
    const bool is_new = ripple->steps == WAVE_CUT_OFF;
    if (is_new || (ripple->steps == through.steps && through.turns < ripple->turns))
        *ripple = through;
    else if (ripple->steps == through.steps && through.turns == ripple->turns)
        ripple->best |= bit;
    return is_new;
}

/* Breadth first, so every offer to a place is in before the place makes its own. */
static void spread_from(Wave *wave, Point goal, Point *queue)
{
    wave->ripples[index_of(wave, goal)] = (Ripple){.best = EVERY_HEADING};
    Point *end = queue;
    *end++ = goal;
    for (const Point *next = queue; next < end; next++) {
        for (Heading heading = 0; heading <= HEADING_DOWN; heading++) {
            const Point from = heading_move(heading, *next, -1);
            if (cell_map_has(&wave->map, from) &&
                offer(&wave->ripples[index_of(wave, from)], heading,
                      &wave->ripples[index_of(wave, *next)]))
                *end++ = from;
        }
    }
}

Wave *wave_spread(const Ground *ground, Point goal)
{
    const size_t count = (size_t)ground->map.columns * (size_t)ground->map.rows;
    Wave *wave = calloc(1, sizeof *wave + count * (sizeof(Ripple) + sizeof(Point)));
    if (!wave)
        return NULL;
    wave->map = ground->map;
    wave->has_goal = ground_fits(ground, goal);
    for (Point place = {0}; place.y < wave->map.rows; place.y++) {
        for (place.x = 0; place.x < wave->map.columns; place.x++)
            wave->ripples[index_of(wave, place)].steps =
                ground_fits(ground, place) ? WAVE_CUT_OFF : WAVE_BLOCKED;
    }
    if (wave->has_goal)
        spread_from(wave, goal, (Point *)(wave->ripples + count));
    return wave;
}

void wave_free(Wave *wave)
{
    free(wave);
}

int wave_steps(const Wave *wave, Point from)
{
    return wave && cell_map_has(&wave->map, from) ? wave->ripples[index_of(wave, from)].steps
                                                  : WAVE_BLOCKED;
}

static bool leads_on(const Wave *wave, Point from, Heading heading)
{
    return wave_steps(wave, from) > 0 && wave->ripples[index_of(wave, from)].best & 1U << heading;
}

Leg wave_leg(const Wave *wave, Point from)
{
    Leg leg = {HEADING_LEFT, 0};
    while (leg.heading < HEADING_DOWN && !leads_on(wave, from, leg.heading))
        leg.heading++;
    while (leads_on(wave, heading_move(leg.heading, from, leg.steps), leg.heading))
        leg.steps++;
    return leg;
}

bool wave_nearest(const Wave *wave, Point *place)
{
    if (!wave)
        return false;
    const Point wanted = *place;
    const int least_steps = wave->has_goal ? 0 : WAVE_CUT_OFF;
    int64_t least = INT64_MAX;
    for (Point at = {0}; at.y < wave->map.rows; at.y++) {
        for (at.x = 0; at.x < wave->map.columns; at.x++) {
            const int64_t across = (int64_t)at.x - wanted.x;
            const int64_t down = (int64_t)at.y - wanted.y;
            if (wave_steps(wave, at) >= least_steps && across * across + down * down < least) {
                least = across * across + down * down;
                *place = at;
            }
        }
    }
    return least < INT64_MAX;
}
