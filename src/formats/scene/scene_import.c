#include <glib/gi18n.h>

#include "formats/scene/scene_formats.h"
#include "formats/sprite/sprite_import.h"
#include "project/references.h"
#include "project/scene/regions.h"
#include "project/scene/scene_edit.h"
#include "project/scene/staging.h"

static bool check_subject(const Import *import, GError **error)
{
    const Asset *subject = project_find(import->project, import->subject);
    return !subject || subject->kind == ASSET_SCENE ||
           fail(error, _("“%s” is not a scene"), subject->name);
}

/* Backgrounds */

/* The old background is replaced only if it is the scene's alone. */
static char *background_name(const Project *project, const SceneAsset *scene)
{
    const Asset *old = project_find(project, scene->background);
    g_autoptr(Project) without = project_copy(project);
    ((SceneAsset *)project_edit(without, scene->asset.id))->background = ASSET_NONE;
    if (old && old->kind == ASSET_SPRITE && !project_first_to_need(without, old->id))
        return g_strdup(old->name);
    return scene_background_name(scene, project);
}

static const SpriteAsset *import_background(Import *import, Picture *picture,
                                            const SceneAsset *scene, GError **error)
{
    g_autofree char *name = background_name(import->project, scene);
    g_autoptr(Settings) settings = settings_copy(import->settings);
    settings_set(settings, option_as.name, NULL);
    settings_set(settings, option_target.name, target_ids[scene->target]);
    Import as_sprite = *import;
    as_sprite.settings = settings;
    if (!import_cut_sprite(&as_sprite, picture, name, error))
        return NULL;
    return (const SpriteAsset *)project_find_name(import->project, ASSET_SPRITE, name);
}

/* A picture as tall as the screen covers what is beside the band too, and needs no more room. */
static bool make_room(Import *import, SceneAsset *scene, const Frame *frame, GError **error)
{
    if (frame->width > SCENE_MAX_SIDE || frame->height > SCENE_MAX_SIDE)
        return fail(error, _("the picture is %d×%d pixels, and a scene can be %d a side"),
                    frame->width, frame->height, SCENE_MAX_SIDE);
    SceneLayout layout = scene->layout;
    const int height = frame->height == layout.height ? 0 : frame->height;
    if (frame->width <= layout.width && height <= layout.picture_height)
        return true;
    if (scene->kind == SCENE_INTERFACE &&
        layout.picture_top + layout.picture_height == layout.height &&
        frame->width <= layout.width && height < layout.height) {
        layout.picture_top = layout.height - height;
        layout.picture_height = height;
    } else {
        layout = layout_around_picture(layout, MAX(frame->width, layout.width),
                                       MAX(height, layout.picture_height));
        import_note(import, _("the scene’s screen has grown to %d×%d to hold the picture"),
                    layout.width, MIN(layout.height, SCENE_MAX_SIDE));
    }
    scene_set_layout(scene, layout);
    return true;
}

static void note_fit(Import *import, const SceneAsset *scene)
{
    g_autoptr(Staging) staging = staging_new(import->project);
    const PaletteBudget *budget = staging_budget(staging, staging_load(staging, scene->asset.id));
    const PaletteRange range = scene->kind == SCENE_INTERFACE ? RANGE_INTERFACE : RANGE_PICTURE;
    if (range_is_overfull(budget, range))
        import_note(import, _("the picture’s range is asked for %d colours, and shows them in %d"),
                    budget->uses[range].needed, budget->plan.sizes[range]);
}

bool import_scene(Import *import, Picture *picture, SceneKind kind, GError **error)
{
    if (!check_subject(import, error))
        return false;
    Project *project = import->project;
    g_autofree char *name = import_name(import);
    const SceneAsset *old = project_find_scene(project, import->subject);
    if (!old)
        old = (const SceneAsset *)project_find_name(project, ASSET_SCENE, name);
    const Target target = import_target(import, old ? old->target : picture->machine);
    SceneAsset *scene = old ? asset_copy(&old->asset) : scene_new_for(project, name, target, kind);
    scene_set_target(scene, target);
    if (kind != SCENE_LOCATION)
        scene->kind = kind;
    import_add(import, &scene->asset);

    const SpriteAsset *background = import_background(import, picture, scene, error);
    if (!background || !make_room(import, scene, background->frames, error))
        return false;
    scene->background = background->asset.id;
    if (!old)
        project_offer_interface(project, scene);
    note_fit(import, scene);
    return true;
}

