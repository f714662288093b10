#include "project/sprite/sprite_asset.h"

#include <glib/gi18n.h>

#include "project/pixel/rect.h"
#include "project/sprite/flatten.h"
#include "project/sprite/sprite_json.h"

void frame_share(Frame *copy)
{
    for (int layer = 0; layer < SPRITE_MAX_LAYERS; layer++)
        plane_ref(copy->cels[layer]);
    plane_ref(copy->mask);
    plane_ref(copy->attributes);
}

void frame_clear(Frame *frame)
{
    for (int layer = 0; layer < SPRITE_MAX_LAYERS; layer++)
        plane_unref(frame->cels[layer]);
    plane_unref(frame->mask);
    plane_unref(frame->attributes);
}

static SpriteLink link_new(const char *path, const char *format, const Settings *settings)
{
    if (!path)
        return (SpriteLink){0};
    return (SpriteLink){g_strdup(path), g_strdup(format), settings_copy(settings)};
}

void sprite_set_link(SpriteAsset *sprite, const char *path, const char *format,
                     const Settings *settings)
{
    SpriteLink old = sprite->link;
    sprite->link = link_new(path, format, settings);
    g_free(old.path);
    g_free(old.format);
    g_clear_pointer(&old.settings, g_tree_unref);
}

static void share(Asset *copy)
{
    SpriteAsset *sprite = (SpriteAsset *)copy;
    for (int layer = 0; layer < sprite->layer_count; layer++)
        sprite->layers[layer].name = g_strdup(sprite->layers[layer].name);
    sprite->frames = g_memdup2(sprite->frames, (size_t)sprite->frame_count * sizeof(Frame));
    for (int position = 0; position < sprite->frame_count; position++)
        frame_share(&sprite->frames[position]);
    sprite->link = link_new(sprite->link.path, sprite->link.format, sprite->link.settings);
}

static void clear(Asset *asset)
{
    SpriteAsset *sprite = (SpriteAsset *)asset;
    for (int layer = 0; layer < sprite->layer_count; layer++)
        g_free(sprite->layers[layer].name);
    for (int position = 0; position < sprite->frame_count; position++)
        frame_clear(&sprite->frames[position]);
    g_free(sprite->frames);
    sprite_set_link(sprite, NULL, NULL, NULL);
}

static bool layers_equal(const Layer *a, const Layer *b)
{
    return g_str_equal(a->name, b->name) && a->hidden == b->hidden && a->locked == b->locked;
}

bool frame_equal(const Frame *a, const Frame *b)
{
    for (int layer = 0; layer < SPRITE_MAX_LAYERS; layer++) {
        if (!plane_equal(a->cels[layer], b->cels[layer]))
            return false;
    }
    return a->id == b->id && point_equal(a->anchor, b->anchor) && plane_equal(a->mask, b->mask) &&
           plane_equal(a->attributes, b->attributes);
}

static bool links_equal(const SpriteLink *a, const SpriteLink *b)
{
    if (!a->path || !b->path)
        return a->path == b->path;
    return g_str_equal(a->path, b->path) && g_str_equal(a->format, b->format) &&
           settings_equal(a->settings, b->settings);
}

static bool equal(const Asset *first, const Asset *second)
{
    const SpriteAsset *a = (const SpriteAsset *)first;
    const SpriteAsset *b = (const SpriteAsset *)second;
    bool same = a->target == b->target && a->palette == b->palette &&
                a->transparent == b->transparent && a->mask.mode == b->mask.mode &&
                a->mask.outline == b->mask.outline && a->mask.fill_holes == b->mask.fill_holes &&
                a->layer_count == b->layer_count && a->frame_count == b->frame_count &&
                links_equal(&a->link, &b->link);
    for (int layer = 0; same && layer < a->layer_count; layer++)
        same = layers_equal(&a->layers[layer], &b->layers[layer]);
    for (int position = 0; same && position < a->frame_count; position++)
        same = frame_equal(&a->frames[position], &b->frames[position]);
    return same;
}

static size_t weigh_plane(const Plane *plane, const Plane *kept)
{
    return plane && plane != kept ? plane_size(plane) : 0;
}

static size_t weigh(const Asset *asset, const Asset *other_asset)
{
    static const Frame none;
    const SpriteAsset *sprite = (const SpriteAsset *)asset;
    const SpriteAsset *other = (const SpriteAsset *)other_asset;
    size_t weight = 0;
    for (int position = 0; position < sprite->frame_count; position++) {
        const Frame *frame = &sprite->frames[position];
        const bool in_place =
            other && position < other->frame_count && other->frames[position].id == frame->id;
        const int match = in_place ? position : other ? sprite_find_frame(other, frame->id) : -1;
        const Frame *kept = match >= 0 ? &other->frames[match] : &none;
        weight += sizeof *frame + weigh_plane(frame->mask, kept->mask) +
                  weigh_plane(frame->attributes, kept->attributes);
        for (int layer = 0; layer < sprite->layer_count; layer++)
            weight += weigh_plane(frame->cels[layer], kept->cels[layer]);
    }
    return weight;
}

static bool needs(const Asset *asset, AssetId id)
{
    return ((const SpriteAsset *)asset)->palette == id;
}

static char *summarise(const Asset *asset)
{
    const SpriteAsset *sprite = (const SpriteAsset *)asset;
    return g_strdup_printf(
        ngettext("%d×%d, %d frame", "%d×%d, %d frames", (gulong)sprite->frame_count),
        sprite->frames->width, sprite->frames->height, sprite->frame_count);
}

