#include "project/pixel/clip.h"

#include "project/pixel/rect.h"

Clip clip_lift(const Plane *plane, const Plane *selection, int unseen, const Palette *colours)
{
    const Rect area = plane_extent(selection, 0);
    Plane *pixels = plane_cut(plane, area, 0);
    Plane *shape = plane_cut(selection, area, 0);
    for (size_t at = 0; at < plane_size(shape); at++)
        shape->pixels[at] &= pixels->pixels[at] != unseen;
    return (Clip){pixels, shape, {area.x, area.y}, *colours};
}

Clip clip_from_rgba(const Rgba *pixels, int width, int height)
{
    Plane *indices = plane_new(width, height, 0);
    Plane *shape = plane_new(width, height, 0);
    const ReduceGoal goal = {PALETTE_SIZE, 8, .transparent = NO_TRANSPARENT_INDEX};
    const Reduction reduction =
        reduce_colours(&(ReduceImage){pixels, plane_surface(indices)}, 1, goal);
    for (size_t at = 0; at < plane_size(shape); at++)
        shape->pixels[at] = pixels[at].alpha >= ALPHA_OPAQUE_MIN;
    return (Clip){indices, shape, .colours = reduction.palette};
}

Rgba *clip_to_rgba(const Clip *clip)
{
    Rgba *pixels = g_new0(Rgba, plane_size(clip->pixels));
    for (size_t at = 0; at < plane_size(clip->pixels); at++) {
        const Rgb colour = clip->colours.colours[clip->pixels->pixels[at]];
        if (clip->shape->pixels[at])
            pixels[at] = (Rgba){colour.red, colour.green, colour.blue, UINT8_MAX};
    }
    return pixels;
}

Clip clip_copy(const Clip *clip)
{
    return (Clip){plane_ref(clip->pixels), plane_ref(clip->shape), clip->at, clip->colours};
}

void clip_clear(Clip *clip)
{
    plane_replace(&clip->pixels, NULL);
    plane_replace(&clip->shape, NULL);
}

void clip_reshape(Clip *clip, Reshape reshape)
{
    const Rect before = plane_bounds(clip->pixels);
    plane_replace(&clip->pixels, plane_reshape(clip->pixels, reshape, 0));
    plane_replace(&clip->shape, plane_reshape(clip->shape, reshape, 0));
    clip->at.x += (before.width - clip->pixels->width) / 2;
    clip->at.y += (before.height - clip->pixels->height) / 2;
}

void clip_drop(const Clip *clip, Plane *plane, const uint8_t *table)
{
    const Rect whole = {clip->at.x, clip->at.y, clip->pixels->width, clip->pixels->height};
    const Rect area = rect_intersect(whole, plane_bounds(plane));
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint8_t *pixels = plane_row(clip->pixels, y - whole.y) + (area.x - whole.x);
        const uint8_t *shape = plane_row(clip->shape, y - whole.y) + (area.x - whole.x);
        uint8_t *row = plane_edit_row(plane, y) + area.x;
        for (int x = 0; x < area.width; x++) {
            if (shape[x])
                row[x] = table ? table[pixels[x]] : pixels[x];
        }
    }
}

Plane *clip_cover(const Clip *clip, int width, int height)
{
    return plane_cut(clip->shape, (Rect){-clip->at.x, -clip->at.y, width, height}, 0);
}
