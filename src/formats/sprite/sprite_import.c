#include "formats/sprite/sprite_import.h"

#include <glib/gi18n.h>

#include "engine/room/view/room_palette.h"
#include "engine/sprite/attributes.h"
#include "formats/sprite/colours.h"
#include "formats/sprite/sprite_export.h"
#include "project/sprite/convert.h"

typedef enum { AS_SPRITE, AS_PALETTE } Role;

const Option option_as = {
    .name = "as",
    .label = N_("Import As"),
    .help = N_("What the file becomes"),
    .type = OPTION_CHOICE,
    .choices = (const Choice[]){{"sprite", N_("Sprite")}, {"palette", N_("Palette")}, {NULL}},
    .fallback = "sprite",
};

const Option option_transparent = {
    .name = "transparent",
    .label = N_("Transparent Index"),
    .help = N_("The index that is see-through, instead of the file’s own"),
    .type = OPTION_NUMBER,
    .high = PALETTE_SIZE - 1,
};

const Option option_palette = {
    .name = "palette",
    .label = N_("Palette"),
    .help = N_("Use the project’s palette of this name, or “Gravitoid”, with its nearest colours"),
    .type = OPTION_TEXT,
};

const Option option_dither = {
    .name = "dither",
    .label = N_("Dither"),
    .help = N_("Where colours must be reduced, mix those that are left"),
    .type = OPTION_FLAG,
};

const Option option_invert_mask = {
    .name = "invert-mask",
    .label = N_("Invert Mask"),
    .help = N_("The mask’s set pixels are the figure, not the background"),
    .type = OPTION_FLAG,
};

const Option *const picture_options[] = {
    &option_name,        &option_as,          &option_target,      &option_palette, &option_dither,
    &option_transparent, &option_frame,       &option_count,       &option_origin,  &option_step,
    &option_row_step,    &option_mask_origin, &option_invert_mask, &option_link,    NULL,
};

const Option *const palette_options[] = {&option_name, &option_as, &option_target, NULL};

Picture *import_decode(const Import *import, GError **error)
{
    g_autoptr(Picture) picture = picture_new();
    if (!import->format->decode(import, picture, error))
        return NULL;
    /* No pixel may point past the palette, which is black from there on. */
    if (!picture->is_true_colour && picture->colour_count > 0 &&
        picture->colour_count < PALETTE_SIZE)
        picture->colour_count = MAX(picture->colour_count,
                                    MAX(picture_highest_index(picture), picture->transparent) + 1);
    return g_steal_pointer(&picture);
}

static void take_notes(Import *import, Picture *picture)
{
    for (guint index = 0; index < picture->notes->len; index++)
        import_note(import, "%s", (const char *)picture->notes->pdata[index]);
    g_ptr_array_set_size(picture->notes, 0);
}

/* Colours */

