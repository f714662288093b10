#include "formats/sprite/link.h"

#include <glib/gi18n.h>

#include "formats/sprite/sprite_import.h"
#include "project/files.h"
#include "project/pixel/rect.h"
#include "project/sprite/mask.h"

const Option option_link = {
    .name = "link",
    .label = N_("Stay Linked"),
    .help = N_("Import the file again whenever another program saves it"),
    .type = OPTION_FLAG,
};

char *link_file(const SpriteAsset *sprite, const char *project_path)
{
    return project_path ? path_beside_project(project_path, sprite->link.path)
                        : g_strdup(sprite->link.path);
}

void link_imported_sprite(const Import *import, SpriteAsset *sprite)
{
    if (!option_flag(&option_link, import->settings))
        return;
    g_autofree char *path = import->project_path
                                ? path_from_project(import->project_path, import->path)
                                : g_canonicalize_filename(import->path, NULL);
    g_autoptr(Settings) settings = settings_copy(import->settings);
    settings_set(settings, option_link.name, NULL);
    settings_set(settings, option_name.name, NULL);
    sprite_set_link(sprite, path, import->format->id, settings);
}

/* Since it was imported, the sprite may have been renamed, or given another machine or palette. */
static void recall_settings(Import *import, const SpriteAsset *sprite, const Project *project)
{
    g_tree_unref(import->settings);
    import->settings = settings_copy(sprite->link.settings);
    settings_set(import->settings, option_name.name, sprite->asset.name);
    settings_set(import->settings, option_target.name, target_ids[sprite->target]);

    const Format *format = import->format;
    const bool lacks_colours =
        format->needs_id && option_find(format->import_options, option_palette.name);
    const PaletteAsset *palette = project_find_palette(project, sprite->palette);
    if (lacks_colours || option_is_given(&option_palette, import->settings))
        settings_set(import->settings, option_palette.name, palette ? palette->asset.name : NULL);
}

/* An index that was made transparent in Gravedit stays so for as long as it has the same colour. */
static void keep_transparency(SpriteAsset *sprite, const Project *after, const SpriteAsset *old,
                              const Project *before)
{
    const int index = old->transparent;
    if (sprite->transparent == NO_TRANSPARENT_INDEX && index != NO_TRANSPARENT_INDEX &&
        index < sprite_colour_count(sprite, after) &&
        rgb_equal(sprite_colours(sprite, after).colours[index],
                  sprite_colours(old, before).colours[index]))
        sprite->transparent = index;
}

static void keep_masks_and_anchors(SpriteAsset *sprite, const SpriteAsset *old)
{
    const bool has_mask = sprite->mask.mode == MASK_PAINTED;
    if (!has_mask && old->mask.mode != MASK_FROM_INDEX)
        sprite_set_mask_rule(sprite, old->mask);
    for (int position = 0; position < MIN(sprite->frame_count, old->frame_count); position++) {
        Frame *frame = &sprite->frames[position];
        const Frame *before = &old->frames[position];
        if (point_equal(frame->anchor, (Point){0}))
            frame->anchor = before->anchor;
        if (!has_mask && before->mask && frame->width == before->width &&
            frame->height == before->height)
            plane_replace(&frame->mask, plane_ref(before->mask));
    }
}

Import *link_refresh(const Project *project, const char *project_path, const SpriteAsset *sprite,
                     GError **error)
{
    const SpriteLink *link = &sprite->link;
    g_autofree char *path = link_file(sprite, project_path);
    const Format *format = format_find(link->format, NULL);
    if (!format || !option_find(format->import_options, option_link.name)) {
        fail(error, _("a sprite cannot be linked to a file of the format “%s”"), link->format);
        fail_in_file(error, path);
        return NULL;
    }
    g_autoptr(Import) import = import_open(path, format, error);
    if (!import)
        return NULL;
    recall_settings(import, sprite, project);
    if (!import_run(import, project, error))
        return NULL;

    SpriteAsset *fresh = project_edit(import->project, sprite->asset.id);
    keep_transparency(fresh, import->project, sprite, project);
    keep_masks_and_anchors(fresh, sprite);
    sprite_set_link(fresh, link->path, link->format, link->settings);
    return g_steal_pointer(&import);
}
