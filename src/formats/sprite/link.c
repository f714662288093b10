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

Import *link_refresh(const Project *project, const char *project_path, const SpriteAsset *sprite,
                     GError **error)
{
    g_autofree char *path = link_file(sprite, project_path);
    const Format *format = format_find(sprite->link.format, NULL);
    if (!format || !option_find(format->import_options, option_link.name)) {
        fail(error, _("a sprite cannot be linked to a file of the format “%s”"),
             sprite->link.format);
        fail_in_file(error, path);
        return NULL;
    }
    g_autoptr(Import) import = import_open(path, format, error);
    if (!import)
        return NULL;
    import->project_path = g_strdup(project_path);
    import->subject = sprite->asset.id;
    g_tree_unref(import->settings);
    import->settings = settings_copy(sprite->link.settings);
    settings_set(import->settings, option_name.name, sprite->asset.name);
    settings_set(import->settings, option_target.name, target_ids[sprite->target]);

    /* The palette may have been renamed or exchanged, and raw data has no colours of its own. */
    const PaletteAsset *palette = project_find_palette(project, sprite->palette);
    if (option_is_given(&option_palette, import->settings) ||
        (format->needs_id && palette && option_find(format->import_options, option_palette.name)))
        settings_set(import->settings, option_palette.name, palette ? palette->asset.name : NULL);
    return import_run(import, project, error) ? g_steal_pointer(&import) : NULL;
}

/* What was added in Gravedit, to a file that cannot hold it. */
static void keep_additions(SpriteAsset *sprite, const SpriteAsset *old)
{
    const bool has_mask = sprite->mask.mode == MASK_PAINTED;
    if (sprite->transparent == NO_TRANSPARENT_INDEX && sprite->palette == old->palette)
        sprite->transparent = old->transparent;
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

void link_imported_sprite(const Import *import, SpriteAsset *sprite, const SpriteAsset *old)
{
    if (old && old->link.path && old->asset.id == import->subject) {
        keep_additions(sprite, old);
        sprite_set_link(sprite, old->link.path, old->link.format, old->link.settings);
    } else if (option_flag(&option_link, import->settings)) {
        g_autofree char *path = import->project_path
                                    ? path_from_project(import->project_path, import->path)
                                    : g_canonicalize_filename(import->path, NULL);
        g_autoptr(Settings) settings = settings_copy(import->settings);
        settings_set(settings, option_link.name, NULL);
        settings_set(settings, option_name.name, NULL);
        sprite_set_link(sprite, path, import->format->id, settings);
    }
}
