#include "project/pixel/pen.h"

#include <math.h>

#include "project/pixel/flood.h"
#include "project/pixel/rect.h"
#include "project/pixel/reshape.h"

static Point point_at(const GArray *points, guint position)
{
    return g_array_index(points, Point, position);
}

static void cover_rect(Plane *cover, Rect area)
{
    Surface surface = plane_surface(cover);
    surface_fill(&surface, area, 1);
}

static bool touch_diagonally(Point a, Point b)
{
    return abs(a.x - b.x) == 1 && abs(a.y - b.y) == 1;
}

/* A pixel is a doubled corner if the ones before and after it touch without it. */
static void step_to(GArray *path, Point next, bool pixel_perfect)
{
    if (pixel_perfect && path->len >= 2 && touch_diagonally(point_at(path, path->len - 2), next) &&
        !touch_diagonally(point_at(path, path->len - 1), next))
        g_array_set_size(path, path->len - 1);
    g_array_append_val(path, next);
}

/* Runs come out even: a line twice as wide as it is high has two pixels in each row. */
static int along(int from, int to, int step, int steps)
{
    const int moved = (2 * step + 1) * (abs(to - from) + 1) / (2 * (steps + 1));
    const int distance = step == steps ? abs(to - from) : moved;
    return to < from ? from - distance : from + distance;
}

GArray *points_join(const GArray *points, bool pixel_perfect)
{
    GArray *path = g_array_new(false, false, sizeof(Point));
    g_array_append_vals(path, points->data, 1);
    for (guint position = 1; position < points->len; position++) {
        const Point from = point_at(points, position - 1);
        const Point to = point_at(points, position);
        const int steps = MAX(abs(to.x - from.x), abs(to.y - from.y));
        for (int step = 1; step <= steps; step++) {
            const Point next = {along(from.x, to.x, step, steps), along(from.y, to.y, step, steps)};
            step_to(path, next, pixel_perfect);
        }
    }
    return path;
}

/* How many pixels of row y lie to the left of the ellipse that fills a box of that size. */
static int ellipse_inset(int width, int height, int y)
{
    /* With radii a little short, the smallest circles lose their corners. */
    const double shortfall = 0.1;
    if (y < 0 || y >= height)
        return (width + 1) / 2;
    if (abs(2 * y + 1 - height) <= 1)
        return 0;
    const double rise = (y + 0.5 - height / 2.0) / (height / 2.0 - shortfall);
    const double reach = (width / 2.0 - shortfall) * sqrt(1 - rise * rise);
    return MIN((int)ceil(width / 2.0 - 0.5 - reach), (width - 1) / 2);
}

typedef struct {
    Plane *cover;
    int size;
    int insets[PEN_MAX_SIZE];
} Nib;

static Nib nib_make(const Pen *pen, Plane *cover)
{
    Nib nib = {cover, pen->size};
    for (int y = 0; y < nib.size && !pen->square; y++)
        nib.insets[y] = ellipse_inset(nib.size, nib.size, y);
    return nib;
}

/* Draws the nib along a row of pixels. */
static void sweep(const Nib *nib, Point from, int length)
{
    const Point corner = {from.x - nib->size / 2, from.y - nib->size / 2};
    for (int y = 0; y < nib->size; y++) {
        const int width = length - 1 + nib->size - 2 * nib->insets[y];
        cover_rect(nib->cover, (Rect){corner.x + nib->insets[y], corner.y + y, width, 1});
    }
}

Plane *pen_nib(const Pen *pen)
{
    const Nib nib = nib_make(pen, plane_new(pen->size, pen->size, 0));
    sweep(&nib, (Point){pen->size / 2, pen->size / 2}, 1);
    return nib.cover;
}

static void cover_path(const Nib *nib, const GArray *points, bool pixel_perfect)
{
    g_autoptr(GArray) path = points_join(points, pixel_perfect);
    for (guint position = 0; position < path->len; position++)
        sweep(nib, point_at(path, position), 1);
}

static void cover_line(const Nib *nib, Point from, Point to)
{
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(Point));
    g_array_append_vals(ends, (Point[]){from, to}, 2);
    cover_path(nib, ends, false);
}

static int box_inset(Rect box, int y, bool round)
{
    return round || y < 0 || y >= box.height ? ellipse_inset(box.width, box.height, y) : 0;
}

/* The edge of a row is as long as it takes to meet the edges of the rows above and below. */
static void cover_box(const Nib *nib, Rect box, bool round, bool filled)
{
    for (int y = 0; y < box.height; y++) {
        const int inset = box_inset(box, y, round);
        const int inner = MAX(box_inset(box, y - 1, round), box_inset(box, y + 1, round));
        const int length = filled ? box.width - 2 * inset : MAX(inner - inset, 1);
        sweep(nib, (Point){box.x + inset, box.y + y}, length);
        sweep(nib, (Point){box.x + box.width - inset - length, box.y + y}, length);
    }
}