static void describe(const Asset *asset, json_object *facts)
{
    const SpriteAsset *sprite = (const SpriteAsset *)asset;
    json_put_text(facts, "target", target_ids[sprite->target]);
    json_put_int(facts, "width", sprite->frames->width);
    json_put_int(facts, "height", sprite->frames->height);
    json_put_int(facts, "frames", sprite->frame_count);
    json_put_int(facts, "layers", sprite->layer_count);
    json_put_text(facts, "mask", mask_mode_ids[sprite->mask.mode]);
    if (sprite->transparent != NO_TRANSPARENT_INDEX)
        json_put_int(facts, "transparent", sprite->transparent);
}

static Rendering *render(const Asset *asset, const Project *project, int width, int height)
{
    const SpriteAsset *sprite = (const SpriteAsset *)asset;
    const Palette colours = sprite_colours(sprite, project);
    return frame_render(sprite, sprite->frames, &colours);
}

const AssetClass sprite_asset_class = {
    .key = "sprites",
    .name_key = "name",
    .noun = N_("sprite"),
    .size = sizeof(SpriteAsset),
    .share = share,
    .clear = clear,
    .equal = equal,
    .weigh = weigh,
    .needs = needs,
    .write = sprite_write_json,
    .read = sprite_read_json,
    .summarise = summarise,
    .describe = describe,
    .render = render,
};

SpriteAsset *sprite_asset_new(const char *name, Target target, AssetId palette)
{
    SpriteAsset *sprite = asset_new(ASSET_SPRITE, name);
    sprite->target = target;
    sprite->palette = palette;
    sprite->transparent = NO_TRANSPARENT_INDEX;
    sprite->layers[sprite->layer_count++].name = g_strdup_printf(_("Layer %d"), 1);
    return sprite;
}

bool sprite_check_size(int64_t width, int64_t height, int64_t frames, int layers, GError **error)
{
    if (width < 1 || height < 1 || width > PLANE_MAX_SIDE || height > PLANE_MAX_SIDE)
        return fail(error, _("a frame can be from 1 to %d pixels a side, not %lld×%lld"),
                    PLANE_MAX_SIDE, (long long)width, (long long)height);
    if (frames < 1 || frames > SPRITE_MAX_FRAMES)
        return fail(error, _("a sprite can have from 1 to %d frames, not %lld"), SPRITE_MAX_FRAMES,
                    (long long)frames);
    if (layers < 1 || layers > SPRITE_MAX_LAYERS)
        return fail(error, _("a sprite can have from 1 to %d layers, not %d"), SPRITE_MAX_LAYERS,
                    layers);
    const long long pixels = width * height * frames * layers;
    if (pixels > SPRITE_MAX_PIXELS)
        return fail(error, _("a sprite can have %d pixels in all its frames and layers, not %lld"),
                    SPRITE_MAX_PIXELS, pixels);
    return true;
}

FrameId sprite_new_frame_id(const SpriteAsset *sprite)
{
    FrameId highest = 0;
    for (int position = 0; position < sprite->frame_count; position++)
        highest = MAX(highest, sprite->frames[position].id);
    return highest + 1;
}

Frame *sprite_append_frame(SpriteAsset *sprite, const Plane *pixels)
{
    Frame frame = {sprite_new_frame_id(sprite), pixels->width, pixels->height, .cels = {pixels}};
    for (int layer = 1; layer < sprite->layer_count; layer++)
        frame.cels[layer] = plane_new(frame.width, frame.height, sprite_blank(sprite));
    if (sprite->mask.mode == MASK_PAINTED)
        frame.mask = plane_new(frame.width, frame.height, MASK_CLEAR);
    sprite->frames = g_renew(Frame, sprite->frames, (size_t)sprite->frame_count + 1);
    sprite->frames[sprite->frame_count] = frame;
    return &sprite->frames[sprite->frame_count++];
}

int sprite_find_frame(const SpriteAsset *sprite, FrameId id)
{
    /* Where it is unless frames have been moved or deleted. */
    if (id >= 1 && id <= sprite->frame_count && sprite->frames[id - 1].id == id)
        return id - 1;
    for (int position = 0; position < sprite->frame_count; position++) {
        if (sprite->frames[position].id == id)
            return position;
    }
    return -1;
}

static const PaletteAsset *palette_of(const SpriteAsset *sprite, const Project *project)
{
    return sprite->target == TARGET_ZX ? NULL : project_find_palette(project, sprite->palette);
}

Palette sprite_colours(const SpriteAsset *sprite, const Project *project)
{
    const PaletteAsset *palette = palette_of(sprite, project);
    if (!palette)
        return target_palette(sprite->target);
    const Palette shown = palette_shown(palette);
    return target_snap_palette(sprite->target, &shown);
}

int sprite_colour_count(const SpriteAsset *sprite, const Project *project)
{
    const PaletteAsset *palette = palette_of(sprite, project);
    return MIN(palette ? palette->count : PALETTE_SIZE, target_limits(sprite->target)->colours);
}

const SpriteAsset *project_sprite(const Project *project, int position)
{
    return (const SpriteAsset *)project_nth(project, ASSET_SPRITE, position);
}

const SpriteAsset *project_find_sprite(const Project *project, AssetId id)
{
    const Asset *asset = project_find(project, id);
    return asset && asset->kind == ASSET_SPRITE ? (const SpriteAsset *)asset : NULL;
}
