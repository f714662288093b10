/* A frame of a sprite, ready to be drawn as (screen AND mask) OR pixel. */
#pragma once

#include <stdbool.h>

#include "engine/gfx/simd.h"
#include "engine/gfx/surface.h"

enum { MASK_COVER = 0x00, MASK_KEEP = 0xFF };

/* A row changes the screen only from `left` up to `right`, and simply replaces it from `solid_left`
 * up to `solid_right`. */
typedef struct {
    int left, solid_left, solid_right, right;
} SpriteRow;

/* Rows follow one another without padding. The caller owns all that it points to. */
typedef struct {
    int width, height;
    Point anchor;              /* the pixel that lands on the place where it is drawn */
    const uint8_t *pixels;     /* indices, with 0 for the transparent one; 0 or 1 on the Spectrum */
    const uint8_t *mask;       /* MASK_COVER or MASK_KEEP for each pixel */
    const uint8_t *attributes; /* the Spectrum's, one for each cell; or NULL */
    const SpriteRow *rows;     /* NULL, or from sprite_measure(), to draw a wide sprite faster */
} Sprite;

/* Clipped to the surface. Flipping swaps left and right, about the anchor's column. */
void sprite_draw(Surface *surface, const Sprite *sprite, Point at, bool flipped);

/* The same, with those instructions, which the processor must have. */
void sprite_draw_with(Simd simd, Surface *surface, const Sprite *sprite, Point at, bool flipped);

/* Where sprite_draw() puts it, before clipping. */
static inline Rect sprite_bounds(const Sprite *sprite, Point at, bool flipped)
{
    const int reach = flipped ? sprite->width - 1 - sprite->anchor.x : sprite->anchor.x;
    return (Rect){at.x - reach, at.y - sprite->anchor.y, sprite->width, sprite->height};
}

/* Fills in a SpriteRow for each row. */
void sprite_measure(const Sprite *sprite, SpriteRow *rows);

/* Writes the mask that takes half the memory: each pair of rows shares one, which covers whatever
 * either of them did. `halved` has a byte for each pixel, and may be the sprite's own mask. */
void sprite_halve_mask(const Sprite *sprite, uint8_t *halved);
