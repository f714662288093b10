#include "project/sprite/convert.h"

#include "project/palette/nearest.h"
#include "project/pixel/reduce.h"
#include "project/sprite/convert_zx.h"
#include "project/sprite/flatten.h"

void sprite_map_indices(SpriteAsset *sprite, const uint8_t table[PALETTE_SIZE])
{
    for (int position = 0; position < sprite->frame_count; position++) {
        const Plane **cels = sprite->frames[position].cels;
        for (int layer = 0; layer < sprite->layer_count; layer++)
            plane_replace(&cels[layer], plane_map(cels[layer], table));
    }
}

void sprite_count_indices(const SpriteAsset *sprite, size_t counts[PALETTE_SIZE])
{
    for (int position = 0; position < sprite->frame_count; position++) {
        for (int layer = 0; layer < sprite->layer_count; layer++)
            plane_count(sprite->frames[position].cels[layer], counts);
    }
}

static ConversionLoss measure_loss(const Project *before, const Project *after, AssetId id)
{
    const SpriteAsset *old = project_find_sprite(before, id);
    const SpriteAsset *new = project_find_sprite(after, id);
    const Palette old_colours = sprite_colours(old, before);
    const Palette new_colours = sprite_colours(new, after);
    ConversionLoss loss = {0};
    for (int position = 0; position < old->frame_count; position++) {
        g_autoptr(Rendering) was = frame_render(old, &old->frames[position], &old_colours);
        g_autoptr(Rendering) is = frame_render(new, &new->frames[position], &new_colours);
        for (int at = 0; at < was->surface.width * was->surface.height; at++) {
            const uint8_t from = was->surface.pixels[at];
            const uint8_t to = is->surface.pixels[at];
            if (from == was->transparent)
                continue;
            loss.pixels++;
            const bool is_seen = to != is->transparent;
            const Rgb wanted = old_colours.colours[from];
            const Rgb got = new_colours.colours[to];
            if (is_seen && rgb_equal(got, wanted))
                continue;
            loss.changed++;
            loss.rounded += is_seen && new->target != TARGET_ZX &&rgb_equal(
                                                          got, target_snap(new->target, wanted));
        }
    }
    return loss;
}

static bool has_indices_within(const SpriteAsset *sprite, int count)
{
    size_t counts[PALETTE_SIZE] = {0};
    sprite_count_indices(sprite, counts);
    for (int index = count; index < PALETTE_SIZE; index++) {
        if (counts[index] > 0)
            return false;
    }
    return sprite->transparent < count;
}

static ReduceImage image_of(const Plane *cel, const Palette *colours, int unseen, Plane *into)
{
    Rgba *pixels = g_new(Rgba, plane_size(cel));
    for (size_t at = 0; at < plane_size(cel); at++) {
        const Rgb colour = colours->colours[cel->pixels[at]];
        const uint8_t alpha = cel->pixels[at] == unseen ? 0 : UINT8_MAX;
        pixels[at] = (Rgba){colour.red, colour.green, colour.blue, alpha};
    }
    return (ReduceImage){pixels, plane_surface(into)};
}

/* Index 0 becomes the blank one, if the sprite needs that, and keeps its colour for outlines. */
static PaletteAsset *reduce(SpriteAsset *sprite, const Palette *colours, Target target, bool dither)
{
    const int unseen = sprite_has_blank(sprite) ? sprite_blank(sprite) : NO_TRANSPARENT_INDEX;
    const int count = sprite->frame_count * sprite->layer_count;
    g_autofree ReduceImage *images = g_new(ReduceImage, (size_t)count);
    for (int at = 0; at < count; at++) {
        const Plane **cel =
            &sprite->frames[at / sprite->layer_count].cels[at % sprite->layer_count];
        Plane *reduced = plane_new((*cel)->width, (*cel)->height, 0);
        images[at] = image_of(*cel, colours, unseen, reduced);
        plane_replace(cel, reduced);
    }
    const ReduceGoal goal = {
        .colours = target_limits(target)->colours,
        .channel_bits = target_limits(target)->channel_bits,
        .dither = dither,
        .transparent = MIN(unseen, 0),
    };
    Reduction reduction = reduce_colours(images, count, goal);
    for (int at = 0; at < count; at++)
        g_free((Rgba *)images[at].pixels);
    if (unseen != NO_TRANSPARENT_INDEX)
        reduction.palette.colours[0] = colours->colours[0];
    sprite->transparent = MIN(sprite->transparent, 0);
    return palette_asset_new(sprite->asset.name, target, &reduction.palette, reduction.count);
}

