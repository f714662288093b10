#include "analysis/animation/routines.h"

#include "formats/st_code/st_code.h"
#include "formats/zx_code/method.h"
#include "formats/zx_code/zx_code.h"
#include "project/animation/animation_asset.h"

bool routines_exist_for(const SpriteAsset *sprite)
{
    const TargetLimits *limits = target_limits(sprite->target);
    const bool is_screen = sprite->frames->width >= limits->width && !sprite_has_blank(sprite);
    return limits->width > 0 && !is_screen;
}

/* NULL unless the export has a routine, and its options are good. */
static const Option *routine_option(const ExportAsset *export)
{
    const Format *format = format_find(export->format, NULL);
    if (!format || !format_check_settings(format, format->export_options, export->settings, NULL))
        return NULL;
    return option_find(format->export_options, "routine");
}

/* An export for another machine than the sprite's has routines of other names. */
static bool draws(const Project *project, const ExportAsset *export, const SpriteAsset *sprite)
{
    const AnimationAsset *animation = project_find_animation(project, export->subject);
    const Option *own = option_find(
        (sprite->target == TARGET_ZX ? &zx_code_format : &st_code_format)->export_options,
        "routine");
    return (animation ? animation->sprite : export->subject) == sprite->asset.id &&
           routine_option(export) == own;
}

const ExportAsset *routines_find_export(const Project *project, const SpriteAsset *sprite)
{
    for (int position = 0; position < project_count(project, ASSET_EXPORT); position++) {
        if (draws(project, project_export(project, position), sprite))
            return project_export(project, position);
    }
    return NULL;
}

GArray *routines_cost(const SpriteAsset *sprite, const ExportAsset *export, GError **error)
{
    if (sprite->target == TARGET_ZX)
        return zx_code_costs(sprite, export ? export->settings : NULL, error);
    return st_code_costs(sprite, error);
}

bool routines_keep_to_cells(const ExportAsset *export)
{
    Method method;
    return export && method_from_settings(export->settings, &method, NULL) &&
           method.placement == PLACEMENT_CELL;
}

const char *routine_of_export(const ExportAsset *export)
{
    const Option *option = routine_option(export);
    return option->choices[option_choice(option, export->settings)].word;
}

void routines_choose(Project *project, const SpriteAsset *sprite, const char *routine)
{
    for (int position = 0; position < project_count(project, ASSET_EXPORT); position++) {
        const ExportAsset *export = project_export(project, position);
        if (draws(project, export, sprite) && !g_str_equal(routine_of_export(export), routine)) {
            ExportAsset *changed = project_edit(project, export->asset.id);
            settings_set(changed->settings, "routine", routine);
        }
    }
}
