/* The picture is enlarged here, straight to the screen's pixels: cairo's scaling is several times
 * slower, and most rows are copies of the one above. */
#include "editor/canvas/canvas_paint.h"

#include "editor/widgets/paint.h"
#include "engine/sprite/attributes.h"

#include <math.h>

#include "project/pixel/rect.h"
#include "project/pixel/reshape.h"

enum { CHEQUER_SIDE = 8, LEAST_ZOOM_FOR_GRID = 6, LEAST_CELL_FOR_GRID = 8 };
static const uint32_t chequers[] = {0xFFB8B8BC, 0xFFA4A4AA};

/* What a row or a column of the screen shows: a pixel, and perhaps a line along its near edge. */
typedef enum { RULE_NONE, RULE_PIXEL, RULE_CELL } Rule;
typedef struct {
    int pixel;
    Rule rule;
} Strip;

/* Takes `share` 256ths of `over`. */
static uint32_t blend(uint32_t under, uint32_t over, uint32_t share)
{
    const uint32_t outer = (under & 0xFF00FF) * (256 - share) + (over & 0xFF00FF) * share;
    const uint32_t green = (under & 0x00FF00) * (256 - share) + (over & 0x00FF00) * share;
    return 0xFF000000 | ((outer & 0xFF00FF00) | (green & 0x00FF0000)) >> 8;
}

static uint32_t ruled(uint32_t word, Rule rule)
{
    return rule == RULE_CELL ? blend(word, 0x1C71D8, 170) : blend(word, 0x606060, 56);
}

static Strip *find_strips(const CanvasScene *scene, double zoom, int density, int first, int count)
{
    Strip *strips = g_new(Strip, (size_t)count);
    const bool has_pixel_rules = scene->pixel_grid && zoom >= LEAST_ZOOM_FOR_GRID;
    const bool has_cell_rules = scene->cell_grid * zoom >= LEAST_CELL_FOR_GRID;
    for (int index = 0; index < count; index++) {
        const int pixel = (int)((first + index) / (zoom * density));
        const bool is_edge = pixel > 0 && pixel != (int)((first + index - 1) / (zoom * density));
        strips[index] = (Strip){pixel, is_edge && has_pixel_rules ? RULE_PIXEL : RULE_NONE};
        if (is_edge && has_cell_rules && pixel % scene->cell_grid == 0)
            strips[index].rule = RULE_CELL;
    }
    return strips;
}

typedef struct {
    const CanvasScene *scene;
    uint32_t words[PALETTE_SIZE];
    int chequer_side;
    const Strip *columns;
    int width;
} Painter;

/* The index through which ghosts show. An opaque picture is taken to stand on the one in its
 * corner. */
static int ground_of(const Rendering *picture)
{
    return picture->transparent == NO_TRANSPARENT_INDEX ? picture->surface.pixels[0]
                                                        : picture->transparent;
}

static uint32_t haunt(const Ghost *ghost, Point pixel, uint32_t word)
{
    const Surface *surface = &ghost->picture->surface;
    const Point at = {pixel.x - ghost->at.x, pixel.y - ghost->at.y};
    if (!rect_contains((Rect){0, 0, surface->width, surface->height}, at))
        return word;
    const uint8_t index = surface_row(surface, at.y)[at.x];
    const uint32_t own = rgb_word(ghost->picture->palette.colours[index]);
    if (index == ground_of(ghost->picture))
        return word;
    return blend(word, blend(own, rgb_word(ghost->tint), 128), 100);
}

static uint32_t ground_at(const Painter *painter, Point pixel, uint8_t index)
{
    const CanvasScene *scene = painter->scene;
    const int side = painter->chequer_side;
    uint32_t word = index == scene->picture->transparent
                        ? chequers[(pixel.x / side + pixel.y / side) % 2]
                        : painter->words[index];
    for (const Ghost *ghost = scene->ghosts; ghost < scene->ghosts + GHOST_COUNT; ghost++)
        word = ghost->picture ? haunt(ghost, pixel, word) : word;
    return word;
}

