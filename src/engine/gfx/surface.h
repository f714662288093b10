/* The 8-bit indexed frame buffer that everything is drawn into, and its colours. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "engine/gfx/simd.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    uint8_t red, green, blue;
} Rgb;

enum { PALETTE_SIZE = 256 };

typedef struct {
    Rgb colours[PALETTE_SIZE];
} Palette;

/* Rows follow one another without padding. The caller owns the pixels. */
typedef struct {
    uint8_t *pixels;
    int width, height;
} Surface;

/* As 0xFFRRGGBB. */
static inline uint32_t rgb_word(Rgb colour)
{
    return 0xFF000000U | (uint32_t)(colour.red << 16 | colour.green << 8 | colour.blue);
}

/* 0 only for the same colour. The eye minds green most, and blue least. */
static inline int rgb_distance(Rgb a, Rgb b)
{
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static inline uint8_t *surface_row(const Surface *surface, int y)
{
    return surface->pixels + (ptrdiff_t)y * surface->width;
}

void surface_clear(Surface *surface, uint8_t index);

/* The part of the area that is on the surface; all zeros if there is none. */
Rect surface_clip(const Surface *surface, Rect area);

/* Clipped to the surface. */
void surface_fill(Surface *surface, Rect area, uint8_t index);

/* Writes the surface as 0xFFRRGGBB words, in rows `stride` words apart. */
void surface_to_rgb(const Surface *surface, const Palette *palette, uint32_t *out, size_t stride);

/* The same pixels by a given route, which must be at most simd_best(). */
void surface_to_rgb_with(Simd simd, const Surface *surface, const Palette *palette, uint32_t *out,
                         size_t stride);
