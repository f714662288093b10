/* A scene's hotspots for a program: each one's number and approach point, by name and as a table.
 */
#include <glib/gi18n.h>

#include "formats/listing.h"
#include "formats/scene/scene_formats.h"
#include "project/scene/survey.h"

/* Hotspots may share a name, and assemblers may ignore case. */
static char *unused_label(GHashTable *taken, const char *name, int number)
{
    g_autofree char *plain = label_for_name(name);
    GString *label = g_string_new(plain);
    while (!g_hash_table_add(taken, g_ascii_strdown(label->str, -1)))
        g_string_append_printf(label, "_%d", number);
    return g_string_free(label, false);
}

static void put_constant(Listing *listing, const char *kind, const char *label, int value)
{
    g_autofree char *name = g_strjoin("_", kind, label, NULL);
    listing_constant(listing, name, value);
}

void list_hotspots(Listing *listing, const SceneAsset *scene)
{
    g_autoptr(SceneSurvey) survey = survey_new(scene);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    listing_comment(listing, "A place is the walk map's cell under the hero's top left corner.");
    listing_constant(listing, "start_x", survey->start.x);
    listing_constant(listing, "start_y", survey->start.y);
    int highest = 0;
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        if (!scene->hotspots[number].name)
            continue;
        g_autofree char *label = unused_label(taken, scene->hotspots[number].name, number);
        const Point approach = survey_approach(survey, number);
        listing_comment(listing, "%s", scene->hotspots[number].name);
        put_constant(listing, "hotspot", label, number);
        put_constant(listing, "x", label, approach.x);
        put_constant(listing, "y", label, approach.y);
        highest = number;
    }
    listing_constant(listing, "highest_hotspot", highest);
    listing_comment(listing,
                    "x and y for each number from 0. One that is not in use has the start.");
    listing_block(listing, "approach");
    for (int number = 0; number <= highest; number++) {
        const Point approach = survey_approach(survey, number);
        listing_bytes(listing, (const uint8_t[]){(uint8_t)approach.x, (uint8_t)approach.y}, 2);
    }
}

static bool write_hotspots(Export *export, GError **error)
{
    const SceneAsset *scene = export_scene(export);
    const CellMap walk = scene_map(scene, MAP_WALK);
    if (walk.columns > UINT8_MAX + 1 || walk.rows > UINT8_MAX + 1)
        return fail(error,
                    _("the walk map of “%s” is %d×%d cells, and a table of bytes reaches %d"),
                    scene->asset.name, walk.columns, walk.rows, UINT8_MAX + 1);

    Listing *listing = listing_new(export);
    list_hotspots(listing, scene);
    export_put(export, listing_finish(listing));
    return true;
}

const Format hotspots_format = {
    .id = "hotspots",
    .name = N_("Hotspot numbers and approach points"),
    .endings = ENDINGS(".h", ".asm", ".s", ".c", ".bin"),
    .needs_id = true,
    .kinds = KIND_BIT(ASSET_SCENE),
    .write = write_hotspots,
};