static void paint_row(const Painter *painter, Strip row, uint32_t *out)
{
    const CanvasScene *scene = painter->scene;
    const uint8_t *pixels = surface_row(&scene->picture->surface, row.pixel);
    const int ground = ground_of(scene->picture);
    uint32_t word = 0;
    for (int x = 0, last = -1; x < painter->width; x++) {
        const Strip column = painter->columns[x];
        if (column.pixel != last) {
            const uint8_t index = pixels[last = column.pixel];
            word = index == ground ? ground_at(painter, (Point){column.pixel, row.pixel}, index)
                                   : painter->words[index];
        }
        out[x] = column.rule | row.rule ? ruled(word, MAX(column.rule, row.rule)) : word;
    }
}

void canvas_paint_scene(cairo_t *cr, const CanvasScene *scene, const Viewport *viewport,
                        int density)
{
    const Point corner = {viewport->origin.x * density, viewport->origin.y * density};
    const Rect whole = {corner.x, corner.y,
                        (int)ceil(scene->picture->surface.width * viewport->zoom * density),
                        (int)ceil(scene->picture->surface.height * viewport->zoom * density)};
    const Rect area = rect_intersect(
        whole, (Rect){0, 0, viewport->canvas.x * density, viewport->canvas.y * density});
    if (rect_is_empty(area))
        return;
    g_autofree Strip *columns =
        find_strips(scene, viewport->zoom, density, area.x - corner.x, area.width);
    g_autofree Strip *rows =
        find_strips(scene, viewport->zoom, density, area.y - corner.y, area.height);
    Painter painter = {scene, .chequer_side = (int)(CHEQUER_SIDE / fmin(viewport->zoom, 1)),
                       .columns = columns, .width = area.width};
    for (int index = 0; index < PALETTE_SIZE; index++)
        painter.words[index] = rgb_word(scene->picture->palette.colours[index]);

    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, area.width, area.height);
    uint32_t *out = (void *)cairo_image_surface_get_data(image);
    for (int y = 0; out && y < area.height; y++, out += area.width) {
        if (y > 0 && rows[y].pixel == rows[y - 1].pixel && rows[y].rule == rows[y - 1].rule)
            memcpy(out, out - area.width, (size_t)area.width * sizeof *out);
        else
            paint_row(&painter, rows[y], out);
    }
    cairo_surface_mark_dirty(image);
    cairo_surface_set_device_scale(image, density, density);
    cairo_set_source_surface(cr, image, (double)area.x / density, (double)area.y / density);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

typedef struct {
    cairo_t *cr;
    const Plane *marks;
    Vec2 corner;
    double side;
} Tracer;

static bool is_marked(const Plane *marks, Point at)
{
    return plane_contains(marks, at) && plane_at(marks, at);
}

/* Joins up the edges along one line of the grid, which starts at `at` and goes by `step`. */
static void trace_line(const Tracer *tracer, Point at, Point step, int length)
{
    bool is_drawing = false;
    for (int done = 0; done <= length; done++, at = (Point){at.x + step.x, at.y + step.y}) {
        const Point beside = {at.x - step.y, at.y - step.x};
        const bool is_edge =
            done < length && is_marked(tracer->marks, at) != is_marked(tracer->marks, beside);
        if (is_edge == is_drawing)
            continue;
        (is_edge ? cairo_move_to
                 : cairo_line_to)(tracer->cr, floor(tracer->corner.x + at.x * tracer->side) + 0.5,
                                  floor(tracer->corner.y + at.y * tracer->side) + 0.5);
        is_drawing = is_edge;
    }
}

void canvas_trace_marks(cairo_t *cr, const Viewport *viewport, const Plane *marks, Point at,
                        int side)
{
    const Tracer tracer = {cr, marks, viewport_place_of(viewport, at), side * viewport->zoom};
    const Rect seen = viewport_visible(viewport);
    const Rect area = rect_intersect(plane_extent(marks, 0),
                                     (Rect){(seen.x - at.x) / side - 1, (seen.y - at.y) / side - 1,
                                            seen.width / side + 3, seen.height / side + 3});
    for (int y = area.y; y <= area.y + area.height; y++)
        trace_line(&tracer, (Point){area.x, y}, (Point){1, 0}, area.width);
    for (int x = area.x; x <= area.x + area.width; x++)
        trace_line(&tracer, (Point){x, area.y}, (Point){0, 1}, area.height);
}

void canvas_paint_clashes(cairo_t *cr, const Viewport *viewport, const Plane *clashes)
{
    canvas_trace_marks(cr, viewport, clashes, (Point){0}, ZX_CELL);
    paint_outline(cr, &(GdkRGBA){1, 0.25F, 0.2F, 1}, 1);
}
