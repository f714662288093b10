/* The Russian article's location: one table for both walking and clicking. */
#include <glib/gi18n.h>

#include "formats/listing.h"
#include "formats/scene/scene_formats.h"
#include "project/scene/survey.h"

enum { LOCATION_FLOOR = 0xFF };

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
            location->pixels[at] = LOCATION_FLOOR;
    }
    return g_steal_pointer(&location);
}

static bool write_location(Export *export, GError **error)
{
    g_autoptr(Plane) location = location_of(export_scene(export), error);
    if (!location)
        return false;
    Listing *listing = listing_new(export);
    listing_block(listing, "location");
    for (int y = 0; y < location->height; y++)
        listing_bytes(listing, plane_row(location, y), (size_t)location->width);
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
