#include "project/palette/palette_edit.h"

#include <glib/gi18n.h>
#include <math.h>

#include "project/sprite/convert.h"

void palette_set_colour(PaletteAsset *palette, int index, Rgb colour)
{
    palette->palette.colours[index] = target_snap(palette->target, colour);
}

/* In the machine's own levels, so that its few steps are spread evenly. */
static uint8_t between(Target target, uint8_t from, uint8_t to, double share)
{
    const int low = target_level(target, from);
    return target_channel(target, low + (int)lround((target_level(target, to) - low) * share));
}

void palette_make_ramp(PaletteAsset *palette, int first, int last)
{
    Rgb *colours = palette->palette.colours;
    const Rgb from = colours[first];
    const Rgb to = colours[last];
    for (int index = MIN(first, last) + 1; index < MAX(first, last); index++) {
        const double share = (double)(index - first) / (last - first);
        colours[index] = (Rgb){between(palette->target, from.red, to.red, share),
                               between(palette->target, from.green, to.green, share),
                               between(palette->target, from.blue, to.blue, share)};
    }
}

static bool uses(const SpriteAsset *sprite, AssetId palette)
{
    return sprite->target != TARGET_ZX && sprite->palette == palette;
}

void project_count_colours(const Project *project, AssetId palette, size_t counts[PALETTE_SIZE])
{
    memset(counts, 0, PALETTE_SIZE * sizeof *counts);
    for (int position = 0; position < project_count(project, ASSET_SPRITE); position++) {
        if (uses(project_sprite(project, position), palette))
            sprite_count_indices(project_sprite(project, position), counts);
    }
}

static bool check_unlocked(const PaletteAsset *palette, GError **error)
{
    return !palette->gravitoid ||
           fail(error, _("the game finds its colours by their places, so these cannot move"));
}

bool project_resize_palette(Project *project, AssetId id, int count, GError **error)
{
    const PaletteAsset *old = project_find_palette(project, id);
    const int limit = MAX(target_limits(old->target)->colours, old->count);
    if (!check_unlocked(old, error))
        return false;
    if (count < 1 || count > limit)
        return fail(error, _("expected from 1 to %d colours"), limit);
    size_t counts[PALETTE_SIZE];
    project_count_colours(project, id, counts);
    for (int index = count; index < old->count; index++) {
        if (counts[index] > 0)
            return fail(error, _("colour %d is in use"), index);
    }
    PaletteAsset *palette = project_edit(project, id);
    palette->count = count;
    memset(palette->palette.colours + count, 0, (size_t)(PALETTE_SIZE - count) * sizeof(Rgb));
    return true;
}

static bool check_reorder(const SpriteAsset *sprite, const uint8_t *places, GError **error)
{
    const bool needs_zero =
        sprite->mask.mode != MASK_FROM_INDEX ||
        (sprite->layer_count > 1 && sprite->transparent == NO_TRANSPARENT_INDEX);
    if (needs_zero && places[0] != 0)
        return fail(error, _("colour 0 must stay first: the mask or the layers of “%s” rely on it"),
                    sprite->asset.name);
    const int limit = target_limits(sprite->target)->colours;
    size_t counts[PALETTE_SIZE] = {0};
    if (limit < PALETTE_SIZE)
        sprite_count_indices(sprite, counts);
    for (int index = 0; index < limit; index++) {
        if (places[index] >= limit && (counts[index] > 0 || index == sprite->transparent))
            return fail(error, _("“%s” uses colour %d, and its machine has only the first %d"),
                        sprite->asset.name, index, limit);
    }
    return true;
}

bool project_reorder_palette(Project *project, AssetId id, const uint8_t places[PALETTE_SIZE],
                             GError **error)
{
    const int sprite_count = project_count(project, ASSET_SPRITE);
    if (!check_unlocked(project_find_palette(project, id), error))
        return false;
    for (int position = 0; position < sprite_count; position++) {
        const SpriteAsset *sprite = project_sprite(project, position);
        if (uses(sprite, id) && !check_reorder(sprite, places, error))
            return false;
    }

    PaletteAsset *palette = project_edit(project, id);
    const Palette before = palette->palette;
    for (int index = 0; index < palette->count; index++)
        palette->palette.colours[places[index]] = before.colours[index];
    for (int position = 0; position < sprite_count; position++) {
        if (!uses(project_sprite(project, position), id))
            continue;
        SpriteAsset *sprite = project_edit(project, project_sprite(project, position)->asset.id);
        sprite_map_indices(sprite, places);
        if (sprite->transparent != NO_TRANSPARENT_INDEX)
            sprite->transparent = places[sprite->transparent];
    }
    return true;
}

void places_for_move(int from, int count, int to, uint8_t places[PALETTE_SIZE])
{
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const bool moves = index >= from && index < from + count;
        const int among_rest = index < from ? index : index - count;
        const int made_room = among_rest < to ? among_rest : among_rest + count;
        places[index] = (uint8_t)(moves ? to + index - from : made_room);
    }
}

static int lightness(Rgb colour)
{
    return 299 * colour.red + 587 * colour.green + 114 * colour.blue;
}

void places_for_sorting(const PaletteAsset *palette, uint8_t places[PALETTE_SIZE])
{
    const Rgb *colours = palette->palette.colours;
    for (int index = 0; index < PALETTE_SIZE; index++)
        places[index] = (uint8_t)index;
    for (int index = 1; index < palette->count; index++) {
        places[index] = 1;
        for (int other = 1; other < palette->count; other++) {
            const int lighter = lightness(colours[index]) - lightness(colours[other]);
            if (lighter > 0 || (lighter == 0 && other < index))
                places[index]++;
        }
    }
}
