#include "project/sprite/views.h"

#include "engine/sprite/attributes.h"
#include "project/palette/nearest.h"
#include "project/pixel/rect.h"
#include "project/sprite/flatten.h"

const Palette pair_colours = {{
    [PAIR_COVERS] = {0x00, 0x00, 0x00},
    [PAIR_DRAWS] = {0xDE, 0xDD, 0xDA},
    [PAIR_KEEPS] = {0x62, 0xA0, 0xEA},
    [PAIR_MIXES] = {0xFF, 0x78, 0x00},
}};

enum { STAGE_MARGIN = 2 * ZX_CELL };

bool sprite_can_stand_on(const SpriteAsset *sprite, const SpriteAsset *picture)
{
    return picture != sprite && (picture->target == TARGET_ZX) == (sprite->target == TARGET_ZX);
}

Rect viewing_stage(const Viewing *viewing, const Frame *frame)
{
    Rect stage = {0, 0, MIN(frame->width + 2 * STAGE_MARGIN, PLANE_MAX_SIDE),
                  MIN(frame->height + 2 * STAGE_MARGIN, PLANE_MAX_SIDE)};
    if (viewing->backdrop == BACKDROP_PICTURE)
        stage = plane_bounds(viewing->picture->frames->cels[0]);
    return (Rect){(stage.width - frame->width) / 2, (stage.height - frame->height) / 2, stage.width,
                  stage.height};
}

/* Without pixels, it is the mask alone: dark where it covers, and light where it does not. */
static Rendering *view_pairs(const SpriteAsset *sprite, const Frame *frame, const Sprite *flat,
                             bool with_pixels)
{
    g_autoptr(Plane) indices = frame_indices(sprite, frame);
    Rendering *rendering = rendering_new(frame->width, frame->height, &pair_colours);
    const uint8_t blank = sprite_blank(sprite);
    const size_t size = plane_size(indices);
    for (size_t at = 0; at < size; at++) {
        const bool has_pixel = with_pixels && indices->pixels[at] != blank;
        const MaskPair masked = has_pixel ? PAIR_DRAWS : PAIR_COVERS;
        const MaskPair unmasked = has_pixel ? PAIR_MIXES : with_pixels ? PAIR_KEEPS : PAIR_DRAWS;
        rendering->surface.pixels[at] = (uint8_t)(flat->mask[at] == MASK_KEEP ? unmasked : masked);
    }
    return rendering;
}

/* The screen has one palette, and that is the sprite's. */
static void fill_with_picture(Rendering *stage, const Viewing *viewing, Target target)
{
    g_autoptr(Plane) indices = frame_indices(viewing->picture, viewing->picture->frames);
    uint8_t table[PALETTE_SIZE];
    palette_match(&viewing->picture_colours, &stage->palette, target_limits(target)->colours, -1,
                  table);
    g_autoptr(Plane) matched = plane_map(indices, table);
    memcpy(stage->surface.pixels, matched->pixels, plane_size(matched));
}

static void fill_with_pattern(Surface *surface, const Viewing *viewing, bool is_zx)
{
    for (int y = 0; y < surface->height; y++) {
        for (int x = 0; x < surface->width; x++) {
            const int band = viewing->backdrop == BACKDROP_CHECKS ? x / 4 + y / 4 : (x + y) / 2;
            const bool is_set = viewing->backdrop != BACKDROP_PLAIN ? band % 2 : !is_zx;
            surface_row(surface, y)[x] = !is_set ? 0 : is_zx ? 1 : viewing->index;
        }
    }
}

/* As on the machine, a sprite's attributes go to the cells that it lies nearest to. */
static void colour_result(Surface *surface, const Frame *frame, const Viewing *viewing,
                          Point corner)
{
    const Plane *behind =
        viewing->backdrop == BACKDROP_PICTURE ? viewing->picture->frames->attributes : NULL;
    g_autoptr(Plane) cells =
        behind ? plane_copy(behind)
               : plane_new(zx_cells(surface->width), zx_cells(surface->height), ATTRIBUTE_PLAIN);
    for (int y = 0; frame->attributes && y < frame->attributes->height; y++) {
        for (int x = 0; x < frame->attributes->width; x++) {
            const Point middle = {corner.x + x * ZX_CELL + ZX_CELL / 2,
                                  corner.y + y * ZX_CELL + ZX_CELL / 2};
            if (rect_contains((Rect){0, 0, surface->width, surface->height}, middle))
                plane_edit_row(cells, middle.y / ZX_CELL)[middle.x / ZX_CELL] =
                    plane_at(frame->attributes, (Point){x, y});
        }
    }
    attributes_apply(surface, cells->pixels, viewing->flashed);
}

static Rendering *view_result(const SpriteAsset *sprite, const Frame *frame, const Sprite *flat,
                              const Palette *colours, const Viewing *viewing)
{
    const Rect stage = viewing_stage(viewing, frame);
    const Point corner = {stage.x + viewing->offset.x, stage.y + viewing->offset.y};
    Rendering *rendering = rendering_new(stage.width, stage.height, colours);
    if (viewing->backdrop == BACKDROP_PICTURE)
        fill_with_picture(rendering, viewing, sprite->target);
    else
        fill_with_pattern(&rendering->surface, viewing, sprite->target == TARGET_ZX);
    sprite_draw(&rendering->surface, flat,
                (Point){corner.x + flat->anchor.x, corner.y + flat->anchor.y}, false);
    if (sprite->target == TARGET_ZX)
        colour_result(&rendering->surface, frame, viewing, corner);
    return rendering;
}

Rendering *frame_view(const SpriteAsset *sprite, const Frame *frame, const Palette *colours,
                      const Viewing *viewing)
{
    g_autofree Sprite *flat = frame_flatten(sprite, frame);
    if (viewing->half_mask)
        sprite_halve_mask(flat, (uint8_t *)flat->mask);
    if (viewing->view == SPRITE_VIEW_PIXELS)
        return flat_render(sprite, flat, colours, viewing->flashed);
    if (viewing->view == SPRITE_VIEW_RESULT)
        return view_result(sprite, frame, flat, colours, viewing);
    return view_pairs(sprite, frame, flat, viewing->view == SPRITE_VIEW_PAIRS);
}
