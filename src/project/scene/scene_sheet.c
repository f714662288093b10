#include "project/scene/scene_sheet.h"

#include "project/scene/regions.h"
#include "project/scene/scene_edit.h"

/* Maps */

Plane *map_sheet_plane(const SceneAsset *scene, MapKind map)
{
    const CellMap cells = scene_map(scene, map);
    return cell_map_pixels(&cells, scene_screen(scene));
}

static Plane *cells_touched(const CellMap *cells, const Plane *cover)
{
    Plane *touched = plane_new(cells->columns, cells->rows, 0);
    const int bottom = MIN(cover->height - cells->origin.y, cells->rows * cells->cell_size);
    for (int y = 0; y < bottom; y++) {
        const uint8_t *pixels = plane_row(cover, cells->origin.y + y);
        uint8_t *row = plane_edit_row(touched, y / cells->cell_size);
        for (int x = 0; x < cover->width; x++) {
            if (pixels[x])
                row[x / cells->cell_size] = 1;
        }
    }
    return touched;
}

Clip map_sheet_lift(const SceneAsset *scene, MapKind map, const Plane *selection)
{
    CellMap cells = scene_map(scene, map);
    g_autoptr(Plane) touched = cells_touched(&cells, selection);
    cells.cells = touched->pixels;
    g_autoptr(Plane) whole = cell_map_pixels(&cells, scene_screen(scene));
    g_autoptr(Plane) numbers = map_sheet_plane(scene, map);
    const Palette tints = scene_map_tints(scene, map);
    return clip_lift(numbers, plane_has(whole, 1) ? whole : selection, 0, &tints);
}

void map_sheet_apply(SceneAsset *scene, MapKind map, const PixelEdit *edit, uint8_t ink)
{
    if (edit->cover) {
        const CellMap cells = scene_map(scene, map);
        g_autoptr(Plane) touched = cells_touched(&cells, edit->cover);
        scene_paint_map(scene, map, touched, edit->erases ? 0 : ink);
    }
    if (edit->clip) {
        const Palette tints = scene_map_tints(scene, map);
        const bool is_own = memcmp(&edit->clip->colours, &tints, sizeof tints) == 0;
        uint8_t all_ink[PALETTE_SIZE];
        memset(all_ink, ink, sizeof all_ink);
        g_autoptr(Plane) numbers = map_sheet_plane(scene, map);
        clip_drop(edit->clip, numbers, is_own ? NULL : all_ink);
        const CellMap pixels = {numbers->pixels, numbers->width, numbers->height, 1};
        scene_set_map(scene, map, scene_cells_from(scene, map, &pixels));
    }
}

/* The background */

static Rect background_area(const SceneAsset *scene, const SpriteAsset *background)
{
    const Frame *frame = background->frames;
    const Point corner = scene_background_corner(scene, frame);
    return (Rect){corner.x, corner.y, frame->width, frame->height};
}

Plane *background_sheet_plane(const SceneAsset *scene, const SpriteAsset *background)
{
    const Rect area = background_area(scene, background);
    return plane_cut(background->frames->cels[background_sheet_place(background).layer],
                     (Rect){-area.x, -area.y, scene->layout.width, scene->layout.height},
                     sprite_blank(background));
}

Clip background_sheet_lift(const SceneAsset *scene, const SpriteAsset *background,
                           const Plane *selection, const Palette *colours)
{
    const Rect area = background_area(scene, background);
    g_autoptr(Plane) within = plane_cut(selection, area, 0);
    if (!plane_has(within, 1)) {
        g_autoptr(Plane) nothing = plane_new(selection->width, selection->height, 0);
        return clip_lift(nothing, selection, 0, colours);
    }
    Clip clip = sheet_lift(background, background_sheet_place(background), within, colours);
    clip.at = (Point){clip.at.x + area.x, clip.at.y + area.y};
    return clip;
}

void background_sheet_apply(Project *project, const SceneAsset *scene, const PixelEdit *edit,
                            SpriteInk ink)
{
    SpriteAsset *background = project_edit(project, scene->background);
    const Rect area = background_area(scene, background);
    g_autoptr(Plane) cover = edit->cover ? plane_cut(edit->cover, area, 0) : NULL;
    Clip clip = edit->clip ? *edit->clip : (Clip){0};
    clip.at = (Point){clip.at.x - area.x, clip.at.y - area.y};
    const PixelEdit within = {edit->name, cover, edit->erases, edit->clip ? &clip : NULL};
    plane_unref(sheet_apply(background, project, background_sheet_place(background), &within, ink));
}
