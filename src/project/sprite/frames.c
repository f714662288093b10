#include "project/sprite/frames.h"

#include <glib/gi18n.h>

#include "engine/room/view/room_palette.h"
#include "engine/sprite/attributes.h"
#include "project/pixel/rect.h"
#include "project/sprite/flatten.h"
#include "project/sprite/mask.h"

static AssetId palette_for(Project *project, Target target)
{
    for (int position = 0; position < project_count(project, ASSET_PALETTE); position++) {
        if (project_palette(project, position)->target == target)
            return project_palette(project, position)->asset.id;
    }
    const char *name = target == TARGET_FREE ? _("Colours") : _(target_limits(target)->name);
    return project_share_palette(project, palette_asset_new_for(name, target));
}

AssetId project_add_sprite(Project *project, const char *name, Target target, int width, int height)
{
    const AssetId palette = target == TARGET_ZX ? ASSET_NONE : palette_for(project, target);
    g_autofree char *unused = project_unused_name(project, ASSET_SPRITE, name);
    SpriteAsset *sprite = sprite_asset_new(unused, target, palette);
    const PaletteAsset *colours = project_find_palette(project, palette);
    sprite->transparent = colours && colours->gravitoid ? INDEX_TRANSPARENT : 0;
    /* In one colour, only a rim of paper parts a figure from its background. */
    if (target == TARGET_ZX)
        sprite->mask = (MaskRule){MASK_FROM_SHAPE, .outline = 1};
    sprite_append_frame(sprite, plane_new(width, height, sprite_blank(sprite)));
    project_put(project, &sprite->asset);
    return sprite->asset.id;
}

bool sprite_check_limits(const SpriteAsset *sprite, GError **error)
{
    int64_t pixels = 0;
    for (int position = 0; position < sprite->frame_count; position++)
        pixels += (int64_t)sprite->frames[position].width * sprite->frames[position].height;
    if (pixels * sprite->layer_count > SPRITE_MAX_PIXELS)
        return fail(error, _("a sprite can have %d pixels in all"), SPRITE_MAX_PIXELS);
    return sprite_check_size(1, 1, sprite->frame_count, sprite->layer_count, error);
}

void sprite_move_frame(SpriteAsset *sprite, int from, int to)
{
    Frame *frames = sprite->frames;
    const Frame moved = frames[from];
    if (from < to)
        memmove(&frames[from], &frames[from + 1], (size_t)(to - from) * sizeof moved);
    else
        memmove(&frames[to + 1], &frames[to], (size_t)(from - to) * sizeof moved);
    frames[to] = moved;
}

bool sprite_duplicate_frame(SpriteAsset *sprite, int position, GError **error)
{
    Frame copy = sprite->frames[position];
    copy.id = sprite_new_frame_id(sprite);
    frame_share(&copy);
    sprite->frames = g_renew(Frame, sprite->frames, (size_t)sprite->frame_count + 1);
    sprite->frames[sprite->frame_count++] = copy;
    sprite_move_frame(sprite, sprite->frame_count - 1, position + 1);
    return sprite_check_limits(sprite, error);
}

bool sprite_add_empty_frame(SpriteAsset *sprite, int position, GError **error)
{
    if (!sprite_duplicate_frame(sprite, position, error))
        return false;
    Frame *frame = &sprite->frames[position + 1];
    for (int layer = 0; layer < sprite->layer_count; layer++)
        plane_replace(&frame->cels[layer],
                      plane_new(frame->width, frame->height, sprite_blank(sprite)));
    if (frame->mask)
        plane_replace(&frame->mask, plane_new(frame->width, frame->height, MASK_CLEAR));
    return true;
}

bool sprite_delete_frame(SpriteAsset *sprite, int position, GError **error)
{
    if (sprite->frame_count == 1)
        return fail(error, _("a sprite needs at least one frame"));
    sprite_move_frame(sprite, position, sprite->frame_count - 1);
    frame_clear(&sprite->frames[--sprite->frame_count]);
    return true;
}

