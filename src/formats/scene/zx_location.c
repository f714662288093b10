/* The Russian article's location: one table for both walking and clicking, and code to walk it. */
#include <glib/gi18n.h>

#include "compile/z80/way.h"
#include "formats/listing.h"
#include "formats/scene/scene_formats.h"
#include "project/scene/survey.h"

static Plane *location_of(const SceneAsset *scene, GError **error)
{
    const Plane *walk = scene->maps[MAP_WALK];
    if (scene->target != TARGET_ZX || scene->layout.click_cell != scene->layout.walk_cell) {
        fail(error, _("“%s” must be a Spectrum scene whose two maps have cells of one size"),
             scene->asset.name);
        return NULL;
    }
    g_autoptr(Plane) location = plane_copy(scene->maps[MAP_CLICK]);
    for (int at = 0; at < (int)plane_size(location); at++) {
        const int number = location->pixels[at];
        if (number > LOCATION_MAX_HOTSPOT) {
            fail(error, _("the hotspot “%s” has the number %d, and the limit is %d"),
                 scene->hotspots[number].name, number, LOCATION_MAX_HOTSPOT);
            return NULL;
        }
        if (number && walk->pixels[at]) {
            fail(error, _("the hotspot “%s” is on the floor at %d,%d, and a cell can be only one"),
                 scene->hotspots[number].name, at % walk->width, at / walk->width);
            return NULL;
        }
        if (walk->pixels[at])
            location->pixels[at] = WAY_FLOOR;
    }
    return g_steal_pointer(&location);
}

static void list_location(Listing *listing, const Plane *location)
{
    listing_block(listing, "location");
    for (int y = 0; y < location->height; y++)
        listing_bytes(listing, plane_row(location, y), (size_t)location->width);
}

static bool write_location(Export *export, GError **error)
{
    g_autoptr(Plane) location = location_of(export_scene(export), error);
    if (!location)
        return false;
    Listing *listing = listing_new(export);
    list_location(listing, location);
    export_put(export, listing_finish(listing));
    return true;
}

const Format zx_location_format = {
    .id = "zx-location",
    .name = N_("Spectrum location map"),
    .endings = listing_endings,
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_SCENE),
    .write = write_location,
};

static bool write_way_finder(Export *export, GError **error)
{
    const SceneAsset *scene = export_scene(export);
    g_autoptr(Plane) location = location_of(scene, error);
    if (!location)
        return false;
    if (location->width != WAY_COLUMNS || location->height != WAY_ROWS ||
        scene->layout.footprint_height != 1)
        return fail(
            error,
            _("“%s” has %d×%d cells and a footprint %d high; the way-finder needs %d×%d and 1"),
            scene->asset.name, location->width, location->height, scene->layout.footprint_height,
            WAY_COLUMNS, WAY_ROWS);

    g_autofree char *label = label_for_asset(export->project, export->subject);
    g_autoptr(Z80) code = z80_new(label);
    emit_way_finder(code, scene->layout.footprint_width);
    Listing *listing = listing_new_in(export, SYNTAX_Z80);
    list_hotspots(listing, scene);
    list_location(listing, location);
    GByteArray *text = g_bytes_unref_to_array(listing_finish(listing));
    put_u8(text, '\n');
    put_bytes(text, z80_source(code), strlen(z80_source(code)));
    export_put(export, g_byte_array_free_to_bytes(text));
    return true;
}

const Format zx_way_format = {
    .id = "zx-way",
    .name = N_("Spectrum way-finder, with its map"),
    .endings = ENDINGS(".asm"),
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_SCENE),
    .write = write_way_finder,
};
