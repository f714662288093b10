#include "formats/picture/picture.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"

static void frame_free(void *data)
{
    PictureFrame *frame = data;
    g_free(frame->indices);
    g_free(frame->colours);
    g_free(frame->mask);
    g_free(frame->attributes);
    g_free(frame);
}

static void tag_clear(void *tag)
{
    g_free(((PictureTag *)tag)->name);
}

Picture *picture_new_like(const Picture *model)
{
    Picture *picture = g_memdup2(model, sizeof *model);
    picture->frames = g_ptr_array_new_with_free_func(frame_free);
    picture->pixel_count = 0;
    picture->tags = g_array_new(false, false, sizeof(PictureTag));
    g_array_set_clear_func(picture->tags, tag_clear);
    picture->notes = g_ptr_array_new_with_free_func(g_free);
    return picture;
}

Picture *picture_new(void)
{
    return picture_new_like(
        &(Picture){.transparent = NO_TRANSPARENT_INDEX, .machine = TARGET_FREE});
}

void picture_free(Picture *picture)
{
    g_ptr_array_unref(picture->frames);
    g_array_unref(picture->tags);
    g_ptr_array_unref(picture->notes);
    g_free(picture);
}

bool picture_has_room(const Picture *picture, int64_t frames, int64_t width, int64_t height,
                      GError **error)
{
    if (width < 1 || height < 1 || width > PICTURE_SIDE_MAX || height > PICTURE_SIDE_MAX)
        return fail(error, _("the picture is %lld×%lld pixels, and a side must be from 1 to %d"),
                    (long long)width, (long long)height, PICTURE_SIDE_MAX);
    if (picture_count(picture) + frames > PICTURE_FRAMES_MAX)
        return fail(error, _("there are more frames than the limit of %d"), PICTURE_FRAMES_MAX);
    if ((int64_t)picture->pixel_count + frames * width * height > PICTURE_PIXELS_MAX)
        return fail(error, _("at %d×%d, the frames hold more than the limit of %d million pixels"),
                    (int)width, (int)height, PICTURE_PIXELS_MAX / 1000000);
    return true;
}

PictureFrame *picture_add_frame(Picture *picture, int64_t width, int64_t height, GError **error)
{
    if (!picture_has_room(picture, 1, width, height, error))
        return NULL;
    PictureFrame *frame = g_new0(PictureFrame, 1);
    frame->width = (int)width;
    frame->height = (int)height;
    if (picture->is_true_colour)
        frame->colours = g_new0(Rgba, picture_frame_area(frame));
    else
        frame->indices = g_malloc0(picture_frame_area(frame));
    picture->pixel_count += picture_frame_area(frame);
    g_ptr_array_add(picture->frames, frame);
    return frame;
}

uint8_t *picture_frame_add_mask(PictureFrame *frame)
{
    return frame->mask = g_malloc0(picture_frame_area(frame));
}

uint8_t *picture_frame_add_attributes(PictureFrame *frame)
{
    const size_t cells = (size_t)zx_cells(frame->width) * (size_t)zx_cells(frame->height);
    return frame->attributes = memset(g_malloc(cells), ATTRIBUTE_PLAIN, cells);
}

void picture_frame_invert_mask(PictureFrame *frame)
{
    for (size_t at = 0; at < picture_frame_area(frame); at++)
        frame->mask[at] = frame->mask[at] == MASK_CLEAR ? MASK_SOLID : MASK_CLEAR;
}

bool picture_add_colour(Picture *picture, Rgb colour)
{
    if (picture->colour_count == PALETTE_SIZE)
        return false;
    picture->palette.colours[picture->colour_count++] = colour;
    return true;
}

void picture_read_colours(Picture *picture, Reader *reader, int count)
{
    for (const uint8_t *rgb = NULL; count > 0 && (rgb = reader_bytes(reader, 3)); count--)
        picture_add_colour(picture, (Rgb){rgb[0], rgb[1], rgb[2]});
}

void picture_set_greys(Picture *picture, int count)
{
    picture->colour_count = count;
    for (int index = 0; index < count; index++) {
        const uint8_t grey = (uint8_t)(index * UINT8_MAX / (count - 1));
        picture->palette.colours[index] = (Rgb){grey, grey, grey};
    }
}

bool picture_find_used(const Picture *picture, bool is_used[static PALETTE_SIZE])
{
    bool sees_through = false;
    memset(is_used, false, PALETTE_SIZE);
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame frame = *picture_frame(picture, position);
        for (size_t at = 0; at < picture_frame_area(&frame); at++) {
            if (frame.mask && frame.mask[at] == MASK_CLEAR)
                sees_through = true;
            else
                is_used[frame.indices[at]] = true;
        }
    }
    return sees_through;
}

int picture_highest_index(const Picture *picture)
{
    uint8_t highest = 0;
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame *frame = picture_frame(picture, position);
        for (size_t at = 0; at < picture_frame_area(frame); at++)
            highest = MAX(highest, frame->indices[at]);
    }
    return highest;
}

static int unused_index(const Picture *picture, const bool *is_used)
{
    for (int step = 0; step < PALETTE_SIZE; step++) {
        const int index = (picture->colour_count + step) % PALETTE_SIZE;
        if (!is_used[index])
            return index;
    }
    return NO_TRANSPARENT_INDEX;
}

bool picture_masks_to_index(Picture *picture, int wanted)
{
    bool is_used[PALETTE_SIZE];
    const bool sees_through = picture_find_used(picture, is_used);
    int index = wanted != NO_TRANSPARENT_INDEX && !is_used[wanted] ? wanted : NO_TRANSPARENT_INDEX;
    if (index == NO_TRANSPARENT_INDEX && sees_through) {
        index = unused_index(picture, is_used);
        if (index == NO_TRANSPARENT_INDEX)
            return false;
    }

    for (int position = 0; position < picture_count(picture); position++) {
        PictureFrame *frame = picture_frame(picture, position);
        for (size_t at = 0; frame->mask && at < picture_frame_area(frame); at++) {
            if (frame->mask[at] == MASK_CLEAR)
                frame->indices[at] = (uint8_t)index;
        }
        g_clear_pointer(&frame->mask, g_free);
    }
    picture->transparent = index;
    picture->colour_count = MAX(picture->colour_count, index + 1);
    return true;
}

void picture_red_to_indices(Picture *picture, int transparent)
{
    for (int position = 0; position < picture_count(picture); position++) {
        PictureFrame *frame = picture_frame(picture, position);
        g_autofree Rgba *pixels = g_steal_pointer(&frame->colours);
        frame->indices = g_malloc(picture_frame_area(frame));
        picture_frame_add_mask(frame);
        for (size_t at = 0; at < picture_frame_area(frame); at++) {
            frame->indices[at] = pixels[at].red;
            frame->mask[at] = pixels[at].alpha == 0 ? MASK_CLEAR : MASK_SOLID;
        }
    }
    picture->is_true_colour = false;
    picture_masks_to_index(picture, transparent);
}

void picture_note(Picture *picture, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_ptr_array_add(picture->notes, g_strdup_vprintf(format, values));
    va_end(values);
}

bool fail_cut_short(GError **error, const char *kind)
{
    return fail(error, _("this %s file is damaged: its data ends too soon"), kind);
}