/* Each pixel carries its cell's attribute along, and each new cell takes the one in its middle. */
static Plane *reshape_attributes(const Frame *frame, Reshape reshape)
{
    g_autoptr(Plane) carried = plane_new(frame->width, frame->height, 0);
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++)
            plane_edit_row(carried, y)[x] = plane_row(frame->attributes, y / ZX_CELL)[x / ZX_CELL];
    }
    g_autoptr(Plane) moved = plane_reshape(carried, reshape, frame->attributes->pixels[0]);
    Plane *cells = plane_new(zx_cells(moved->width), zx_cells(moved->height), 0);
    for (int y = 0; y < cells->height; y++) {
        for (int x = 0; x < cells->width; x++) {
            const Point middle = {MIN(x * ZX_CELL + ZX_CELL / 2, moved->width - 1),
                                  MIN(y * ZX_CELL + ZX_CELL / 2, moved->height - 1)};
            plane_edit_row(cells, y)[x] = plane_at(moved, middle);
        }
    }
    return cells;
}

static Point reshape_anchor(const Frame *frame, Reshape reshape)
{
    const Rect area = reshape.area;
    Point anchor = frame->anchor;
    if (reshape.kind == RESHAPE_CROP)
        anchor = (Point){anchor.x - area.x, anchor.y - area.y};
    else if (reshape.kind == RESHAPE_SCALE)
        anchor =
            (Point){anchor.x * area.width / frame->width, anchor.y * area.height / frame->height};
    return (Point){CLAMP(anchor.x, INT16_MIN, INT16_MAX), CLAMP(anchor.y, INT16_MIN, INT16_MAX)};
}

void frame_reshape(const SpriteAsset *sprite, Frame *frame, Reshape reshape)
{
    for (int layer = 0; layer < sprite->layer_count; layer++)
        plane_replace(&frame->cels[layer],
                      plane_reshape(frame->cels[layer], reshape, sprite_blank(sprite)));
    if (frame->mask)
        plane_replace(&frame->mask, plane_reshape(frame->mask, reshape, MASK_CLEAR));
    if (frame->attributes)
        plane_replace(&frame->attributes, reshape_attributes(frame, reshape));
    frame->anchor = reshape_anchor(frame, reshape);
    frame->width = frame->cels[0]->width;
    frame->height = frame->cels[0]->height;
}

bool sprite_reshape(SpriteAsset *sprite, Reshape reshape, GError **error)
{
    const bool sets_size = reshape.kind == RESHAPE_CROP || reshape.kind == RESHAPE_SCALE;
    if (sets_size && !sprite_check_size(reshape.area.width, reshape.area.height,
                                        sprite->frame_count, sprite->layer_count, error))
        return false;
    for (int position = 0; position < sprite->frame_count; position++)
        frame_reshape(sprite, &sprite->frames[position], reshape);
    return true;
}

Rect frame_extent(const SpriteAsset *sprite, const Frame *frame)
{
    Rect extent = {0};
    for (int layer = 0; layer < sprite->layer_count; layer++)
        extent = rect_unite(extent, plane_extent(frame->cels[layer], sprite_blank(sprite)));
    if (sprite->mask.mode != MASK_FROM_INDEX) {
        g_autoptr(Plane) indices = frame_indices(sprite, frame);
        const Plane *mask = frame_mask(sprite, frame, indices);
        extent = rect_unite(extent, plane_extent(mask, MASK_CLEAR));
        plane_unref(mask);
    }
    if (frame->attributes && !rect_is_empty(extent))
        extent = rect_unite(
            extent, (Rect){extent.x - extent.x % ZX_CELL, extent.y - extent.y % ZX_CELL, 1, 1});
    return extent;
}

bool sprite_trim(SpriteAsset *sprite, GError **error)
{
    Rect needed = {0};
    for (int position = 0; position < sprite->frame_count; position++)
        needed = rect_unite(needed, frame_extent(sprite, &sprite->frames[position]));
    if (rect_is_empty(needed))
        return fail(error, _("the sprite is empty"));
    for (int position = 0; position < sprite->frame_count; position++) {
        Frame *frame = &sprite->frames[position];
        const Rect area = rect_intersect(needed, plane_bounds(frame->cels[0]));
        if (!rect_is_empty(area))
            frame_reshape(sprite, frame, (Reshape){RESHAPE_CROP, area});
    }
    return true;
}

void sprite_set_attributes(SpriteAsset *sprite, bool has_attributes)
{
    for (int position = 0; position < sprite->frame_count; position++) {
        Frame *frame = &sprite->frames[position];
        if (!has_attributes)
            plane_replace(&frame->attributes, NULL);
        else if (!frame->attributes)
            frame->attributes =
                plane_new(zx_cells(frame->width), zx_cells(frame->height), ATTRIBUTE_PLAIN);
    }
}
