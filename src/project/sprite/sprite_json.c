#include "project/sprite/sprite_json.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "project/pixel/plane_json.h"

/* Far below overflow, however many frames are added. */
enum { MAX_FRAME_ID = 1 << 30 };

const char *const mask_mode_ids[] = {"index", "shape", "painted", NULL};

static void write_frame(const Frame *frame, int layer_count, json_object *object)
{
    json_put_int(object, "id", frame->id);
    json_put_int(object, "width", frame->width);
    json_put_int(object, "height", frame->height);
    json_put_int(object, "anchor-x", frame->anchor.x);
    json_put_int(object, "anchor-y", frame->anchor.y);
    json_object *cels = json_put_list(object, "pixels");
    for (int layer = 0; layer < layer_count; layer++)
        json_object_array_add(cels, json_from_plane(frame->cels[layer]));
    if (frame->mask)
        json_object_object_add(object, "mask", json_from_plane(frame->mask));
    if (frame->attributes)
        json_object_object_add(object, "attributes", json_from_plane(frame->attributes));
}

void sprite_write_json(const Asset *asset, json_object *object)
{
    const SpriteAsset *sprite = (const SpriteAsset *)asset;
    json_put_text(object, "target", target_ids[sprite->target]);
    if (sprite->palette != ASSET_NONE)
        json_put_id(object, "palette", sprite->palette);
    if (sprite->transparent != NO_TRANSPARENT_INDEX)
        json_put_int(object, "transparent", sprite->transparent);
    json_put_text(object, "mask", mask_mode_ids[sprite->mask.mode]);
    if (sprite->mask.outline > 0)
        json_put_int(object, "outline", sprite->mask.outline);
    json_put_flag(object, "fill-holes", sprite->mask.fill_holes);
    if (sprite->link.path) {
        json_object *link = json_put_object(object, "link");
        json_put_text(link, "path", sprite->link.path);
        json_put_text(link, "format", sprite->link.format);
        json_put_settings(link, "options", sprite->link.settings);
    }

    json_object *layers = json_put_list(object, "layers");
    for (int position = 0; position < sprite->layer_count; position++) {
        json_object *layer = json_append_object(layers);
        json_put_text(layer, "name", sprite->layers[position].name);
        json_put_flag(layer, "hidden", sprite->layers[position].hidden);
        json_put_flag(layer, "locked", sprite->layers[position].locked);
    }
    json_object *frames = json_put_list(object, "frames");
    for (int position = 0; position < sprite->frame_count; position++)
        write_frame(&sprite->frames[position], sprite->layer_count, json_append_object(frames));
}

static Plane *read_plane(Fields *fields, const char *key, int width, int height, uint8_t highest)
{
    json_object *rows = fields_value(fields, key, json_type_array);
    return fields_plane(fields, key, rows, width, height, highest);
}

static void read_frame(const SpriteAsset *sprite, Frame *frame, int64_t *pixels, Fields *fields)
{
    const bool is_zx = sprite->target == TARGET_ZX;
    frame->id = fields_int(fields, "id", 1, MAX_FRAME_ID);
    if (sprite_find_frame(sprite, frame->id) >= 0)
        fields_reject(fields, "id", _("an earlier frame has the same id"));
    frame->width = fields_int(fields, "width", 1, PLANE_MAX_SIDE);
    frame->height = fields_int(fields, "height", 1, PLANE_MAX_SIDE);
    frame->anchor.x = fields_int(fields, "anchor-x", INT16_MIN, INT16_MAX);
    frame->anchor.y = fields_int(fields, "anchor-y", INT16_MIN, INT16_MAX);
    *pixels += (int64_t)frame->width * frame->height * sprite->layer_count;
    if (*pixels > SPRITE_MAX_PIXELS)
        fields_reject(fields, "pixels", _("a sprite can have %d pixels in all"), SPRITE_MAX_PIXELS);

    json_object *cels = NULL;
    const size_t count =
        fields_list(fields, "pixels", sprite->layer_count, sprite->layer_count, &cels);
    for (size_t layer = 0; layer < count; layer++)
        frame->cels[layer] = fields_plane(fields, "pixels", json_object_array_get_idx(cels, layer),
                                          frame->width, frame->height, is_zx ? 1 : UINT8_MAX);
    if (sprite->mask.mode == MASK_PAINTED)
        frame->mask = read_plane(fields, "mask", frame->width, frame->height, MASK_CLEAR);
    if (is_zx && fields_has(fields, "attributes"))
        frame->attributes = read_plane(fields, "attributes", zx_cells(frame->width),
                                       zx_cells(frame->height), UINT8_MAX);
}

static void read_frames(SpriteAsset *sprite, Fields *fields)
{
    json_object *list = NULL;
    const size_t count = fields_list(fields, "frames", 1, SPRITE_MAX_FRAMES, &list);
    int64_t pixels = 0;
    sprite->frames = g_new0(Frame, count);
    for (size_t position = 0; position < count && fields_ok(fields); position++) {
        Fields frame = fields_open(json_object_array_get_idx(list, position));
        read_frame(sprite, &sprite->frames[position], &pixels, &frame);
        sprite->frame_count++;
        fields_close_into(&frame, fields, _("frame %zu"), position + 1);
    }
}

static void read_layers(SpriteAsset *sprite, Fields *fields)
{
    json_object *list = NULL;
    const size_t count = fields_list(fields, "layers", 1, SPRITE_MAX_LAYERS, &list);
    for (size_t position = 0; position < count; position++) {
        Fields layer = fields_open(json_object_array_get_idx(list, position));
        sprite->layers[position].name = g_strdup(fields_text(&layer, "name"));
        sprite->layers[position].hidden = fields_flag(&layer, "hidden");
        sprite->layers[position].locked = fields_flag(&layer, "locked");
        fields_close_into(&layer, fields, _("layer %zu"), position + 1);
    }
    sprite->layer_count = (int)count;
}

static void read_link(SpriteLink *link, Fields *outer)
{
    Fields fields = fields_open(fields_value(outer, "link", json_type_object));
    link->path = g_strdup(fields_text(&fields, "path"));
    link->format = g_strdup(fields_text(&fields, "format"));
    link->settings = fields_settings(&fields, "options");
    fields_close_into(&fields, outer, "“link”");
}

void sprite_read_json(Asset *asset, Fields *fields)
{
    SpriteAsset *sprite = (SpriteAsset *)asset;
    sprite->target = (Target)fields_choice(fields, "target", target_ids);
    if (fields_has(fields, "palette"))
        sprite->palette = fields_id(fields, "palette");
    sprite->transparent = NO_TRANSPARENT_INDEX;
    if (fields_has(fields, "transparent"))
        sprite->transparent =
            fields_int(fields, "transparent", 0, sprite->target == TARGET_ZX ? 0 : UINT8_MAX);
    sprite->mask.mode = (MaskMode)fields_choice(fields, "mask", mask_mode_ids);
    if (fields_has(fields, "outline"))
        sprite->mask.outline = fields_int(fields, "outline", 0, SPRITE_MAX_OUTLINE);
    sprite->mask.fill_holes = fields_flag(fields, "fill-holes");
    if (fields_has(fields, "link"))
        read_link(&sprite->link, fields);
    read_layers(sprite, fields);
    read_frames(sprite, fields);
}
