/* From true colour to indices: exactly where the colours fit, and by libimagequant where not. */
#pragma once

#include <stdbool.h>

#include "project/rendering.h"

/* A pixel whose alpha is below this is see-through; any other is opaque. */
enum { ALPHA_OPAQUE_MIN = 128 };

typedef struct {
    uint8_t red, green, blue, alpha;
} Rgba;

static inline Rgba rgba_opaque(Rgb colour)
{
    return (Rgba){colour.red, colour.green, colour.blue, UINT8_MAX};
}

static inline Rgb rgba_colour(Rgba pixel)
{
    return (Rgb){pixel.red, pixel.green, pixel.blue};
}

/* A channel of 3 to 8 bits as one of 8. Its bits are repeated, so that the top is full white. */
static inline uint8_t channel_widen(int value, int bits)
{
    const int high = value << (8 - bits);
    return (uint8_t)(high | high >> bits | high >> 2 * bits);
}

typedef struct {
    const Rgba *pixels; /* as many as `indices` has */
    Surface indices;    /* to be filled */
} ReduceImage;

typedef struct {
    int colours;      /* the most that the palette may hold, the fixed and transparent included */
    int channel_bits; /* of the machine, for the colours that are added: 3 to 8 */
    bool dither;
    const Rgb *fixed; /* they keep the first indices */
    int fixed_count;
    /* The index for see-through pixels, which no other pixel gets. With NO_TRANSPARENT_INDEX, it is
     * the first free one, or 0 if none is free, and only if some pixel needs it. */
    int transparent;
} ReduceGoal;

typedef struct {
    Palette palette;
    int count;
    int transparent;
    int source_colours; /* how many opaque ones the images had */
    double changed;     /* the share of opaque pixels whose colour changed: 0 if nothing was lost */
    double mean_error;  /* of a channel of an opaque pixel, out of 255 */
} Reduction;

/* Gives all the images one palette. */
Reduction reduce_colours(const ReduceImage *images, int count, ReduceGoal goal);
