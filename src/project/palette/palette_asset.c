#include "project/palette/palette_asset.h"

#include <glib/gi18n.h>

#include "engine/room/view/room_palette.h"

static bool equal(const Asset *a, const Asset *b)
{
    const PaletteAsset *first = (const PaletteAsset *)a;
    const PaletteAsset *second = (const PaletteAsset *)b;
    return first->target == second->target && first->count == second->count &&
           first->gravitoid == second->gravitoid &&
           memcmp(&first->palette, &second->palette, sizeof first->palette) == 0;
}

static void write_json(const Asset *asset, json_object *object)
{
    const PaletteAsset *palette = (const PaletteAsset *)asset;
    json_put_text(object, "target", target_ids[palette->target]);
    json_put_flag(object, "gravitoid", palette->gravitoid);
    json_object *colours = json_put_list(object, "colours");
    for (int index = 0; index < palette->count; index++) {
        const Rgb colour = palette->palette.colours[index];
        char text[sizeof "RRGGBB"];
        g_snprintf(text, sizeof text, "%02X%02X%02X", colour.red, colour.green, colour.blue);
        json_object_array_add(colours, json_object_new_string(text));
    }
}

static bool read_colour(json_object *value, Rgb *colour)
{
    guint64 word = 0;
    if (json_object_get_string_len(value) != 6 ||
        !g_ascii_string_to_unsigned(json_object_get_string(value), 16, 0, 0xFFFFFF, &word, NULL))
        return false;
    *colour = (Rgb){(uint8_t)(word >> 16), (uint8_t)(word >> 8), (uint8_t)word};
    return true;
}

static void read_json(Asset *asset, Fields *fields)
{
    PaletteAsset *palette = (PaletteAsset *)asset;
    palette->target = (Target)fields_choice(fields, "target", target_ids);
    palette->gravitoid = fields_flag(fields, "gravitoid");
    json_object *colours = fields_value(fields, "colours", json_type_array);
    const size_t count = colours ? json_object_array_length(colours) : 0;
    if (count < 1 || count > PALETTE_SIZE) {
        fields_reject(fields, "colours", _("expected from 1 to %d colours"), PALETTE_SIZE);
        return;
    }
    if (palette->gravitoid && count != PALETTE_SIZE)
        fields_reject(fields, "colours", _("Gravitoid’s palette has %d colours"), PALETTE_SIZE);
    palette->count = (int)count;
    for (size_t index = 0; index < count; index++) {
        if (!read_colour(json_object_array_get_idx(colours, index),
                         &palette->palette.colours[index]))
            fields_reject(fields, "colours", _("colour %zu: expected RRGGBB in quotes"), index);
    }
}

static char *summarise(const Asset *asset)
{
    const int count = ((const PaletteAsset *)asset)->count;
    return g_strdup_printf(ngettext("%d colour", "%d colours", (gulong)count), count);
}

static void describe(const Asset *asset, json_object *facts)
{
    const PaletteAsset *palette = (const PaletteAsset *)asset;
    json_put_text(facts, "target", target_ids[palette->target]);
    json_put_int(facts, "colours", palette->count);
}

/* A square of swatches. */
static Rendering *render(const Asset *asset, const Project *project, int width, int height)
{
    const PaletteAsset *palette = (const PaletteAsset *)asset;
    const Palette colours = palette_shown(palette);
    int side = 1;
    while (side * side < palette->count)
        side *= 2;
    const int rows = (palette->count + side - 1) / side;
    Rendering *rendering = rendering_new(width, height, &colours);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int index = y * rows / height * side + x * side / width;
            surface_row(&rendering->surface, y)[x] = (uint8_t)MIN(index, palette->count);
        }
    }
    if (palette->count < PALETTE_SIZE)
        rendering->transparent = palette->count;
    return rendering;
}

const AssetClass palette_asset_class = {
    .key = "palettes",
    .name_key = "name",
    .noun = N_("palette"),
    .size = sizeof(PaletteAsset),
    .equal = equal,
    .write = write_json,
    .read = read_json,
    .summarise = summarise,
    .describe = describe,
    .render = render,
};

PaletteAsset *palette_asset_new(const char *name, Target target, const Palette *palette, int count)
{
    g_assert(count >= 1 && count <= PALETTE_SIZE);
    PaletteAsset *asset = asset_new(ASSET_PALETTE, name);
    asset->target = target;
    asset->count = count;
    memcpy(asset->palette.colours, palette->colours, (size_t)count * sizeof(Rgb));
    return asset;
}

PaletteAsset *palette_asset_new_for(const char *name, Target target)
{
    const Palette palette = target_palette(target);
    return palette_asset_new(name, target, &palette, target_limits(target)->colours);
}

PaletteAsset *palette_asset_new_gravitoid(void)
{
    const Palette palette = room_palette();
    PaletteAsset *asset = palette_asset_new("Gravitoid", TARGET_VGA, &palette, PALETTE_SIZE);
    asset->gravitoid = true;
    return asset;
}

Palette palette_shown(const PaletteAsset *palette)
{
    return target_snap_palette(palette->target, &palette->palette);
}

const PaletteAsset *project_palette(const Project *project, int position)
{
    return (const PaletteAsset *)project_nth(project, ASSET_PALETTE, position);
}

const PaletteAsset *project_find_palette(const Project *project, AssetId id)
{
    const Asset *asset = project_find(project, id);
    return asset && asset->kind == ASSET_PALETTE ? (const PaletteAsset *)asset : NULL;
}

const PaletteAsset *project_gravitoid_palette(const Project *project)
{
    for (int position = 0; position < project_count(project, ASSET_PALETTE); position++) {
        if (project_palette(project, position)->gravitoid)
            return project_palette(project, position);
    }
    return NULL;
}

AssetId project_share_palette(Project *project, PaletteAsset *palette)
{
    for (int position = 0; position < project_count(project, ASSET_PALETTE); position++) {
        const Asset *other = project_nth(project, ASSET_PALETTE, position);
        if (equal(other, &palette->asset)) {
            asset_unref(&palette->asset);
            return other->id;
        }
    }
    g_autofree char *name = project_unused_name(project, ASSET_PALETTE, palette->asset.name);
    asset_set_name(&palette->asset, name);
    project_put(project, &palette->asset);
    return palette->asset.id;
}
