/* A scene's maps and its background as sheets for an easel. Each has the screen's size, so that one
 * selection serves them all; on a map, a stroke takes in every cell that it touches. */
#pragma once

#include "project/scene/scene_asset.h"
#include "project/sprite/sheet.h"

/* For the caller to unref. */
Plane *map_sheet_plane(const SceneAsset *scene, MapKind map);
Clip map_sheet_lift(const SceneAsset *scene, MapKind map, const Plane *selection);

/* A clip that was lifted from the map keeps its numbers. Any other is a shape to paint with `ink`.
 */
void map_sheet_apply(SceneAsset *scene, MapKind map, const PixelEdit *edit, uint8_t ink);

/* The same three for the top layer of the background's first frame. */
Plane *background_sheet_plane(const SceneAsset *scene, const SpriteAsset *background);
Clip background_sheet_lift(const SceneAsset *scene, const SpriteAsset *background,
                           const Plane *selection, const Palette *colours);
void background_sheet_apply(Project *project, const SceneAsset *scene, const PixelEdit *edit,
                            SpriteInk ink);

static inline SheetPlace background_sheet_place(const SpriteAsset *background)
{
    return (SheetPlace){0, background->layer_count - 1};
}
