#include "analysis/sprite/sprite_checks.h"

#include <glib/gi18n.h>

#include "project/pixel/rect.h"
#include "project/sprite/convert.h"
#include "project/sprite/frames.h"
#include "project/sprite/mask.h"

static const SpriteAsset *sprite_of(const Checking *checking)
{
    return (const SpriteAsset *)checking->asset;
}

/* The first pixel of the cel that is from `count` up, and not the transparent one. */
static bool find_past(const Plane *cel, int count, int transparent, Point *pixel)
{
    for (int at = 0; at < cel->width * cel->height; at++) {
        if (cel->pixels[at] >= count && cel->pixels[at] != transparent) {
            *pixel = (Point){at % cel->width, at / cel->width};
            return true;
        }
    }
    return false;
}

static void find_strays(Checking *checking)
{
    const SpriteAsset *sprite = sprite_of(checking);
    for (int position = 0; position < sprite->frame_count; position++) {
        Place place = {PLACE_PIXEL, .frame = position};
        g_autoptr(Plane) strays = frame_find_strays(sprite, &sprite->frames[position]);
        const size_t count = plane_count_set(strays);
        if (strays && find_past(strays, 1, NO_TRANSPARENT_INDEX, &place.pixel))
            checking_report(
                checking, place,
                ngettext("%zu pixel lies outside the mask, and will mix with the background",
                         "%zu pixels lie outside the mask, and will mix with the background",
                         count),
                count);
    }
}

static void cover_strays(Project *project, const Problem *problem)
{
    sprite_cover_strays(project_edit(project, problem->asset));
}

const Check stray_pixels_check = {
    .id = "outside-mask",
    .kind = ASSET_SPRITE,
    .severity = SEVERITY_ERROR,
    .run = find_strays,
    .fix_name = N_("Extend Mask"),
    .fix = cover_strays,
};

static void find_missing_palette(Checking *checking)
{
    const SpriteAsset *sprite = sprite_of(checking);
    if (sprite->target != TARGET_ZX && !project_find_palette(checking->project, sprite->palette))
        checking_report(checking, (Place){PLACE_FIELD, "palette"}, _("Its palette is missing"));
}

static void add_palette(Project *project, const Problem *problem)
{
    SpriteAsset *sprite = project_edit(project, problem->asset);
    sprite->palette =
        project_share_palette(project, palette_asset_new_for(sprite->asset.name, sprite->target));
}

const Check missing_palette_check = {
    .id = "missing-palette",
    .kind = ASSET_SPRITE,
    .severity = SEVERITY_ERROR,
    .run = find_missing_palette,
    .fix_name = N_("Add Palette"),
    .fix = add_palette,
};

static void find_colours_past_palette(Checking *checking)
{
    const SpriteAsset *sprite = sprite_of(checking);
    const int count = sprite_colour_count(sprite, checking->project);
    if (count == PALETTE_SIZE || sprite->target == TARGET_ZX)
        return;
    for (int position = 0; position < sprite->frame_count; position++) {
        for (int layer = 0; layer < sprite->layer_count; layer++) {
            const Plane *cel = sprite->frames[position].cels[layer];
            Place place = {PLACE_PIXEL, .frame = position};
            if (find_past(cel, count, sprite->transparent, &place.pixel)) {
                checking_report(checking, place, _("Colour %d is used, and the last is %d"),
                                plane_at(cel, place.pixel), count - 1);
                return;
            }
        }
    }
}

static void use_nearest_colours(Project *project, const Problem *problem)
{
    const AssetId palette = project_find_sprite(project, problem->asset)->palette;
    project_match_palette(project, problem->asset, palette);
}

const Check colour_range_check = {
    .id = "colour-range",
    .kind = ASSET_SPRITE,
    .severity = SEVERITY_ERROR,
    .run = find_colours_past_palette,
    .fix_name = N_("Use Nearest Colours"),
    .fix = use_nearest_colours,
};

/* The part of the frame that its machine's screen has room for. */
static Rect part_on_screen(const SpriteAsset *sprite, const Frame *frame)
{
    const TargetLimits *limits = target_limits(sprite->target);
    const Rect whole = {0, 0, frame->width, frame->height};
    return limits->width ? rect_intersect(whole, (Rect){0, 0, limits->width, limits->height})
                         : whole;
}

static void find_large_frames(Checking *checking)
{
    const SpriteAsset *sprite = sprite_of(checking);
    const TargetLimits *limits = target_limits(sprite->target);
    for (int position = 0; position < sprite->frame_count; position++) {
        const Frame *frame = &sprite->frames[position];
        const Rect part = part_on_screen(sprite, frame);
        if (part.width < frame->width || part.height < frame->height)
            checking_report(checking, (Place){PLACE_FRAME, .frame = position},
                            _("It is %d×%d, and the screen of the %s is %d×%d"), frame->width,
                            frame->height, _(limits->name), limits->width, limits->height);
    }
}

static void crop_to_screen(Project *project, const Problem *problem)
{
    SpriteAsset *sprite = project_edit(project, problem->asset);
    Frame *frame = &sprite->frames[problem->place.frame];
    frame_reshape(sprite, frame, (Reshape){RESHAPE_CROP, part_on_screen(sprite, frame)});
}

const Check frame_size_check = {
    .id = "frame-size",
    .kind = ASSET_SPRITE,
    .severity = SEVERITY_WARNING,
    .run = find_large_frames,
    .fix_name = N_("Crop to Screen"),
    .fix = crop_to_screen,
};
