#include "engine/room/view/canvas.h"

#include <string.h>

/* One facet being painted, span by span. */
typedef struct {
    const Canvas *canvas;
    const Facet *facet;
    bool meets_ball;
} Stroke;

/* Sets the first pixel, and every other one after it. */
static void stipple(uint8_t *pixels, int count, uint8_t index)
{
    static const union {
        uint8_t bytes[sizeof(uint64_t)];
        uint64_t word;
    } even = {{1, 0, 1, 0, 1, 0, 1, 0}};

    int x = 0;
    for (uint64_t word; x + (int)sizeof word <= count; x += (int)sizeof word) {
        memcpy(&word, pixels + x, sizeof word);
        word = (word & ~(even.word * UINT8_MAX)) | even.word * index;
        memcpy(pixels + x, &word, sizeof word);
    }
    for (; x < count; x += 2)
        pixels[x] = index;
}

/* What is see-through gets only the black squares of a chessboard. */
static void fill_span(const Stroke *stroke, Span span)
{
    if (span.left == span.right)
        return;
    uint8_t *pixels = surface_row(stroke->canvas->surface, span.y) + span.left;
    const int count = span.right - span.left;
    const int skip = (span.left + span.y) % 2;
    if (stroke->facet->see_through)
        stipple(pixels + skip, count - skip, stroke->facet->index);
    else
        memset(pixels, stroke->facet->index, (size_t)count);
}

static void paint_span(Span span, void *context)
{
    const Stroke *stroke = context;
    if (stroke->meets_ball) {
        const Span hidden = ball_hidden_part(&stroke->canvas->ball, &stroke->facet->plane, span);
        fill_span(stroke, (Span){span.y, span.left, hidden.left});
        span.left = hidden.right;
    }
    fill_span(stroke, span);
}

static void paint_facet(const Facet *facet, void *context)
{
    const Canvas *canvas = context;
    Stroke stroke = {canvas, facet, ball_may_hide(&canvas->ball, facet)};
    if (!stroke.meets_ball && !facet->see_through)
        raster_fill(canvas->surface, &facet->outline, facet->index);
    else
        raster_scan(canvas->surface, &facet->outline, paint_span, &stroke);
}

Painter canvas_painter(Canvas *canvas)
{
    return (Painter){paint_facet, canvas};
}