/* The sprite's palette, if nothing else depends on it. */
static const PaletteAsset *own_palette(const Project *project, const SpriteAsset *sprite)
{
    const PaletteAsset *palette = project_find_palette(project, sprite->palette);
    for (int position = 0; position < project_count(project, ASSET_SPRITE); position++) {
        const SpriteAsset *other = project_sprite(project, position);
        if (other != sprite && other->palette == sprite->palette)
            return NULL;
    }
    return palette && !palette->gravitoid ? palette : NULL;
}

/* Takes `palette`, which may be NULL. */
static void replace_palette(Project *project, SpriteAsset *sprite, PaletteAsset *palette)
{
    const PaletteAsset *own = own_palette(project, sprite);
    if (own && palette) {
        palette->asset.id = own->asset.id;
        asset_set_name(&palette->asset, own->asset.name);
        project_put(project, &palette->asset);
        return;
    }
    if (own)
        project_remove(project, own->asset.id);
    sprite->palette = palette ? project_share_palette(project, palette) : ASSET_NONE;
}

static void fit_palette(Project *project, SpriteAsset *sprite, const Palette *colours,
                        Target target, bool dither)
{
    const int limit = target_limits(target)->colours;
    const PaletteAsset *palette =
        sprite->target == TARGET_ZX ? NULL : project_find_palette(project, sprite->palette);
    const int count = MIN(palette ? palette->count : sprite_colour_count(sprite, project), limit);
    if (!has_indices_within(sprite, count))
        replace_palette(project, sprite, reduce(sprite, colours, target, dither));
    else if (!palette || palette->count > limit || own_palette(project, sprite))
        replace_palette(project, sprite,
                        palette_asset_new(sprite->asset.name, target, colours, count));
}

ConversionLoss project_convert_sprite(Project *project, AssetId id, Target target, bool dither)
{
    g_autoptr(Project) before = project_copy(project);
    SpriteAsset *sprite = project_edit(project, id);
    const Palette colours = sprite_colours(sprite, project);
    int clashes = 0;
    if (target != TARGET_ZX) {
        if (sprite->target == TARGET_ZX)
            sprite_from_zx(sprite);
        fit_palette(project, sprite, &colours, target, dither);
    } else if (sprite->target != TARGET_ZX) {
        clashes = sprite_to_zx(sprite, &colours);
        replace_palette(project, sprite, NULL);
    }
    sprite->target = target;
    ConversionLoss loss = measure_loss(before, project, id);
    loss.clashes = clashes;
    return loss;
}

ConversionLoss project_match_palette(Project *project, AssetId id, AssetId palette)
{
    g_autoptr(Project) before = project_copy(project);
    SpriteAsset *sprite = project_edit(project, id);
    const Palette from = sprite_colours(sprite, project);
    const uint8_t old_blank = sprite_blank(sprite);
    sprite->palette = palette;
    const Palette to = sprite_colours(sprite, project);
    const int count = sprite_colour_count(sprite, project);
    if (sprite->transparent >= count)
        sprite->transparent = 0;

    uint8_t table[PALETTE_SIZE];
    const bool has_blank = sprite_has_blank(sprite);
    palette_match(&from, &to, count, has_blank ? sprite_blank(sprite) : -1, table);
    if (has_blank)
        table[old_blank] = sprite_blank(sprite);
    sprite_map_indices(sprite, table);
    return measure_loss(before, project, id);
}
