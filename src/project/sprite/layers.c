#include "project/sprite/layers.h"

#include <glib/gi18n.h>

#include "project/sprite/flatten.h"
#include "project/sprite/frames.h"

void sprite_swap_layers(SpriteAsset *sprite, int first, int second)
{
    const Layer layer = sprite->layers[first];
    sprite->layers[first] = sprite->layers[second];
    sprite->layers[second] = layer;
    for (int position = 0; position < sprite->frame_count; position++) {
        const Plane **cels = sprite->frames[position].cels;
        const Plane *cel = cels[first];
        cels[first] = cels[second];
        cels[second] = cel;
    }
}

static char *unused_name(const SpriteAsset *sprite)
{
    for (int number = sprite->layer_count + 1;; number++) {
        g_autofree char *name = g_strdup_printf(_("Layer %d"), number);
        bool is_used = false;
        for (int layer = 0; layer < sprite->layer_count; layer++)
            is_used |= g_str_equal(sprite->layers[layer].name, name);
        if (!is_used)
            return g_steal_pointer(&name);
    }
}

bool sprite_add_layer(SpriteAsset *sprite, int position, GError **error)
{
    const int top = sprite->layer_count;
    if (!sprite_check_size(1, 1, 1, top + 1, error))
        return false;
    sprite->layers[top] = (Layer){unused_name(sprite)};
    sprite->layer_count++;
    if (!sprite_check_limits(sprite, error))
        return false;
    for (Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count; frame++)
        frame->cels[top] = plane_new(frame->width, frame->height, sprite_blank(sprite));
    for (int layer = top; layer > position + 1; layer--)
        sprite_swap_layers(sprite, layer, layer - 1);
    return true;
}

bool sprite_delete_layer(SpriteAsset *sprite, int position, GError **error)
{
    if (sprite->layer_count == 1)
        return fail(error, _("a sprite needs at least one layer"));
    if (sprite->layers[position].locked)
        return fail(error, _("the layer is locked"));
    const int top = --sprite->layer_count;
    for (int layer = position; layer < top; layer++)
        sprite_swap_layers(sprite, layer, layer + 1);
    g_clear_pointer(&sprite->layers[top].name, g_free);
    for (Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count; frame++)
        plane_replace(&frame->cels[top], NULL);
    return true;
}

void sprite_rename_layer(SpriteAsset *sprite, int position, const char *name)
{
    char *copy = g_strdup(name);
    g_free(sprite->layers[position].name);
    sprite->layers[position].name = copy;
}

bool sprite_merge_layer_down(SpriteAsset *sprite, int position, GError **error)
{
    if (position == 0)
        return fail(error, _("there is no layer below this one"));
    for (int layer = position - 1; layer <= position; layer++) {
        if (sprite->layers[layer].hidden || sprite->layers[layer].locked)
            return fail(error, _("the layer “%s” is hidden or locked"), sprite->layers[layer].name);
    }
    for (Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count; frame++) {
        Plane *merged = plane_copy(frame->cels[position - 1]);
        plane_overlay(merged, frame->cels[position], sprite_blank(sprite));
        plane_replace(&frame->cels[position - 1], merged);
    }
    return sprite_delete_layer(sprite, position, error);
}

void sprite_set_transparent(SpriteAsset *sprite, int transparent)
{
    uint8_t table[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++)
        table[index] = (uint8_t)index;
    const uint8_t old_blank = sprite_blank(sprite);
    sprite->transparent = transparent;
    table[old_blank] = sprite_blank(sprite);
    for (Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count; frame++) {
        for (int layer = 1; layer < sprite->layer_count; layer++)
            plane_replace(&frame->cels[layer], plane_map(frame->cels[layer], table));
    }
}
