#include "formats/sprite/sprite_export.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "formats/scene/scene_formats.h"
#include "formats/sprite/colours.h"
#include "project/pixel/rect.h"
#include "project/sprite/flatten.h"

const SpriteAsset *export_sprite(const Export *export)
{
    return (const SpriteAsset *)export->subject;
}

void note_conversion(GPtrArray *notes, Target target, ConversionLoss loss)
{
    const TargetLimits *limits = target_limits(target);
    /* VGA's rounding is too fine to see, and would be reported for nearly every picture. */
    if (loss.changed > loss.rounded)
        g_ptr_array_add(notes,
                        g_strdup_printf(_("%zu of %zu pixels changed colour for the machine “%s”"),
                                        loss.changed, loss.pixels, _(limits->name)));
    else if (loss.rounded > 0 && target != TARGET_VGA)
        g_ptr_array_add(
            notes,
            g_strdup_printf(_("the colours were rounded to %d bits a channel for the machine “%s”"),
                            limits->channel_bits, _(limits->name)));
    if (loss.clashes > 0)
        g_ptr_array_add(notes,
                        g_strdup_printf(ngettext("%d cell had more colours than it can hold",
                                                 "%d cells had more colours than they can hold",
                                                 (gulong)loss.clashes),
                                        loss.clashes));
}

static Picture *picture_of(const SpriteAsset *sprite, const Project *project)
{
    Picture *picture = picture_new();
    picture->machine = sprite->target;
    picture->transparent = sprite->transparent;
    picture->palette = sprite_colours(sprite, project);
    for (int position = 0; position < sprite->frame_count; position++) {
        g_autofree Sprite *flat = frame_flatten(sprite, &sprite->frames[position]);
        PictureFrame *frame = picture_add_frame(picture, flat->width, flat->height, NULL);
        const size_t area = picture_frame_area(frame);
        memcpy(frame->indices, flat->pixels, area);
        uint8_t *mask = picture_frame_add_mask(frame);
        for (size_t at = 0; at < area; at++)
            mask[at] = flat->mask[at] == MASK_KEEP ? MASK_CLEAR : MASK_SOLID;
        if (flat->attributes)
            frame->attributes =
                g_memdup2(flat->attributes, plane_size(sprite->frames[position].attributes));
        frame->anchor = flat->anchor;
    }
    picture->colour_count =
        MAX(sprite_colour_count(sprite, project), picture_highest_index(picture) + 1);
    return picture;
}

Project *export_convert(Export *export, const SpriteAsset *sprite, Target machine, GError **error)
{
    g_autoptr(Project) converted = project_copy(export->project);
    const ConversionLoss loss = project_convert_sprite(converted, sprite->asset.id, machine, false);
    if (machine == TARGET_ZX ? loss.clashes > 0 : loss.changed > 0) {
        fail(error,
             _("“%s” has colours that the %s cannot show; change its machine first, as --target %s "
               "does"),
             sprite->asset.name, _(target_limits(machine)->name), target_ids[machine]);
        return NULL;
    }
    note_conversion(export->notes, machine, loss);
    return g_steal_pointer(&converted);
}

Picture *export_for_machine(Export *export, Target machine, GError **error)
{
    const SpriteAsset *sprite = export_sprite(export);
    g_autoptr(Picture) picture = picture_of(sprite, export->project);
    if ((sprite->target == TARGET_ZX) == (machine == TARGET_ZX) &&
        picture_highest_index(picture) < target_limits(machine)->colours)
        return g_steal_pointer(&picture);

    g_autoptr(Project) converted = export_convert(export, sprite, machine, error);
    return converted ? picture_of(project_find_sprite(converted, sprite->asset.id), converted)
                     : NULL;
}

Picture *export_shown(Export *export, const SpriteAsset *sprite)
{
    Picture *picture = picture_of(sprite, export->project);
    bool has_strays = false;
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame frame = *picture_frame(picture, position);
        for (size_t at = 0; at < picture_frame_area(&frame); at++) {
            has_strays |= frame.mask[at] && frame.indices[at];
            frame.mask[at] = frame.indices[at] ? MASK_SOLID : frame.mask[at];
        }
    }
    if (has_strays)
        export_note(export, _("“%s” has pixels outside its mask, which become opaque"),
                    sprite->asset.name);
    if (picture->machine == TARGET_ZX)
        picture_apply_attributes(picture);
    return picture;
}

/* A frame that is see-through all over. */
static PictureFrame *add_canvas(Picture *picture, Point size, GError **error)
{
    PictureFrame *canvas = picture_add_frame(picture, size.x, size.y, error);
    if (canvas)
        memset(picture_frame_add_mask(canvas), MASK_CLEAR, picture_frame_area(canvas));
    return canvas;
}

/* A frame with attributes must begin with a cell. */
static void paste(PictureFrame *canvas, const PictureFrame *frame, Point place)
{
    for (int y = 0; y < frame->height; y++) {
        const int start = (place.y + y) * canvas->width + place.x;
        memcpy(canvas->indices + start, picture_frame_row(frame, y), (size_t)frame->width);
        memcpy(canvas->mask + start, frame->mask + y * frame->width, (size_t)frame->width);
    }
    const int columns = zx_cells(canvas->width);
    if (frame->attributes && !canvas->attributes)
        picture_frame_add_attributes(canvas);
    for (int y = 0; frame->attributes && y < zx_cells(frame->height); y++)
        memcpy(canvas->attributes + (place.y / ZX_CELL + y) * columns + place.x / ZX_CELL,
               frame->attributes + y * zx_cells(frame->width), (size_t)zx_cells(frame->width));
}