static ReduceGoal goal_for(const Import *import, Target target, int transparent)
{
    /* The Spectrum's colours are chosen cell by cell, later. */
    const TargetLimits *limits = target_limits(target == TARGET_ZX ? TARGET_FREE : target);
    return (ReduceGoal){limits->colours, limits->channel_bits,
                        option_flag(&option_dither, import->settings), .transparent = transparent};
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

static bool fit_to_palette(const Import *import, Picture *picture, const PaletteAsset *palette,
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
            goal_for(import, TARGET_FREE, palette->gravitoid ? INDEX_TRANSPARENT : own);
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

static void fit_to_target(const Import *import, Picture *picture, Target target)
{
    if (picture->is_true_colour) {
        picture_make_true_colour(picture);
        picture_reduce_freely(picture, goal_for(import, target, picture->transparent));
        picture->machine = target == TARGET_ZX ? TARGET_FREE : target;
    } else if (picture->colour_count == 0) {
        picture->palette = target_palette(picture->machine);
        picture->colour_count = target_limits(picture->machine)->colours;
    }
}

static bool apply_options(const Import *import, Picture *picture, Target target, GError **error)
{
    if (option_is_given(&option_transparent, import->settings)) {
        picture->transparent = option_number(&option_transparent, import->settings);
        const int count = picture->machine == TARGET_ZX ? 1
                          : picture->is_true_colour     ? goal_for(import, target, 0).colours
                          : picture->colour_count       ? picture->colour_count
                                                        : target_limits(picture->machine)->colours;
        if (picture->transparent >= count)
            return fail(error, _("index %d cannot be transparent here; the highest that can is %d"),
                        picture->transparent, count - 1);
    }
    for (int position = 0;
         option_flag(&option_invert_mask, import->settings) && position < picture_count(picture);
         position++) {
        if (!picture_frame(picture, position)->mask)
            return fail_usage(error,
                              _("--invert-mask needs a mask; say where it is with --mask-origin"));
        picture_frame_invert_mask(picture_frame(picture, position));
    }
    return true;
}

/* The sprite */

static SpriteAsset *sprite_of(const Picture *picture, const char *name, AssetId palette)
{
    SpriteAsset *sprite = sprite_asset_new(name, picture->machine, palette);
    sprite->transparent = picture->transparent;
    sprite->mask.mode = picture_frame(picture, 0)->mask ? MASK_PAINTED : MASK_FROM_INDEX;
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame *source = picture_frame(picture, position);
        const int width = source->width;
        const int height = source->height;
        Frame *frame =
            sprite_append_frame(sprite, plane_from_pixels(width, height, source->indices));
        frame->anchor = source->anchor;
        if (source->mask)
            plane_replace(&frame->mask, plane_from_pixels(width, height, source->mask));
        if (source->attributes)
            frame->attributes =
                plane_from_pixels(zx_cells(width), zx_cells(height), source->attributes);
    }
    return sprite;
}

/* A project of just the sprite and its palette, where a conversion can disturb nothing else. */
static Project *draft_of(Import *import, const Picture *picture, const char *name, Target target)
{
    Project *draft = project_new();
    AssetId palette = ASSET_NONE;
    if (picture->machine != TARGET_ZX)
        palette = project_share_palette(
            draft,
            palette_asset_new(name, picture->machine, &picture->palette, picture->colour_count));
    const SpriteAsset *sprite = sprite_of(picture, name, palette);
    project_put(draft, &sprite->asset);
    if (target != picture->machine) {
        const bool dither = option_flag(&option_dither, import->settings);
        note_conversion(import->notes, target,
                        project_convert_sprite(draft, sprite->asset.id, target, dither));
    }
    return draft;
}

/* Animations refer to frames by id, so those stay where they were. */
static void inherit_frame_ids(SpriteAsset *sprite, const SpriteAsset *old)
{
    FrameId unused = sprite_new_frame_id(old);
    for (int position = 0; position < sprite->frame_count; position++)
        sprite->frames[position].id =
            position < old->frame_count ? old->frames[position].id : unused++;
}

bool import_sprite(Import *import, Picture *picture, const char *name, const PaletteAsset *palette,
                   GError **error)
{
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame *frame = picture_frame(picture, position);
        if (!sprite_check_size(frame->width, frame->height, 1, 1, error))
            return false;
    }
    const Target target = import_target(import, palette ? palette->target : picture->machine);
    if (!apply_options(import, picture, target, error) ||
        (palette && !fit_to_palette(import, picture, palette, error)))
        return false;
    fit_to_target(import, picture, target);
    take_notes(import, picture);

    g_autoptr(Project) draft = draft_of(import, picture, name, target);
    SpriteAsset *sprite = asset_copy(project_nth(draft, ASSET_SPRITE, 0));
    const SpriteAsset *old =
        (const SpriteAsset *)project_find_name(import->project, ASSET_SPRITE, name);
    if (palette && target == picture->machine)
        sprite->palette = palette->asset.id;
    else if (target != TARGET_ZX)
        sprite->palette =
            import_sprite_palette(import, old, asset_copy(project_find(draft, sprite->palette)));
    if (old)
        inherit_frame_ids(sprite, old);
    link_imported_sprite(import, sprite, old);
    import_add(import, &sprite->asset);
    return true;
}

static bool read_as_palette(Import *import, Picture *picture, GError **error)
{
    for (const Option *const *option = picture_options; *option; option++) {
        if (option_is_given(*option, import->settings) &&
            !option_find(palette_options, (*option)->name))
            return fail_usage(error, _("--%s does not apply to a palette"), (*option)->name);
    }
    if (picture->colour_count == 0)
        fit_to_target(import, picture, import_target(import, picture->machine));
    take_notes(import, picture);
    import_palette(import, picture);
    return true;
}

bool import_picture(Import *import, GError **error)
{
    const Settings *settings = import->settings;
    g_autoptr(Picture) picture = import_decode(import, error);
    if (!picture)
        return false;
    const Role role = (Role)option_choice(&option_as, settings);
    if (picture_count(picture) == 0 && role == AS_SPRITE && option_is_given(&option_as, settings))
        return fail(error, _("the file holds colours, but no picture"));
    if (picture_count(picture) == 0 || role == AS_PALETTE)
        return read_as_palette(import, picture, error);

    const char *palette_name = option_text(&option_palette, settings);
    const PaletteAsset *palette = palette_name ? import_find_palette(import, palette_name) : NULL;
    if (palette_name && !palette)
        return fail(error, _("there is no palette named “%s”"), palette_name);
    g_autoptr(GArray) cuts = cutter_plan(picture, settings, error);
    if (!cuts)
        return false;
    take_notes(import, picture);
    g_autoptr(Picture) frames = option_is_given(&option_frame, settings)
                                    ? cutter_cut(picture, cuts, error)
                                    : g_steal_pointer(&picture);
    g_autofree char *name = import_name(import);
    return frames && import_sprite(import, frames, name, palette, error);
}
