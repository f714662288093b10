/* Aseprite's blend modes, most of which are those of the W3C's “Compositing and Blending”. */
#pragma once

#include "project/pixel/reduce.h"

/* As the file numbers them. */
typedef enum {
    BLEND_NORMAL,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_OVERLAY,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_DODGE,
    BLEND_BURN,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
    BLEND_HUE,
    BLEND_SATURATION,
    BLEND_COLOUR,
    BLEND_LUMINOSITY,
    BLEND_ADDITION,
    BLEND_SUBTRACT,
    BLEND_DIVIDE,
} BlendMode;
enum { BLEND_MODE_COUNT = BLEND_DIVIDE + 1 };

static inline int opacity_product(int a, int b)
{
    return (a * b + UINT8_MAX / 2) / UINT8_MAX;
}

/* `above`, at that opacity, over `below`. */
Rgba blend(BlendMode mode, Rgba below, Rgba above, int opacity);
