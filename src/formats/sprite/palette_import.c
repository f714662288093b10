#include "formats/sprite/palette_import.h"

#include <glib/gi18n.h>

const Option option_target = {
    .name = "target",
    .label = N_("Machine"),
    .help = N_("Keep to this machine’s limits, instead of the file’s own"),
    .type = OPTION_CHOICE,
    .choices =
        (const Choice[]){
            [TARGET_ZX] = {"zx", N_("ZX Spectrum")},
            [TARGET_ST] = {"st", N_("Atari ST")},
            [TARGET_STE] = {"ste", N_("Atari STE")},
            [TARGET_VGA] = {"vga", N_("VGA")},
            [TARGET_FREE] = {"free", N_("Any Machine")},
            [TARGET_COUNT] = {NULL},
        },
};

Target import_target(const Import *import, Target usual)
{
    return option_is_given(&option_target, import->settings)
               ? (Target)option_choice(&option_target, import->settings)
               : usual;
}

const PaletteAsset *import_gravitoid_palette(Import *import)
{
    if (!project_gravitoid_palette(import->project))
        project_share_palette(import->project, palette_asset_new_gravitoid());
    return project_gravitoid_palette(import->project);
}

const PaletteAsset *import_find_palette(Import *import, const char *name)
{
    const Asset *found = project_find_name(import->project, ASSET_PALETTE, name);
    if (!found && g_str_equal(name, "Gravitoid"))
        return import_gravitoid_palette(import);
    return (const PaletteAsset *)found;
}

static int count_users(const Project *project, const PaletteAsset *palette)
{
    int users = 0;
    for (int position = 0; position < project_count(project, ASSET_SPRITE); position++)
        users += project_sprite(project, position)->palette == palette->asset.id;
    return users;
}

static void note_limits(Import *import, const Picture *picture, const PaletteAsset *palette)
{
    const Palette shown = palette_shown(palette);
    const int count = MIN(picture->colour_count, palette->count);
    if (count < picture->colour_count)
        import_note(import, _("the machine holds only the first %d of %d colours"), count,
                    picture->colour_count);
    if (memcmp(&shown, &picture->palette, (size_t)count * sizeof(Rgb)) != 0)
        import_note(import, _("the colours are shown and exported with %d bits a channel"),
                    target_limits(palette->target)->channel_bits);
}

void import_palette(Import *import, const Picture *picture)
{
    g_autofree char *name = import_name(import);
    const PaletteAsset *old = import_find_palette(import, name);
    const bool is_needed = old && (old->gravitoid || count_users(import->project, old) > 0);
    const Target usual = is_needed ? old->target : picture->machine;
    const Target target = old && old->gravitoid ? usual : import_target(import, usual);
    const int count = MIN(picture->colour_count, target_limits(target)->colours);
    PaletteAsset *palette = is_needed ? asset_copy(&old->asset)
                                      : palette_asset_new(name, target, &picture->palette, count);
    memcpy(&palette->palette, &picture->palette, (size_t)count * sizeof(Rgb));
    palette->count = MAX(palette->count, count);
    palette->target = target;
    note_limits(import, picture, palette);
    import_add(import, &palette->asset);
}

/* "walk", or "walk 2" if that was taken. */
static bool is_named_after(const Asset *palette, const Asset *sprite)
{
    if (!g_str_has_prefix(palette->name, sprite->name))
        return false;
    const char *rest = palette->name + strlen(sprite->name);
    return rest[strspn(rest, " 0123456789")] == '\0';
}

AssetId import_sprite_palette(Import *import, const SpriteAsset *old, PaletteAsset *palette)
{
    const PaletteAsset *own = old ? project_find_palette(import->project, old->palette) : NULL;
    if (!own || own->gravitoid || count_users(import->project, own) > 1 ||
        !is_named_after(&own->asset, &old->asset))
        return project_share_palette(import->project, palette);
    palette->asset.id = own->asset.id;
    asset_set_name(&palette->asset, own->asset.name);
    project_put(import->project, &palette->asset);
    return palette->asset.id;
}
