#include "project/sprite/sheet.h"

#include <glib/gi18n.h>

#include "project/palette/nearest.h"
#include "project/sprite/clash.h"
#include "project/sprite/flatten.h"
#include "project/sprite/mask.h"

/* As masks are drawn on a sheet of sprites. */
static const Palette mask_colours = {{[MASK_SOLID] = {0, 0, 0}, [MASK_CLEAR] = {255, 255, 255}}};

const char *sheet_refusal(const SpriteAsset *sprite, SheetPlace place)
{
    if (place.layer == LAYER_MASK)
        return sprite->mask.mode == MASK_PAINTED ? NULL : _("The mask follows the pixels");
    if (sprite->layers[place.layer].locked)
        return _("The layer is locked");
    return sprite->layers[place.layer].hidden ? _("The layer is hidden") : NULL;
}

const Plane *sheet_plane(const SpriteAsset *sprite, SheetPlace place)
{
    const Frame *frame = &sprite->frames[place.frame];
    if (place.layer != LAYER_MASK)
        return plane_ref(frame->cels[place.layer]);
    g_autoptr(Plane) indices = frame_indices(sprite, frame);
    return frame_mask(sprite, frame, indices);
}

/* Whether something else shows where the layer is blank. */
static bool blank_is_unseen(const SpriteAsset *sprite, int layer)
{
    return layer > 0 || sprite->transparent != NO_TRANSPARENT_INDEX ||
           sprite->mask.mode == MASK_FROM_SHAPE;
}

Clip sheet_lift(const SpriteAsset *sprite, SheetPlace place, const Plane *selection,
                const Palette *colours)
{
    g_autoptr(Plane) plane = (Plane *)sheet_plane(sprite, place);
    if (place.layer == LAYER_MASK)
        return clip_lift(plane, selection, MASK_CLEAR, &mask_colours);
    const int unseen = blank_is_unseen(sprite, place.layer) ? sprite_blank(sprite) : -1;
    Clip clip = clip_lift(plane, selection, unseen, colours);
    if (sprite->target == TARGET_ZX) {
        g_autoptr(Plane) wishes = wishes_from_bits(plane, sprite->frames[place.frame].attributes);
        const Rect area = {clip.at.x, clip.at.y, clip.shape->width, clip.shape->height};
        plane_replace(&clip.pixels, plane_cut(wishes, area, 0));
        clip.colours = wish_palette();
    }
    return clip;
}

static void paint_attributes(Frame *frame, const Plane *cover, SpriteInk ink)
{
    Plane *attributes = plane_copy(frame->attributes);
    for (int y = 0; y < cover->height; y++) {
        const uint8_t *row = plane_row(cover, y);
        uint8_t *cells = plane_edit_row(attributes, y / ZX_CELL);
        for (int x = 0; x < cover->width; x++) {
            if (row[x])
                cells[x / ZX_CELL] = (cells[x / ZX_CELL] & ink.kept) | (ink.attribute & ~ink.kept);
        }
    }
    plane_replace(&frame->attributes, attributes);
}

/* A clip's indices as wishes. Those of a clip from the Spectrum are wishes already. */
static void match_wishes(const Clip *clip, uint8_t table[PALETTE_SIZE])
{
    const Palette wishes = wish_palette();
    const bool is_zx = memcmp(&clip->colours, &wishes, sizeof wishes) == 0;
    palette_match(&clip->colours, &wishes, is_zx ? WISH_NOTHING : ZX_COLOURS, -1, table);
}

/* Ink stays ink, and so does any other colour that is nearer black than white. */
static void match_ink(const Clip *clip, uint8_t ink, uint8_t table[PALETTE_SIZE])
{
    match_wishes(clip, table);
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const int role = table[index] & WISH_ROLE;
        const bool is_dark =
            palette_nearest(&mask_colours, 2, clip->colours.colours[index], -1) == MASK_SOLID;
        table[index] = (role ? role == WISH_INK : is_dark) ? ink : !ink;
    }
}

static Plane *drop_into_cells(const SpriteAsset *sprite, Frame *frame, int layer, const Clip *clip)
{
    uint8_t table[PALETTE_SIZE];
    match_wishes(clip, table);
    g_autoptr(Plane) bits = frame_indices(sprite, frame);
    g_autoptr(Plane) wishes = wishes_from_bits(bits, frame->attributes);
    g_autoptr(Plane) cover = clip_cover(clip, frame->width, frame->height);
    clip_drop(clip, wishes, table);
    g_auto(CellFit) fit = cells_fit(wishes, frame->attributes, blank_is_unseen(sprite, layer));

    Plane *cel = plane_copy(frame->cels[layer]);
    for (size_t at = 0; at < plane_size(cel); at++) {
        if (cover->pixels[at] || fit.bits->pixels[at] != bits->pixels[at])
            cel->pixels[at] = fit.bits->pixels[at];
    }
    plane_replace(&frame->cels[layer], cel);
    plane_replace(&frame->attributes, plane_ref(fit.attributes));
    return plane_has(fit.clashes, 1) ? g_steal_pointer(&fit.clashes) : NULL;
}

static void drop(const SpriteAsset *sprite, const Project *project, int layer, const Clip *clip,
                 Plane *plane)
{
    uint8_t table[PALETTE_SIZE];
    const Palette colours = sprite_colours(sprite, project);
    if (layer == LAYER_MASK || sprite->target == TARGET_ZX) {
        match_ink(clip, layer == LAYER_MASK ? MASK_SOLID : 1, table);
    } else {
        /* Pixels of the sprite's own stay as they are, even past the end of its palette. */
        const bool is_own = memcmp(&clip->colours, &colours, sizeof colours) == 0;
        palette_match(&clip->colours, &colours,
                      is_own ? PALETTE_SIZE : sprite_colour_count(sprite, project),
                      blank_is_unseen(sprite, layer) ? sprite_blank(sprite) : -1, table);
    }
    clip_drop(clip, plane, table);
}

static uint8_t value_of(const SpriteAsset *sprite, int layer, bool erases, SpriteInk ink)
{
    if (layer == LAYER_MASK)
        return erases ? MASK_CLEAR : MASK_SOLID;
    if (erases)
        return sprite_blank(sprite);
    return sprite->target == TARGET_ZX ? 1 : ink.index;
}

Plane *sheet_apply(SpriteAsset *sprite, const Project *project, SheetPlace place,
                   const PixelEdit *edit, SpriteInk ink)
{
    Frame *frame = &sprite->frames[place.frame];
    const bool has_cells = frame->attributes && place.layer != LAYER_MASK;
    const bool colours_cells = has_cells && edit->cover && !edit->erases;
    const Plane **slot = place.layer == LAYER_MASK ? &frame->mask : &frame->cels[place.layer];
    Plane *plane = plane_copy(*slot);
    plane_replace(slot, plane);

    if (colours_cells)
        paint_attributes(frame, edit->cover, ink);
    if (edit->cover && !(colours_cells && ink.keeps_pixels))
        plane_paint(plane, edit->cover, value_of(sprite, place.layer, edit->erases, ink));
    if (edit->clip && has_cells)
        return drop_into_cells(sprite, frame, place.layer, edit->clip);
    if (edit->clip)
        drop(sprite, project, place.layer, edit->clip, plane);
    return NULL;
}
