#include "engine/gfx/raster.h"

#include <string.h>
#if SIMD_X86
#include <immintrin.h>
#endif

enum { FRACTION_BITS = 32, MAX_BANDS = QUAD_CORNERS - 1 };

/* Keeps fixed-point numbers from overflowing. It is a thousand screens away. */
#define FARTHEST 0x1p24

/* Where a side crosses a row, and how far that moves with each row, in fixed point. */
typedef struct {
    int64_t x, step;
} Edge;

/* The rows from one corner down to the next. */
typedef struct {
    int top, bottom;
    Edge left, right;
} Band;

/* The side at `row`. It is stepped there from its own first row, so that it depends on nothing but
 * its two corners. */
static Edge edge_at(Vec2 upper, Vec2 lower, int first_row, int row)
{
    const double one = (double)(INT64_C(1) << FRACTION_BITS);
    const double slope = (lower.x - upper.x) / (lower.y - upper.y);
    const double x = upper.x + slope * (first_row + 0.5 - upper.y);
    /* A side flatter than this crosses only one row. */
    const int64_t step = fabs(slope) <= 2 * FARTHEST ? (int64_t)(slope * one) : 0;
    return (Edge){(int64_t)((x + 0.5) * one) - 1 + step * (row - first_row), step};
}

static bool is_clockwise(const Vec2 *corners)
{
    return (corners[2].x - corners[0].x) * (corners[3].y - corners[1].y) >
           (corners[2].y - corners[0].y) * (corners[3].x - corners[1].x);
}

static int split_into_bands(const Surface *surface, const Quad *quad, Band bands[MAX_BANDS])
{
    const Vec2 *corners = quad->corners;
    int rows[QUAD_CORNERS];
    unsigned highest = 0;
    int bottom = 0;
    int beside = 0;
    for (unsigned i = 0; i < QUAD_CORNERS; i++) {
        if (!(fabs(corners[i].x) + fabs(corners[i].y) < FARTHEST))
            return 0;
        rows[i] = raster_pixel_from(corners[i].y, surface->height);
        highest = corners[i].y < corners[highest].y ? i : highest;
        bottom = rows[i] > bottom ? rows[i] : bottom;
        beside += (corners[i].x > surface->width) - (corners[i].x < 0);
    }
    if (beside == QUAD_CORNERS || beside == -QUAD_CORNERS)
        return 0;

    const unsigned turn = is_clockwise(corners) ? 1 : QUAD_CORNERS - 1;
    unsigned left = highest;
    unsigned right = highest;
    int count = 0;
    for (int row = rows[highest]; row < bottom; row = bands[count++].bottom) {
        while (rows[(left - turn) % QUAD_CORNERS] <= row)
            left = (left - turn) % QUAD_CORNERS;
        while (rows[(right + turn) % QUAD_CORNERS] <= row)
            right = (right + turn) % QUAD_CORNERS;
        const unsigned left_end = (left - turn) % QUAD_CORNERS;
        const unsigned right_end = (right + turn) % QUAD_CORNERS;
        bands[count] = (Band){
            .top = row,
            .bottom = rows[left_end] < rows[right_end] ? rows[left_end] : rows[right_end],
            .left = edge_at(corners[left], corners[left_end], rows[left], row),
            .right = edge_at(corners[right], corners[right_end], rows[right], row),
        };
    }
    return count;
}

/* Takes the top row off the band. The span may be empty, or even reversed. */
static inline Span band_take_row(Band *band, int width)
{
    const int left = (int)(band->left.x >> FRACTION_BITS);
    const int right = (int)(band->right.x >> FRACTION_BITS);
    band->left.x += band->left.step;
    band->right.x += band->right.step;
    return (Span){band->top++, left > 0 ? left : 0, right < width ? right : width};
}

static void fill_band(Surface surface, Band band, uint8_t index)
{
    while (band.top < band.bottom) {
        const Span span = band_take_row(&band, surface.width);
        if (span.left < span.right)
            memset(surface_row(&surface, span.y) + span.left, index,
                   (size_t)(span.right - span.left));
    }
}

#if SIMD_X86
/* Most spans fit one masked store, and so cost no branch that depends on their length. */
TARGET_AVX512 static void fill_band_avx512(Surface surface, Band band, uint8_t index)
{
    const __m512i ink = _mm512_set1_epi8((char)index);
    while (band.top < band.bottom) {
        const Span span = band_take_row(&band, surface.width);
        int count = span.right - span.left;
        if (count <= 0)
            continue;
        uint8_t *pixels = surface_row(&surface, span.y) + span.left;
        for (; count > AVX512_BYTES; count -= AVX512_BYTES, pixels += AVX512_BYTES)
            _mm512_storeu_si512(pixels, ink);
        _mm512_mask_storeu_epi8(pixels, UINT64_MAX >> (AVX512_BYTES - count), ink);
    }
}
#endif

void raster_fill_with(Simd simd, Surface *surface, const Quad *quad, uint8_t index)
{
    void (*fill)(Surface surface, Band band, uint8_t index) = fill_band;
#if SIMD_X86
    if (simd == SIMD_AVX512)
        fill = fill_band_avx512;
#endif
    Band bands[MAX_BANDS];
    const int count = split_into_bands(surface, quad, bands);
    for (int i = 0; i < count; i++)
        fill(*surface, bands[i], index);
}

void raster_fill(Surface *surface, const Quad *quad, uint8_t index)
{
    raster_fill_with(simd_best(), surface, quad, index);
}

void raster_scan(const Surface *surface, const Quad *quad, SpanFunc *visit, void *context)
{
    Band bands[MAX_BANDS];
    const int count = split_into_bands(surface, quad, bands);
    for (int i = 0; i < count; i++) {
        while (bands[i].top < bands[i].bottom) {
            const Span span = band_take_row(&bands[i], surface->width);
            if (span.left < span.right)
                visit(span, context);
        }
    }
}