void export_use_transparent_index(Export *export, const SpriteAsset *sprite, Picture *picture)
{
    /* Under a painted mask, 0 is the natural one, unless the figure has it too. */
    bool is_used[PALETTE_SIZE];
    const bool may_use_zero = picture->transparent == NO_TRANSPARENT_INDEX &&
                              sprite->target != TARGET_ZX && sprite->mask.mode != MASK_FROM_INDEX &&
                              picture_find_used(picture, is_used);
    if (!picture_masks_to_index(picture, may_use_zero ? 0 : picture->transparent)) {
        export_note(export, _("all 256 indices are in use, so none is left to be transparent"));
        picture->transparent = NO_TRANSPARENT_INDEX;
    }
}

Picture *export_strip(Export *export, GError **error)
{
    if (export->subject->kind == ASSET_SCENE)
        return export_scene_screen(export);
    g_autoptr(Picture) frames = export_shown(export, export_sprite(export));
    Point size = {0};
    for (int position = 0; position < picture_count(frames); position++) {
        size.x += picture_frame(frames, position)->width;
        size.y = MAX(size.y, picture_frame(frames, position)->height);
    }
    g_autoptr(Picture) strip = picture_new_like(frames);
    PictureFrame *canvas = add_canvas(strip, size, error);
    if (!canvas)
        return NULL;
    for (int position = 0, x = 0; position < picture_count(frames); position++) {
        paste(canvas, picture_frame(frames, position), (Point){x, 0});
        x += picture_frame(frames, position)->width;
    }
    export_use_transparent_index(export, export_sprite(export), strip);
    return g_steal_pointer(&strip);
}

Picture *export_flipbook(Export *export, GError **error)
{
    g_autoptr(Picture) frames = export_shown(export, export_sprite(export));
    Rect all = {0};
    for (int position = 0; position < picture_count(frames); position++) {
        const PictureFrame *frame = picture_frame(frames, position);
        all = rect_unite(all,
                         (Rect){-frame->anchor.x, -frame->anchor.y, frame->width, frame->height});
    }
    g_autoptr(Picture) book = picture_new_like(frames);
    if (!picture_has_room(book, picture_count(frames), all.width, all.height, error))
        return NULL;
    for (int position = 0; position < picture_count(frames); position++) {
        const PictureFrame *frame = picture_frame(frames, position);
        paste(add_canvas(book, (Point){all.width, all.height}, NULL), frame,
              (Point){-frame->anchor.x - all.x, -frame->anchor.y - all.y});
    }
    export_use_transparent_index(export, export_sprite(export), book);
    return g_steal_pointer(&book);
}

bool sprite_check_frames(const SpriteAsset *sprite, Point limit, GError **error)
{
    for (const Frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count;
         frame++) {
        if (frame->width > limit.x || frame->height > limit.y)
            return fail(error, _("“%s” is %d×%d pixels, and the limit is %d×%d"),
                        sprite->asset.name, frame->width, frame->height, limit.x, limit.y);
    }
    return true;
}

static bool paste_in_rows(PictureFrame *canvas, const Picture *frames)
{
    const int unit = frames->machine == TARGET_ZX ? ZX_CELL : 1;
    Point place = {0};
    int bottom = 0;
    for (int position = 0; position < picture_count(frames); position++) {
        const PictureFrame *frame = picture_frame(frames, position);
        if (place.x + frame->width > canvas->width)
            place = (Point){0, bottom};
        if (place.y + frame->height > canvas->height)
            return false;
        paste(canvas, frame, place);
        place.x += (frame->width + unit - 1) / unit * unit;
        bottom = MAX(bottom, place.y + (frame->height + unit - 1) / unit * unit);
    }
    return true;
}

Picture *export_screen(Export *export, Target machine, Point size, GError **error)
{
    const SpriteAsset *sprite = export_sprite(export);
    g_autoptr(Picture) frames = sprite_check_frames(export_sprite(export), size, error)
                                    ? export_for_machine(export, machine, error)
                                    : NULL;
    if (!frames)
        return NULL;
    g_autoptr(Picture) screen = picture_new_like(frames);
    PictureFrame *canvas = add_canvas(screen, size, NULL);
    if (!paste_in_rows(canvas, frames)) {
        fail(error, _("the %d frames of “%s” do not fit on a screen of %d×%d"), sprite->frame_count,
             sprite->asset.name, size.x, size.y);
        return NULL;
    }

    g_autofree uint8_t *mask = g_steal_pointer(&canvas->mask);
    const int blank =
        screen->transparent < target_limits(machine)->colours ? screen->transparent : 0;
    for (size_t at = 0; blank > 0 && at < picture_frame_area(canvas); at++) {
        if (mask[at] == MASK_CLEAR && canvas->indices[at] == 0)
            canvas->indices[at] = (uint8_t)blank;
    }
    if (sprite->transparent != NO_TRANSPARENT_INDEX || sprite->mask.mode != MASK_FROM_INDEX)
        export_note(export, _("a screen has no mask, so that was left out"));
    return g_steal_pointer(&screen);
}
