#include "project/sprite/mask.h"

#include "project/pixel/flood.h"
#include "project/pixel/pen.h"
#include "project/sprite/flatten.h"

static Plane *clear_where(const Plane *indices, uint8_t index)
{
    Plane *mask = plane_new(indices->width, indices->height, MASK_SOLID);
    const size_t size = plane_size(mask);
    for (size_t at = 0; at < size; at++)
        mask->pixels[at] = indices->pixels[at] == index;
    return mask;
}

static void and_bytes(uint8_t *restrict bytes, const uint8_t *restrict others, size_t count)
{
    for (size_t at = 0; at < count; at++)
        bytes[at] &= others[at];
}

/* Makes solid the eight neighbours of each solid pixel: first along the rows, then across them. */
static void grow(Plane *mask)
{
    const size_t width = (size_t)mask->width;
    g_autoptr(Plane) before = plane_copy(mask);
    for (int y = 0; y < mask->height; y++) {
        and_bytes(plane_edit_row(mask, y), plane_row(before, y) + 1, width - 1);
        and_bytes(plane_edit_row(mask, y) + 1, plane_row(before, y), width - 1);
    }
    memcpy(before->pixels, mask->pixels, plane_size(mask));
    and_bytes(mask->pixels, before->pixels + width, plane_size(mask) - width);
    and_bytes(mask->pixels + width, before->pixels, plane_size(mask) - width);
}

static void flood_if_clear(const Plane *mask, Point start, Plane *outside)
{
    if (plane_at(mask, start) == MASK_CLEAR && !plane_at(outside, start))
        plane_flood(mask, start, outside);
}

/* Clear only where the mask is clear all the way from an edge. */
static Plane *without_holes(const Plane *mask)
{
    Plane *outside = plane_new(mask->width, mask->height, MASK_SOLID);
    for (int x = 0; x < mask->width; x++) {
        flood_if_clear(mask, (Point){x, 0}, outside);
        flood_if_clear(mask, (Point){x, mask->height - 1}, outside);
    }
    for (int y = 0; y < mask->height; y++) {
        flood_if_clear(mask, (Point){0, y}, outside);
        flood_if_clear(mask, (Point){mask->width - 1, y}, outside);
    }
    return outside;
}

const Plane *frame_mask(const SpriteAsset *sprite, const Frame *frame, const Plane *indices)
{
    const MaskRule rule = sprite->mask;
    if (rule.mode == MASK_PAINTED)
        return plane_ref(frame->mask);
    if (rule.mode == MASK_FROM_INDEX && sprite->transparent == NO_TRANSPARENT_INDEX)
        return plane_new(frame->width, frame->height, MASK_SOLID);

    g_autoptr(Plane) mask = clear_where(indices, sprite_blank(sprite));
    if (rule.mode == MASK_FROM_INDEX)
        return g_steal_pointer(&mask);
    for (int step = 0; step < rule.outline; step++)
        grow(mask);
    return rule.fill_holes ? without_holes(mask) : g_steal_pointer(&mask);
}

void sprite_set_mask_rule(SpriteAsset *sprite, MaskRule rule)
{
    for (int position = 0; position < sprite->frame_count; position++) {
        Frame *frame = &sprite->frames[position];
        const Plane *mask = NULL;
        if (rule.mode == MASK_PAINTED) {
            g_autoptr(Plane) indices = frame_indices(sprite, frame);
            mask = frame_mask(sprite, frame, indices);
        }
        plane_replace(&frame->mask, mask);
    }
    sprite->mask = rule;
}

Plane *frame_find_strays(const SpriteAsset *sprite, const Frame *frame)
{
    if (!frame->mask || sprite->target == TARGET_ZX)
        return NULL;
    g_autoptr(Plane) strays = frame_indices(sprite, frame);
    const uint8_t blank = sprite_blank(sprite);
    const size_t size = plane_size(strays);
    for (size_t at = 0; at < size; at++)
        strays->pixels[at] = strays->pixels[at] != blank;
    and_bytes(strays->pixels, frame->mask->pixels, size);
    return plane_has(strays, 1) ? g_steal_pointer(&strays) : NULL;
}

void sprite_cover_strays(SpriteAsset *sprite)
{
    for (Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count; frame++) {
        g_autoptr(Plane) strays = frame_find_strays(sprite, frame);
        if (!strays)
            continue;
        Plane *mask = plane_copy(frame->mask);
        plane_paint(mask, strays, MASK_SOLID);
        plane_replace(&frame->mask, mask);
    }
}
