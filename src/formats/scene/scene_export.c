/* A scene's screen and its two maps. */
#include <glib/gi18n.h>

#include "formats/listing.h"
#include "formats/picture/png_codec.h"
#include "formats/scene/scene_formats.h"
#include "project/files.h"
#include "project/scene/regions.h"
#include "project/scene/staging.h"

Picture *export_scene_screen(const Export *export)
{
    g_autoptr(Rendering) screen = scene_render(export_scene(export), export->project);
    Picture *picture = picture_new();
    picture->palette = screen->palette;
    picture->colour_count = target_limits(export_scene(export)->target)->colours;
    PictureFrame *frame =
        picture_add_frame(picture, screen->surface.width, screen->surface.height, NULL);
    memcpy(frame->indices, screen->surface.pixels, picture_frame_area(frame));
    return picture;
}

static const Option option_full_size = {
    .name = "full-size",
    .label = N_("At the Picture’s Size"),
    .help = N_("In a PNG, give each cell its own size and not one pixel"),
    .type = OPTION_FLAG,
};

static bool write_map_picture(Export *export, MapKind map, GError **error)
{
    const SceneAsset *scene = export_scene(export);
    const CellMap cells = scene_map(scene, map);
    g_autoptr(Plane) plane = plane_copy(scene->maps[map]);
    if (option_flag(&option_full_size, export->settings)) {
        /* The picture's size, unless that would cut a hotspot off. */
        Rect area = scene_picture_area(scene);
        const RegionBounds bounds = map_region_bounds(plane);
        for (int number = 1; map == MAP_CLICK && number < PALETTE_SIZE; number++) {
            const Rect own = cell_map_area(&cells, bounds.of[number]);
            if (own.width > 0 && (own.y < area.y || own.y + own.height > area.y + area.height))
                area = scene_screen(scene);
        }
        plane_unref(plane);
        plane = cell_map_pixels(&cells, area);
    }
    Rendering rendering = {plane_surface(plane), scene_map_tints(scene, map), NO_TRANSPARENT_INDEX};
    GBytes *png = png_encode(&rendering, map == MAP_WALK ? 2 : PALETTE_SIZE, error);
    if (png)
        export_put(export, png);
    return png != NULL;
}

static bool write_map(Export *export, MapKind map, const char *name, GError **error)
{
    if (path_has_ending(export->path, ".png"))
        return write_map_picture(export, map, error);
    const CellMap cells = scene_map(export_scene(export), map);
    const struct {
        const char *ending;
        int value;
    } constants[] = {{"columns", cells.columns}, {"rows", cells.rows}, {"cell", cells.cell_size}};
    Listing *listing = listing_new(export);
    for (size_t row = 0; row < G_N_ELEMENTS(constants); row++) {
        g_autofree char *constant = g_strjoin("_", name, constants[row].ending, NULL);
        listing_constant(listing, constant, constants[row].value);
    }
    listing_block(listing, name);
    for (int y = 0; y < cells.rows; y++)
        listing_bytes(listing, cells.cells + y * cells.columns, (size_t)cells.columns);
    export_put(export, listing_finish(listing));
    return true;
}

static bool write_click_map(Export *export, GError **error)
{
    return write_map(export, MAP_CLICK, "click_map", error);
}

static bool write_walk_map(Export *export, GError **error)
{
    return write_map(export, MAP_WALK, "walk_map", error);
}

static const char *const map_endings[] = {".bin", ".png", ".asm", ".s", ".c", ".h", NULL};

const Format click_map_format = {
    .id = "click-map",
    .name = N_("Clickable map"),
    .endings = map_endings,
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_SCENE),
    .write = write_click_map,
    .export_options = OPTIONS(&option_full_size),
};

const Format walk_map_format = {
    .id = "walk-map",
    .name = N_("Walk map"),
    .endings = map_endings,
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_SCENE),
    .write = write_walk_map,
    .export_options = OPTIONS(&option_full_size),
};
