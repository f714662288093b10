#include "formats/sprite/colours.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/sprite/attributes.h"

/* A whole screen is white on black, as viewers show a SCREEN$ that is only a bitmap. */
static void set_bitmap_colours(Picture *picture)
{
    const TargetLimits *screen = target_limits(TARGET_ZX);
    const PictureFrame *frame = picture_frame(picture, 0);
    const Palette zx = zx_palette();
    picture->palette = (Palette){
        {zx.colours[attribute_paper(ATTRIBUTE_PLAIN)], zx.colours[attribute_ink(ATTRIBUTE_PLAIN)]}};
    picture->colour_count = 2;
    if (frame->width == screen->width && frame->height == screen->height)
        picture_set_greys(picture, 2);
}

void picture_apply_attributes(Picture *picture)
{
    bool has_attributes = false;
    for (int position = 0; position < picture_count(picture); position++)
        has_attributes |= picture_frame(picture, position)->attributes != NULL;
    picture->machine = TARGET_FREE;
    if (!has_attributes) {
        set_bitmap_colours(picture);
        return;
    }
    for (int position = 0; position < picture_count(picture); position++) {
        PictureFrame *frame = picture_frame(picture, position);
        g_autofree uint8_t *attributes = g_steal_pointer(&frame->attributes);
        attributes_apply(&(Surface){frame->indices, frame->width, frame->height}, attributes,
                         false);
    }
    picture->palette = zx_palette();
    picture->colour_count = ZX_COLOURS;
    picture->transparent = NO_TRANSPARENT_INDEX;
}

void picture_make_true_colour(Picture *picture)
{
    for (int position = 0; position < picture_count(picture); position++) {
        PictureFrame *frame = picture_frame(picture, position);
        g_autofree uint8_t *indices = g_steal_pointer(&frame->indices);
        g_autofree uint8_t *mask = g_steal_pointer(&frame->mask);
        if (indices)
            frame->colours = g_new0(Rgba, picture_frame_area(frame));
        for (size_t at = 0; (indices || mask) && at < picture_frame_area(frame); at++) {
            if (indices && indices[at] != picture->transparent)
                frame->colours[at] = rgba_opaque(picture->palette.colours[indices[at]]);
            if (mask && mask[at] == MASK_CLEAR)
                frame->colours[at].alpha = 0;
        }
    }
    picture->is_true_colour = true;
}

static Reduction reduce(Picture *picture, ReduceGoal goal)
{
    g_autofree ReduceImage *images = g_new(ReduceImage, picture->frames->len);
    for (int position = 0; position < picture_count(picture); position++) {
        PictureFrame *frame = picture_frame(picture, position);
        frame->indices = g_realloc(frame->indices, picture_frame_area(frame));
        images[position] =
            (ReduceImage){frame->colours, {frame->indices, frame->width, frame->height}};
    }
    return reduce_colours(images, picture_count(picture), goal);
}

static void adopt(Picture *picture, const Reduction *reduction)
{
    bool is_translucent = false;
    for (int position = 0; position < picture_count(picture); position++) {
        PictureFrame *frame = picture_frame(picture, position);
        g_autofree Rgba *colours = g_steal_pointer(&frame->colours);
        for (size_t at = 0; at < picture_frame_area(frame); at++)
            is_translucent |= colours[at].alpha > 0 && colours[at].alpha < UINT8_MAX;
    }
    picture->is_true_colour = false;
    picture->palette = reduction->palette;
    picture->colour_count = reduction->count;
    picture->transparent = reduction->transparent;
    if (is_translucent)
        picture_note(
            picture,
            _("pixels with an alpha from 128 up became opaque, and the others transparent"));
    if (reduction->changed > 0)
        picture_note(picture,
                     _("%d colours were reduced to a palette of %d: %d%% of the pixels "
                       "changed, and a channel is off by %.1f of 255 on average"),
                     reduction->source_colours, reduction->count,
                     (int)ceil(100 * reduction->changed), reduction->mean_error);
}

void picture_reduce(Picture *picture, ReduceGoal goal)
{
    const Reduction reduction = reduce(picture, goal);
    adopt(picture, &reduction);
}

void picture_reduce_freely(Picture *picture, ReduceGoal goal)
{
    if (picture->colour_count > 0 && picture->colour_count <= goal.colours) {
        ReduceGoal around_own = goal;
        around_own.fixed = picture->palette.colours;
        around_own.fixed_count = picture->colour_count;
        const Reduction reduction = reduce(picture, around_own);
        if (reduction.changed == 0) {
            adopt(picture, &reduction);
            return;
        }
    }
    picture_reduce(picture, goal);
}
