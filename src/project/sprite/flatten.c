#include "project/sprite/flatten.h"

#include "engine/sprite/attributes.h"
#include "project/sprite/mask.h"

void plane_overlay(Plane *lower, const Plane *upper, uint8_t blank)
{
    const size_t size = plane_size(lower);
    for (size_t at = 0; at < size; at++)
        lower->pixels[at] = upper->pixels[at] == blank ? lower->pixels[at] : upper->pixels[at];
}

Plane *frame_indices(const SpriteAsset *sprite, const Frame *frame)
{
    Plane *indices = NULL;
    for (int layer = 0; layer < sprite->layer_count; layer++) {
        if (sprite->layers[layer].hidden)
            continue;
        if (indices)
            plane_overlay(indices, frame->cels[layer], sprite_blank(sprite));
        else
            indices = plane_copy(frame->cels[layer]);
    }
    return indices ? indices : plane_new(frame->width, frame->height, sprite_blank(sprite));
}

Sprite *frame_flatten(const SpriteAsset *sprite, const Frame *frame)
{
    g_autoptr(Plane) indices = frame_indices(sprite, frame);
    const Plane *clear = frame_mask(sprite, frame, indices);
    const size_t size = plane_size(indices);
    const size_t cells = frame->attributes ? plane_size(frame->attributes) : 0;

    Sprite *flat = g_malloc(sizeof *flat + 2 * size + cells);
    uint8_t *pixels = (uint8_t *)(flat + 1);
    uint8_t *mask = pixels + size;
    const uint8_t blank = sprite_blank(sprite);
    for (size_t at = 0; at < size; at++) {
        pixels[at] = indices->pixels[at] == blank ? 0 : indices->pixels[at];
        mask[at] = clear->pixels[at] == MASK_CLEAR ? MASK_KEEP : MASK_COVER;
    }
    *flat = (Sprite){frame->width, frame->height, frame->anchor, pixels, mask};
    if (frame->attributes)
        flat->attributes = memcpy(mask + size, frame->attributes->pixels, cells);
    plane_unref(clear);
    return flat;
}

static bool is_see_through(const Sprite *flat, size_t at)
{
    return (flat->mask[at] == MASK_KEEP) & (flat->pixels[at] == 0);
}

/* An index that none of the pixels to be seen has. */
static int free_index(const SpriteAsset *sprite, const Sprite *flat, size_t size)
{
    if (sprite->target == TARGET_ZX)
        return memchr(flat->mask, MASK_KEEP, size) ? ZX_COLOURS : NO_TRANSPARENT_INDEX;
    if (sprite->mask.mode == MASK_FROM_INDEX || sprite->transparent > 0)
        return sprite->transparent;
    bool used[PALETTE_SIZE] = {0};
    for (size_t at = 0; at < size; at++)
        used[flat->pixels[at]] |= !is_see_through(flat, at);
    const bool *unused = memchr(used, false, sizeof used);
    return unused ? (int)(unused - used) : NO_TRANSPARENT_INDEX;
}

Rendering *flat_render(const SpriteAsset *sprite, const Sprite *flat, const Palette *colours,
                       bool flashed)
{
    const size_t size = (size_t)flat->width * (size_t)flat->height;
    Rendering *rendering = rendering_new(flat->width, flat->height, colours);
    uint8_t *shown = memcpy(rendering->surface.pixels, flat->pixels, size);
    if (sprite->target == TARGET_ZX)
        attributes_apply(&rendering->surface, flat->attributes, flashed);

    const int transparent = free_index(sprite, flat, size);
    for (size_t at = 0; transparent != NO_TRANSPARENT_INDEX && at < size; at++)
        shown[at] = is_see_through(flat, at) ? (uint8_t)transparent : shown[at];
    rendering->transparent = transparent;
    return rendering;
}

Rendering *frame_render(const SpriteAsset *sprite, const Frame *frame, const Palette *colours)
{
    g_autofree Sprite *flat = frame_flatten(sprite, frame);
    return flat_render(sprite, flat, colours, false);
}
