/* A frame of a sprite, ready to be drawn as (screen AND mask) OR pixel. */
#pragma once

#include "engine/gfx/surface.h"

enum { MASK_COVER = 0x00, MASK_KEEP = 0xFF };

/* Rows follow one another without padding. The caller owns all that it points to. */
typedef struct {
    int width, height;
    Point anchor;              /* the pixel that lands on the place where it is drawn */
    const uint8_t *pixels;     /* indices, with 0 for the transparent one; 0 or 1 on the Spectrum */
    const uint8_t *mask;       /* MASK_COVER or MASK_KEEP for each pixel */
    const uint8_t *attributes; /* the Spectrum's, one for each cell; or NULL */
} Sprite;
