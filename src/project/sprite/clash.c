#include "project/sprite/clash.h"

#include "project/palette/nearest.h"
#include "project/pixel/rect.h"

enum { WISH_COUNT = WISH_NOTHING, ZX_BLACK = 0, ZX_WHITE = 7 };

Plane *wishes_from_bits(const Plane *bits, const Plane *attributes)
{
    Plane *wishes = plane_copy(bits);
    Surface surface = plane_surface(wishes);
    attributes_apply(&surface, attributes ? attributes->pixels : NULL, false);
    const size_t size = plane_size(wishes);
    for (size_t at = 0; at < size; at++)
        wishes->pixels[at] |= bits->pixels[at] ? WISH_INK : WISH_PAPER;
    return wishes;
}

Palette wish_palette(void)
{
    Palette palette = zx_palette();
    for (int wish = ZX_COLOURS; wish < WISH_COUNT; wish++)
        palette.colours[wish] = palette.colours[wish & WISH_COLOUR];
    return palette;
}

typedef struct {
    int distances[ZX_COLOURS][ZX_COLOURS];
    bool fixed_roles;
} Fitting;

/* The wishes in one cell, and how many pixels have each. */
typedef struct {
    uint8_t wishes[WISH_COUNT];
    int kinds;
    int counts[WISH_COUNT];
} Tally;

static Tally tally_cell(const Plane *wishes, Rect cell)
{
    Tally tally = {0};
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        for (int x = cell.x; x < cell.x + cell.width; x++) {
            const uint8_t wish = plane_row(wishes, y)[x];
            if (wish < WISH_COUNT && tally.counts[wish]++ == 0)
                tally.wishes[tally.kinds++] = wish;
        }
    }
    return tally;
}

static bool becomes_ink(const Fitting *fitting, uint8_t wish, uint8_t attribute)
{
    const int role = wish & WISH_ROLE;
    const int *from_wish = fitting->distances[wish & WISH_COLOUR];
    const int nearer = from_wish[attribute_paper(attribute)] - from_wish[attribute_ink(attribute)];
    if (role == WISH_NOTHING || nearer == 0 || (role && fitting->fixed_roles))
        return role == WISH_INK;
    return nearer > 0;
}

/* Lower is better. Each count outweighs all that the ones after it can add up to. */
typedef struct {
    int64_t error, swapped, unlike;
} Score;

static int64_t score_total(Score score)
{
    return score.error << 16 | score.swapped << 8 | score.unlike;
}

static Score score_of(const Fitting *fitting, const Tally *tally, uint8_t attribute,
                      uint8_t earlier)
{
    const int differs = attribute ^ earlier;
    Score score = {.unlike = (differs & ATTRIBUTE_PAPER ? 4 : 0) +
                             (differs & ATTRIBUTE_INK ? 2 : 0) +
                             (differs & ATTRIBUTE_BRIGHT ? 1 : 0)};
    for (int kind = 0; kind < tally->kinds; kind++) {
        const uint8_t wish = tally->wishes[kind];
        const bool ink = becomes_ink(fitting, wish, attribute);
        const uint8_t colour = ink ? attribute_ink(attribute) : attribute_paper(attribute);
        score.error += tally->counts[wish] * fitting->distances[wish & WISH_COLOUR][colour];
        if ((wish & WISH_ROLE) == (ink ? WISH_PAPER : WISH_INK))
            score.swapped += tally->counts[wish];
    }
    return score;
}

static uint8_t best_attribute(const Fitting *fitting, const Tally *tally, uint8_t earlier)
{
    uint8_t best = earlier;
    int64_t least = score_total(score_of(fitting, tally, earlier, earlier));
    for (int colours = 0; colours < ATTRIBUTE_FLASH && least > 0; colours++) {
        const uint8_t attribute = (uint8_t)(colours | (earlier & ATTRIBUTE_FLASH));
        if (fitting->fixed_roles && (attribute ^ earlier) & ATTRIBUTE_PAPER)
            continue;
        const int64_t total = score_total(score_of(fitting, tally, attribute, earlier));
        if (total < least) {
            best = attribute;
            least = total;
        }
    }
    return best;
}

static void fit_cell(const Fitting *fitting, const Plane *wishes, Point cell, CellFit *fit)
{
    const Rect area = rect_intersect((Rect){cell.x * ZX_CELL, cell.y * ZX_CELL, ZX_CELL, ZX_CELL},
                                     plane_bounds(wishes));
    const Tally tally = tally_cell(wishes, area);
    const uint8_t attribute = best_attribute(fitting, &tally, plane_at(fit->attributes, cell));
    plane_edit_row(fit->attributes, cell.y)[cell.x] = attribute;
    plane_edit_row(fit->clashes, cell.y)[cell.x] =
        score_of(fitting, &tally, attribute, attribute).error > 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            plane_edit_row(fit->bits, y)[x] =
                becomes_ink(fitting, plane_row(wishes, y)[x], attribute);
    }
}

CellFit cells_fit(const Plane *wishes, const Plane *earlier, bool fixed_roles)
{
    const Palette palette = zx_palette();
    Fitting fitting = {.fixed_roles = fixed_roles};
    for (int a = 0; a < ZX_COLOURS; a++) {
        for (int b = 0; b < ZX_COLOURS; b++)
            fitting.distances[a][b] = rgb_distance(palette.colours[a], palette.colours[b]);
    }
    CellFit fit = {plane_new(wishes->width, wishes->height, 0), plane_copy(earlier),
                   plane_new(earlier->width, earlier->height, 0)};
    for (int y = 0; y < earlier->height; y++) {
        for (int x = 0; x < earlier->width; x++)
            fit_cell(&fitting, wishes, (Point){x, y}, &fit);
    }
    return fit;
}

void cell_fit_clear(CellFit *fit)
{
    plane_unref(fit->bits);
    plane_unref(fit->attributes);
    plane_unref(fit->clashes);
}

/* The commonest of the eight hues, or -1 if no pixel has any. */
static int take_commonest(size_t hues[ZX_BRIGHT])
{
    int commonest = 0;
    for (int hue = 1; hue < ZX_BRIGHT; hue++)
        commonest = hues[hue] > hues[commonest] ? hue : commonest;
    const bool any = hues[commonest] > 0;
    hues[commonest] = 0;
    return any ? commonest : -1;
}

uint8_t wishes_main_attribute(const Plane *wishes)
{
    size_t counts[PALETTE_SIZE] = {0};
    size_t hues[ZX_BRIGHT] = {0};
    plane_count(wishes, counts);
    for (int wish = 0; wish < WISH_COUNT; wish++)
        hues[wish % ZX_BRIGHT] += counts[wish];
    const int first = take_commonest(hues);
    const int second = take_commonest(hues);
    if (first < 0)
        return ATTRIBUTE_PLAIN;
    if (second >= 0)
        return attribute_make(second, first, false, false);
    /* A figure in one colour is drawn in ink. */
    return attribute_make(first, first == ZX_WHITE ? ZX_BLACK : ZX_WHITE, false, false);
}
