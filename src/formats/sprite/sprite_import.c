#include "formats/sprite/sprite_import.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "formats/scene/scene_formats.h"
#include "formats/sprite/sprite_export.h"
#include "project/sprite/convert.h"

/* The three kinds of scene are in SceneKind's order. */
typedef enum {
    AS_SPRITE,
    AS_PALETTE,
    AS_SCENE,
    AS_CUTSCENE,
    AS_INTERFACE,
    AS_CLICK_MAP,
    AS_WALK_MAP,
} Role;

const Option option_as = {
    .name = "as",
    .label = N_("Import As"),
    .help = N_("What the file becomes"),
    .type = OPTION_CHOICE,
    .choices =
        (const Choice[]){
            {"sprite", N_("Sprite")},
            {"palette", N_("Palette")},
            {"scene", N_("Scene")},
            {"cutscene", N_("Cutscene")},
            {"interface", N_("Interface")},
            {"click-map", N_("Clickable Map")},
            {"walk-map", N_("Walk Map")},
            {NULL},
        },
    .fallback = "sprite",
};

const Option option_palette = {
    .name = "palette",
    .label = N_("Palette"),
    .help = N_("Use the project’s palette of this name, or “Gravitoid”, with its nearest colours"),
    .type = OPTION_TEXT,
};

const Option option_invert_mask = {
    .name = "invert-mask",
    .label = N_("Invert Mask"),
    .help = N_("The mask’s set pixels are the figure, not the background"),
    .type = OPTION_FLAG,
};

const Option *const picture_options[] = {
    &option_name,
    &option_as,
    &option_target,
    &option_palette,
    &option_dither,
    &option_transparent,
    &option_frame,
    &option_count,
    &option_origin,
    &option_step,
    &option_row_step,
    &option_mask_origin,
    &option_invert_mask,
    &option_sequence,
    &option_ticks,
    &option_link,
    NULL,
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

static bool invert_masks(Picture *picture, GError **error)
{
    if (!picture_frame(picture, 0)->mask)
        return fail_usage(error,
                          _("--invert-mask needs a mask; say where it is with --mask-origin"));
    for (int position = 0; position < picture_count(picture); position++)
        picture_frame_invert_mask(picture_frame(picture, position));
    return true;
}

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

static void convert(Import *import, Project *draft, Target target)
{
    g_autoptr(Project) before = project_copy(draft);
    const SpriteAsset *sprite = project_sprite(before, 0);
    const bool dither = option_flag(&option_dither, import->settings);
    const ConversionLoss loss = project_convert_sprite(draft, sprite->asset.id, target, dither);
    note_conversion(import->notes, target, loss);
    if (loss.clashes == 0 || import->first != ASSET_NONE)
        return;
    const Palette colours = sprite_colours(sprite, before);
    for (int position = 0; position < sprite->frame_count; position++)
        g_ptr_array_add(import->clashes,
                        frame_find_clashes(sprite, &sprite->frames[position], &colours));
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
    if (target != picture->machine)
        convert(import, draft, target);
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
    if ((option_flag(&option_invert_mask, import->settings) && !invert_masks(picture, error)) ||
        !fit_colours(picture, import->settings, target, palette, error))
        return false;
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
    link_imported_sprite(import, sprite);
    import_add(import, &sprite->asset);
    return import_animations(import, picture, sprite, error);
}

bool import_cut_sprite(Import *import, Picture *picture, const char *name, GError **error)
{
    const char *palette_name = option_text(&option_palette, import->settings);
    const PaletteAsset *palette = palette_name ? import_find_palette(import, palette_name) : NULL;
    if (palette_name && !palette)
        return fail(error, _("there is no palette named “%s”"), palette_name);
    g_autoptr(GArray) cuts = cutter_plan(picture, import->settings, error);
    if (!cuts)
        return false;
    take_notes(import, picture);
    if (!option_is_given(&option_frame, import->settings))
        return import_sprite(import, picture, name, palette, error);
    g_autoptr(Picture) frames = cutter_cut(picture, cuts, error);
    return frames && import_sprite(import, frames, name, palette, error);
}

static bool read_as_palette(Import *import, Picture *picture, GError **error)
{
    for (const Option *const *option = picture_options; *option; option++) {
        if (option_is_given(*option, import->settings) &&
            !option_find(palette_options, (*option)->name))
            return fail_usage(error, _("--%s does not apply to a palette"), (*option)->name);
    }
    const Target target = import_target(import, picture->machine);
    if (picture->colour_count == 0 && !fit_colours(picture, import->settings, target, NULL, error))
        return false;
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
    if (picture_count(picture) == 0 && role != AS_PALETTE && option_is_given(&option_as, settings))
        return fail(error, _("the file holds colours, but no picture"));
    if (import->subject != ASSET_NONE && role < AS_SCENE)
        return fail_usage(error, _("only a scene’s picture or map goes into another asset"));
    if (picture_count(picture) == 0 || role == AS_PALETTE)
        return read_as_palette(import, picture, error);

    if (role >= AS_CLICK_MAP)
        return import_scene_map(import, picture, role == AS_CLICK_MAP ? MAP_CLICK : MAP_WALK,
                                error);
    if (role >= AS_SCENE)
        return import_scene(import, picture, (SceneKind)(role - AS_SCENE), error);
    g_autofree char *name = import_name(import);
    return import_cut_sprite(import, picture, name, error);
}
