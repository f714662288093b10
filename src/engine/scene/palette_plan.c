#include "engine/scene/palette_plan.h"

#include <limits.h>

int palette_plan_first(const PalettePlan *plan, PaletteRange range)
{
    int first = 0;
    for (PaletteRange before = 0; before < range; before++)
        first += plan->sizes[before];
    return first;
}

typedef struct {
    int index;
    int distance;
} Match;

static Match match_in(const ScreenPalette *screen, PaletteRange range, Rgb colour, Match best)
{
    const int first = palette_plan_first(&screen->plan, range);
    for (int index = first; index < first + screen->filled[range] && best.distance > 0; index++) {
        const int distance = rgb_distance(screen->palette.colours[index], colour);
        if (distance < best.distance)
            best = (Match){index, distance};
    }
    return best;
}

static Match match(const ScreenPalette *screen, PaletteRange range, Rgb colour)
{
    const Match shared = match_in(screen, RANGE_INTERFACE, colour, (Match){0, INT_MAX});
    return match_in(screen, range, colour, shared);
}

uint8_t screen_palette_nearest(const ScreenPalette *screen, PaletteRange range, Rgb colour)
{
    return (uint8_t)match(screen, range, colour).index;
}

IndexTable screen_palette_lay(ScreenPalette *screen, PaletteRange range, const Colouring *colouring)
{
    IndexTable table = {0};
    for (int own = 0; own < PALETTE_SIZE; own++) {
        if (!colouring->used[own])
            continue;
        const Rgb colour = colouring->palette.colours[own];
        Match best = match(screen, range, colour);
        if (best.distance > 0 && screen->filled[range] < screen->plan.sizes[range]) {
            best.index = palette_plan_first(&screen->plan, range) + screen->filled[range]++;
            screen->palette.colours[best.index] = colour;
        }
        table.of[own] = (uint8_t)best.index;
    }
    return table;
}
