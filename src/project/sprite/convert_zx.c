#include "project/sprite/convert_zx.h"

#include "project/palette/nearest.h"
#include "project/sprite/clash.h"
#include "project/sprite/convert.h"
#include "project/sprite/flatten.h"
#include "project/sprite/mask.h"

static void match_zx(const Palette *colours, uint8_t table[PALETTE_SIZE])
{
    const Palette zx = zx_palette();
    palette_match(colours, &zx, ZX_COLOURS, -1, table);
}

static CellFit fit_frame(const SpriteAsset *sprite, const Frame *frame, const Palette *colours)
{
    uint8_t table[PALETTE_SIZE];
    match_zx(colours, table);
    g_autoptr(Rendering) shown = frame_render(sprite, frame, colours);
    if (shown->transparent != NO_TRANSPARENT_INDEX)
        table[shown->transparent] = WISH_NOTHING;
    g_autoptr(Plane) indices =
        plane_from_pixels(frame->width, frame->height, shown->surface.pixels);
    g_autoptr(Plane) wishes = plane_map(indices, table);
    g_autoptr(Plane) usual =
        plane_new(zx_cells(frame->width), zx_cells(frame->height), wishes_main_attribute(wishes));
    return cells_fit(wishes, usual, false);
}

Plane *frame_find_clashes(const SpriteAsset *sprite, const Frame *frame, const Palette *colours)
{
    g_auto(CellFit) fit = fit_frame(sprite, frame, colours);
    return g_steal_pointer(&fit.clashes);
}

/* Each visible layer gets the ink that lies where it has pixels, and the lowest of them the rest.
 * A hidden layer keeps its shape. */
static void share_out_ink(const SpriteAsset *sprite, Frame *frame, const Plane *bits)
{
    g_autoptr(Plane) left = plane_copy(bits);
    for (int layer = sprite->layer_count - 1; layer >= 0; layer--) {
        bool lowest = true;
        for (int below = 0; below < layer; below++)
            lowest &= sprite->layers[below].hidden;
        const bool hidden = sprite->layers[layer].hidden;
        Plane *cel = plane_copy(frame->cels[layer]);
        for (size_t at = 0; at < plane_size(cel); at++) {
            const bool has = cel->pixels[at] != sprite_blank(sprite);
            cel->pixels[at] = hidden ? has : left->pixels[at] && (has || lowest);
            left->pixels[at] &= hidden || !has;
        }
        plane_replace(&frame->cels[layer], cel);
    }
}

static bool is_one_bit(const SpriteAsset *sprite)
{
    size_t counts[PALETTE_SIZE] = {0};
    sprite_count_indices(sprite, counts);
    for (int index = 2; index < PALETTE_SIZE; index++) {
        if (counts[index] > 0)
            return false;
    }
    return sprite->transparent <= 0;
}

/* Index 1 is the ink, so the bits and the masks stay as they are. */
static void keep_bits(SpriteAsset *sprite, const Palette *colours)
{
    uint8_t table[PALETTE_SIZE];
    match_zx(colours, table);
    const int ink = table[1] % ZX_BRIGHT;
    const int paper = table[0] % ZX_BRIGHT == ink ? ink ^ ATTRIBUTE_INK : table[0] % ZX_BRIGHT;
    const bool bright = table[ink ? 1 : 0] >= ZX_BRIGHT;
    const uint8_t attribute = attribute_make(ink, paper, bright, false);
    for (int position = 0; attribute != ATTRIBUTE_PLAIN && position < sprite->frame_count;
         position++) {
        Frame *frame = &sprite->frames[position];
        frame->attributes = plane_new(zx_cells(frame->width), zx_cells(frame->height), attribute);
    }
}

int sprite_to_zx(SpriteAsset *sprite, const Palette *colours)
{
    if (is_one_bit(sprite)) {
        keep_bits(sprite, colours);
        return 0;
    }
    /* Paper is one of the figure's colours now, so the mask can no longer be derived. */
    sprite_set_mask_rule(sprite, (MaskRule){MASK_PAINTED});
    size_t clashes = 0;
    bool masked = false;
    for (int position = 0; position < sprite->frame_count; position++) {
        Frame *frame = &sprite->frames[position];
        g_auto(CellFit) fit = fit_frame(sprite, frame, colours);
        share_out_ink(sprite, frame, fit.bits);
        frame->attributes = plane_ref(fit.attributes);
        clashes += plane_count_set(fit.clashes);
        masked |= plane_has(frame->mask, MASK_CLEAR);
    }
    sprite->transparent = NO_TRANSPARENT_INDEX;
    if (!masked)
        sprite_set_mask_rule(sprite, (MaskRule){MASK_FROM_INDEX});
    return (int)clashes;
}

/* Paper is kept in the bottom layer, wherever the mask covers the background. Bright black stands
 * in for black, if index 0 is to be the blank one. */
static void colour_frame(const SpriteAsset *sprite, Frame *frame, bool has_blank)
{
    g_autoptr(Plane) bits = frame_indices(sprite, frame);
    const Plane *mask = frame_mask(sprite, frame, bits);
    for (int layer = 0; layer < sprite->layer_count; layer++) {
        Plane *cel = wishes_from_bits(frame->cels[layer], frame->attributes);
        for (size_t at = 0; at < plane_size(cel); at++) {
            const uint8_t colour = cel->pixels[at] & WISH_COLOUR;
            const bool seen =
                cel->pixels[at] & WISH_INK || (layer == 0 && mask->pixels[at] == MASK_SOLID);
            cel->pixels[at] = !seen ? 0 : colour == 0 && has_blank ? ZX_BRIGHT : colour;
        }
        plane_replace(&frame->cels[layer], cel);
    }
    plane_unref(mask);
    plane_replace(&frame->attributes, NULL);
}

void sprite_from_zx(SpriteAsset *sprite)
{
    const bool has_blank = sprite_has_blank(sprite);
    for (int position = 0; position < sprite->frame_count; position++)
        colour_frame(sprite, &sprite->frames[position], has_blank);
    sprite_set_mask_rule(sprite, (MaskRule){MASK_FROM_INDEX});
    sprite->transparent = has_blank ? 0 : NO_TRANSPARENT_INDEX;
}
