#include "formats/sprite/fitting.h"

#include <glib/gi18n.h>

#include "engine/room/view/room_palette.h"
#include "formats/sprite/colours.h"

const Option option_transparent = {
    .name = "transparent",
    .label = N_("Transparent Index"),
    .help = N_("The index that is see-through, instead of the file’s own"),
    .type = OPTION_NUMBER,
    .high = PALETTE_SIZE - 1,
};

const Option option_dither = {
    .name = "dither",
    .label = N_("Dither"),
    .help = N_("Where colours must be reduced, mix those that are left"),
    .type = OPTION_FLAG,
};

static ReduceGoal goal_for(const Settings *settings, Target target, int transparent)
{
    /* The Spectrum's colours are chosen cell by cell, later. */
    const TargetLimits *limits = target_limits(target == TARGET_ZX ? TARGET_FREE : target);
    return (ReduceGoal){limits->colours, limits->channel_bits,
                        option_flag(&option_dither, settings), .transparent = transparent};
}

static bool has_colours_of(const Picture *picture, const PaletteAsset *palette)
{
    if (picture->is_true_colour || picture->transparent >= palette->count)
        return false;
    const Palette shown = palette_shown(palette);
    bool is_used[PALETTE_SIZE];
    picture_find_used(picture, is_used);
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb colour = target_snap(palette->target, picture->palette.colours[index]);
        if (is_used[index] && index != picture->transparent &&
            (index >= palette->count || !rgb_equal(colour, shown.colours[index])))
            return false;
    }
    return true;
}

static bool fit_to_palette(const Settings *settings, Picture *picture, const PaletteAsset *palette,
                           GError **error)
{
    if (picture->machine == TARGET_ZX)
        picture_apply_attributes(picture);
    const Palette shown = palette_shown(palette);
    if (picture->colour_count == 0 && !picture->is_true_colour) {
        const int highest = MAX(picture_highest_index(picture), picture->transparent);
        if (highest >= palette->count)
            return fail(error, _("the data has index %d, and the palette “%s” has %d colours"),
                        highest, palette->asset.name, palette->count);
    } else if (!has_colours_of(picture, palette)) {
        const int own = picture->is_true_colour && picture->transparent < palette->count
                            ? picture->transparent
                            : NO_TRANSPARENT_INDEX;
        ReduceGoal goal =
            goal_for(settings, TARGET_FREE, palette->gravitoid ? INDEX_TRANSPARENT : own);
        goal.fixed = shown.colours;
        goal.colours = goal.fixed_count = palette->count;
        if (palette->count < 2)
            return fail(error, _("the palette “%s” has only one colour"), palette->asset.name);
        picture_make_true_colour(picture);
        picture_reduce(picture, goal);
    }
    picture->machine = palette->target == TARGET_ZX ? TARGET_FREE : palette->target;
    picture->palette = shown;
    picture->colour_count = palette->count;
    return true;
}

static void fit_to_target(const Settings *settings, Picture *picture, Target target)
{
    if (picture->is_true_colour) {
        picture_make_true_colour(picture);
        picture_reduce_freely(picture, goal_for(settings, target, picture->transparent));
        picture->machine = target == TARGET_ZX ? TARGET_FREE : target;
    } else if (picture->colour_count == 0) {
        picture->palette = target_palette(picture->machine);
        picture->colour_count = target_limits(picture->machine)->colours;
    }
}

static bool has_see_through_colours(const Picture *picture)
{
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame *frame = picture_frame(picture, position);
        for (size_t at = 0; at < picture_frame_area(frame); at++) {
            if (frame->colours[at].alpha < ALPHA_OPAQUE_MIN ||
                (frame->mask && frame->mask[at] == MASK_CLEAR))
                return true;
        }
    }
    return false;
}

static bool check_transparent(int index, int count, GError **error)
{
    return index < count ||
           fail(error, _("index %d cannot be transparent here; the highest that can is %d"), index,
                count - 1);
}

bool fit_colours(Picture *picture, const Settings *settings, Target target,
                 const PaletteAsset *palette, GError **error)
{
    /* True colour has no indices yet. If none of it is see-through, the user means a colour, which
     * may well have that index afterwards; otherwise the index is kept free for what is. */
    const bool is_chosen = option_is_given(&option_transparent, settings);
    const int chosen = option_number(&option_transparent, settings);
    const bool means_a_colour =
        is_chosen && picture->is_true_colour && !has_see_through_colours(picture);
    if (is_chosen && !means_a_colour) {
        if (picture->is_true_colour &&
            !check_transparent(chosen, goal_for(settings, target, 0).colours, error))
            return false;
        picture->transparent = chosen;
    }

    if (palette && !fit_to_palette(settings, picture, palette, error))
        return false;
    fit_to_target(settings, picture, target);
    if (means_a_colour)
        picture->transparent = chosen;
    return check_transparent(picture->transparent,
                             picture->machine == TARGET_ZX ? 1 : picture->colour_count, error);
}
