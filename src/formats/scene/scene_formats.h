/* Scenes in and out: their pictures, their maps, and their hotspots as tables. */
#pragma once

#include "formats/export.h"
#include "formats/import.h"
#include "formats/listing.h"
#include "formats/picture/picture.h"
#include "project/scene/scene_asset.h"

extern const Format click_map_format;
extern const Format walk_map_format;
extern const Format hotspots_format;
extern const Format zx_location_format;
extern const Format zx_way_format;

/* Makes the picture the background of the import's subject, or of the scene with the import's name,
 * which is added if need be. Whatever else a scene has stays. */
bool import_scene(Import *import, Picture *picture, SceneKind kind, GError **error);

/* Replaces a map of the import's subject, or of the project's only scene. */
bool import_scene_map(Import *import, const Picture *picture, MapKind map, GError **error);

static inline const SceneAsset *export_scene(const Export *export)
{
    return (const SceneAsset *)export->subject;
}

/* The composed screen. */
Picture *export_scene_screen(const Export *export);

/* Constants for each hotspot, and the table of approach points, whose places must fit in bytes. */
void list_hotspots(Listing *listing, const SceneAsset *scene);
