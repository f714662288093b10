/* Where a frame lands, and its pixels. */
#pragma once

#include "engine/anim/animation.h"

static inline Rect figure_bounds(const Sprite *sprite, Point at, bool flipped)
{
    const int reach = flipped ? sprite->width - 1 - sprite->anchor.x : sprite->anchor.x;
    return (Rect){at.x - reach, at.y - sprite->anchor.y, sprite->width, sprite->height};
}

static inline void figure_draw(Surface *surface, const Sprite *sprite, Point at, bool flipped)
{
    const Rect bounds = figure_bounds(sprite, at, flipped);
    const Rect seen = surface_clip(surface, bounds);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        uint8_t *row = surface_row(surface, y);
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            const int column = flipped ? bounds.x + bounds.width - 1 - x : x - bounds.x;
            const int from = (y - bounds.y) * sprite->width + column;
            row[x] = (row[x] & sprite->mask[from]) | sprite->pixels[from];
        }
    }
}