/* Marks where each side crosses each row, and then runs along the rows, going in and out. */
static void cover_inside(Plane *cover, const GArray *corners)
{
    for (guint position = 0; position < corners->len; position++) {
        const Point a = point_at(corners, position);
        const Point b = point_at(corners, (position + 1) % corners->len);
        for (int y = MAX(MIN(a.y, b.y), 0); y < MIN(MAX(a.y, b.y), cover->height); y++) {
            const int x = (int)ceil(a.x + (double)(y - a.y) * (b.x - a.x) / (b.y - a.y));
            if (x < cover->width)
                plane_edit_row(cover, y)[MAX(x, 0)] ^= 1;
        }
    }
    for (int y = 0; y < cover->height; y++) {
        uint8_t *row = plane_edit_row(cover, y);
        for (int x = 1; x < cover->width; x++)
            row[x] ^= row[x - 1];
    }
}

static void cover_alike(Plane *cover, const Plane *under, Point at, bool joined)
{
    if (!plane_contains(under, at))
        return;
    if (joined) {
        plane_flood(under, at, cover);
        return;
    }
    const uint8_t value = plane_at(under, at);
    const size_t size = plane_size(cover);
    for (size_t index = 0; index < size; index++)
        cover->pixels[index] |= under->pixels[index] == value;
}

/* A mirrored fill starts from the mirrored points, and follows the outlines that it finds there. */
static void cover_fill(Plane *cover, const Pen *pen, const Plane *under, Point at, bool joined)
{
    const Point mirrored = {pen->mirror_across ? under->width - 1 - at.x : at.x,
                            pen->mirror_down ? under->height - 1 - at.y : at.y};
    cover_alike(cover, under, at, joined);
    if (point_equal(mirrored, at))
        return;
    cover_alike(cover, under, mirrored, joined);
    cover_alike(cover, under, (Point){at.x, mirrored.y}, joined);
    cover_alike(cover, under, (Point){mirrored.x, at.y}, joined);
}

static void mirror(Plane *cover, ReshapeKind flip)
{
    g_autoptr(Plane) flipped = plane_reshape(cover, (Reshape){flip}, 0);
    plane_paint(cover, flipped, 1);
}

bool dither_has(Dither dither, Point point)
{
    /* Four rows of four pixels, a hexadecimal digit to a row. */
    static const uint16_t patterns[DITHER_COUNT] = {0xFFFF, 0xFAFA, 0xA5A5, 0x0505,
                                                    0x0401, 0x0F0F, 0x5555, 0x1248};
    return patterns[dither] >> ((point.y & 3) * 4 + (point.x & 3)) & 1;
}

static void thin_out(Plane *cover, Dither dither)
{
    for (int y = 0; y < cover->height; y++) {
        uint8_t *row = plane_edit_row(cover, y);
        for (int x = 0; x < cover->width; x++)
            row[x] &= dither_has(dither, (Point){x, y});
    }
}

Plane *pen_cover(const Pen *pen, Figure figure, const GArray *points, const Plane *under)
{
    Plane *cover = plane_new(under->width, under->height, 0);
    const Nib nib = nib_make(pen, cover);
    const Point first = point_at(points, 0);
    const Point last = point_at(points, points->len - 1);
    switch (figure) {
    case FIGURE_FREE:
        cover_path(&nib, points, pen->pixel_perfect && pen->size == 1);
        break;
    case FIGURE_LINE:
        cover_line(&nib, first, last);
        break;
    case FIGURE_RECTANGLE:
    case FIGURE_ELLIPSE:
        cover_box(&nib, rect_between(first, last), figure == FIGURE_ELLIPSE, pen->filled);
        break;
    case FIGURE_POLYGON:
        cover_inside(cover, points);
        cover_path(&nib, points, false);
        cover_line(&nib, last, first);
        break;
    case FIGURE_FLOOD:
    case FIGURE_ALIKE:
        cover_fill(cover, pen, under, last, figure == FIGURE_FLOOD);
        break;
    }
    if (pen->mirror_across && figure < FIGURE_FLOOD)
        mirror(cover, RESHAPE_FLIP_ACROSS);
    if (pen->mirror_down && figure < FIGURE_FLOOD)
        mirror(cover, RESHAPE_FLIP_DOWN);
    if (pen->dither != DITHER_NONE)
        thin_out(cover, pen->dither);
    return cover;
}

void plane_paint(Plane *plane, const Plane *cover, uint8_t value)
{
    const size_t size = plane_size(plane);
    for (size_t at = 0; at < size; at++)
        plane->pixels[at] = cover->pixels[at] ? value : plane->pixels[at];
}