/* Maps */

static const SceneAsset *find_host(const Import *import, GError **error)
{
    if (!check_subject(import, error))
        return NULL;
    const SceneAsset *scene = project_find_scene(import->project, import->subject);
    const int count = project_count(import->project, ASSET_SCENE);
    if (!scene && count == 0)
        fail(error, _("a map goes into a scene, and the project has none"));
    else if (!scene && count > 1)
        fail_usage(error, _("the project has %d scenes; say which gets the map with --asset"),
                   count);
    return scene || count != 1 ? scene : project_scene(import->project, 0);
}

/* Without a palette, a grey stands for its own number, and what is see-through for 0. */
static Plane *numbers_of(const PictureFrame *frame, MapKind map, GError **error)
{
    if (frame->indices)
        return plane_from_pixels(frame->width, frame->height, frame->indices);
    g_autoptr(Plane) numbers = plane_new(frame->width, frame->height, 0);
    for (size_t at = 0; at < picture_frame_area(frame); at++) {
        const Rgba pixel = frame->colours[at];
        if (pixel.alpha < ALPHA_OPAQUE_MIN)
            continue;
        if (map == MAP_CLICK && (pixel.red != pixel.green || pixel.red != pixel.blue)) {
            fail(error, _("a clickable map must be an indexed picture, in which each index is a "
                          "hotspot’s number, and this one is in true colour"));
            return NULL;
        }
        numbers->pixels[at] = pixel.red | pixel.green | pixel.blue;
    }
    return g_steal_pointer(&numbers);
}

static bool has_size(const PictureFrame *frame, int width, int height)
{
    return frame->width == width && frame->height == height;
}

/* Where the picture lies on the screen, and how many of the screen's pixels each of its own is. */
static bool find_placing(const PictureFrame *frame, const SceneAsset *scene, MapKind map,
                         const Project *project, CellMap *placing, GError **error)
{
    const CellMap cells = scene_map(scene, map);
    const int size = cells.cell_size;
    const Rect picture = scene_picture_area(scene);
    const SpriteAsset *background = project_find_sprite(project, scene->background);
    *placing = (CellMap){NULL, frame->width, frame->height, 1, {picture.x, picture.y}};
    if (has_size(frame, cells.columns, cells.rows))
        *placing = cells;
    else if (has_size(frame, cells.columns, (picture.height + size - 1) / size))
        placing->cell_size = size;
    else if (has_size(frame, scene->layout.width, scene->layout.height))
        placing->origin = (Point){0, 0};
    else if (background && has_size(frame, background->frames->width, background->frames->height))
        placing->origin = scene_background_corner(scene, background->frames);
    else if (!has_size(frame, picture.width, picture.height))
        return fail(error,
                    _("the picture is %d×%d; for “%s” it must be %d×%d, a pixel to a cell, or "
                      "%d×%d like its picture"),
                    frame->width, frame->height, scene->asset.name, cells.columns, cells.rows,
                    picture.width, picture.height);
    return true;
}

bool import_scene_map(Import *import, const Picture *picture, MapKind map, GError **error)
{
    const SceneAsset *host = find_host(import, error);
    const PictureFrame *frame = picture_frame(picture, 0);
    CellMap placing;
    if (!host || !find_placing(frame, host, map, import->project, &placing, error))
        return false;
    g_autoptr(Plane) numbers = numbers_of(frame, map, error);
    if (!numbers)
        return false;
    for (size_t at = 0; map == MAP_WALK && at < plane_size(numbers); at++)
        numbers->pixels[at] = numbers->pixels[at] ? WALK_FLOOR : 0;
    placing.cells = numbers->pixels;

    SceneAsset *scene = project_edit(import->project, host->asset.id);
    scene_set_map(scene, map, scene_cells_from(scene, map, &placing));
    import->first = scene->asset.id;
    return true;
}
