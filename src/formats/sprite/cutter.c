#include "formats/sprite/cutter.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "project/pixel/rect.h"

const Option option_frame = {
    .name = "frame",
    .label = N_("Frame Size"),
    .help = N_("Cut the picture or the data into frames of this size"),
    .type = OPTION_SIZE,
    .low = 1,
    .high = PLANE_MAX_SIDE,
};

const Option option_count = {
    .name = "count",
    .label = N_("Frames"),
    .help = N_("How many frames there are, if not as many as fit"),
    .type = OPTION_NUMBER,
    .low = 1,
    .high = PICTURE_FRAMES_MAX,
};

const Option option_origin = {
    .name = "origin",
    .label = N_("Origin"),
    .help = N_("The top left corner of the first frame"),
    .type = OPTION_POINT,
    .high = PICTURE_SIDE_MAX,
    .fallback = "0,0",
};

const Option option_step = {
    .name = "step",
    .label = N_("Step"),
    .help = N_("From one frame to the next, if not one frame to the right"),
    .type = OPTION_POINT,
    .low = -PICTURE_SIDE_MAX,
    .high = PICTURE_SIDE_MAX,
};

const Option option_row_step = {
    .name = "row-step",
    .label = N_("Row Step"),
    .help = N_("From the start of one row of frames to the next, at the picture’s edge"),
    .type = OPTION_POINT,
    .low = -PICTURE_SIDE_MAX,
    .high = PICTURE_SIDE_MAX,
};

const Option option_mask_origin = {
    .name = "mask-origin",
    .label = N_("Mask Origin"),
    .help = N_("The top left corner of the first mask; the others follow as the frames do"),
    .type = OPTION_POINT,
    .high = PICTURE_SIDE_MAX,
};

typedef struct {
    Cut first;
    Point step;
    Point row_step; /* 0,0 for a single row */
    int count;      /* 0 for as many as fit */
} Pattern;

static Pattern pattern_of(const Settings *settings)
{
    const Point size = option_pair(&option_frame, settings);
    const Point origin = option_pair(&option_origin, settings);
    const Point mask = option_pair(&option_mask_origin, settings);
    Pattern pattern = {
        .first.pixels = {origin.x, origin.y, size.x, size.y},
        .step = {size.x, 0},
        .row_step = {0, size.y},
        .count = option_number(&option_count, settings),
    };
    if (option_is_given(&option_mask_origin, settings))
        pattern.first.mask = (Rect){mask.x, mask.y, size.x, size.y};
    if (option_is_given(&option_step, settings))
        pattern.step = option_pair(&option_step, settings);
    if (option_is_given(&option_step, settings) || option_is_given(&option_row_step, settings))
        pattern.row_step = option_pair(&option_row_step, settings);
    return pattern;
}

static Cut moved(Cut cut, Point step)
{
    cut.pixels.x += step.x;
    cut.pixels.y += step.y;
    cut.mask.x += step.x;
    cut.mask.y += step.y;
    return cut;
}

static bool is_within(Rect area, const PictureFrame *sheet)
{
    return rect_is_empty(area) ||
           (area.x >= 0 && area.y >= 0 && area.x + area.width <= sheet->width &&
            area.y + area.height <= sheet->height);
}

static bool overlap(Rect a, Rect b)
{
    return !rect_is_empty(rect_intersect(a, b));
}

/* A row of frames ends at the picture's edge, or where the row of masks begins. */
static bool fits(Cut cut, Cut row_start, const Pattern *pattern, const PictureFrame *sheet)
{
    const bool is_first = point_equal((Point){cut.pixels.x, cut.pixels.y},
                                      (Point){pattern->first.pixels.x, pattern->first.pixels.y});
    return is_within(cut.pixels, sheet) && is_within(cut.mask, sheet) &&
           (is_first ||
            !(overlap(cut.pixels, row_start.mask) || overlap(cut.pixels, pattern->first.mask) ||
              overlap(cut.mask, pattern->first.pixels)));
}

static void plan_sheet(GArray *cuts, const Pattern *pattern, const Picture *picture, int position)
{
    const PictureFrame *sheet = picture_frame(picture, position);
    const guint limit = pattern->count ? (guint)pattern->count : PICTURE_FRAMES_MAX + 1;
    Cut start = pattern->first;
    start.sheet = position;
    do {
        if (!fits(start, start, pattern, sheet))
            return;
        for (Cut cut = start; cuts->len < limit && fits(cut, start, pattern, sheet);
             cut = moved(cut, pattern->step))
            g_array_append_val(cuts, cut);
        start = moved(start, pattern->row_step);
    } while (cuts->len < limit && !point_equal(pattern->row_step, (Point){0}));
}

static bool check_settings(const Settings *settings, GError **error)
{
    static const Option *const grid[] = {&option_count, &option_origin, &option_step,
                                         &option_row_step, &option_mask_origin};
    for (size_t row = 0; row < G_N_ELEMENTS(grid); row++) {
        if (option_is_given(grid[row], settings) && !option_is_given(&option_frame, settings))
            return fail_usage(error, _("--%s needs --frame"), grid[row]->name);
    }
    if (option_is_given(&option_step, settings) &&
        point_equal(option_pair(&option_step, settings), (Point){0}))
        return fail_usage(error, _("--step cannot be 0,0"));
    return true;
}

GArray *cutter_plan(const Picture *picture, const Settings *settings, GError **error)
{
    if (!check_settings(settings, error))
        return NULL;
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Cut));
    const Pattern pattern = pattern_of(settings);
    const Rect area = pattern.first.pixels;
    for (int position = 0; position < picture_count(picture); position++) {
        const PictureFrame *sheet = picture_frame(picture, position);
        if (rect_is_empty(area))
            g_array_append_vals(cuts, &(Cut){position, {0, 0, sheet->width, sheet->height}}, 1);
        else
            plan_sheet(cuts, &pattern, picture, position);
    }
    if (rect_is_empty(area))
        return g_steal_pointer(&cuts);

    if ((int)cuts->len < MAX(pattern.count, 1)) {
        const PictureFrame *sheet = picture_frame(picture, 0);
        fail(error,
             rect_is_empty(pattern.first.mask)
                 ? _("frame %u, of %d×%d, does not fit in the picture of %d×%d")
                 : _("frame %u, of %d×%d, and its mask do not fit in the picture of %d×%d"),
             cuts->len + 1, area.width, area.height, sheet->width, sheet->height);
        return NULL;
    }
    return sprite_check_size(area.width, area.height, cuts->len, 1, error) ? g_steal_pointer(&cuts)
                                                                           : NULL;
}

static void copy_area(void *to, const void *from, int from_width, Rect area, size_t pixel_size)
{
    const size_t row_size = (size_t)area.width * pixel_size;
    for (int y = 0; y < area.height; y++)
        memcpy((uint8_t *)to + (size_t)y * row_size,
               (const uint8_t *)from + (size_t)((area.y + y) * from_width + area.x) * pixel_size,
               row_size);
}

static bool keeps_background(const PictureFrame *sheet, int at)
{
    if (sheet->indices)
        return sheet->indices[at] != 0;
    const Rgba pixel = sheet->colours[at];
    return pixel.alpha < ALPHA_OPAQUE_MIN || pixel.red + pixel.green + pixel.blue > 3 * INT8_MAX;
}

static void cut_mask(PictureFrame *frame, const PictureFrame *sheet, Rect area)
{
    uint8_t *mask = picture_frame_add_mask(frame);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            *mask++ = keeps_background(sheet, y * sheet->width + x) ? MASK_CLEAR : MASK_SOLID;
    }
}

/* Each cell takes the attribute under its middle. Returns false unless that covers all of it. */
static bool cut_attributes(PictureFrame *frame, const PictureFrame *sheet, Rect area)
{
    uint8_t *attributes = picture_frame_add_attributes(frame);
    bool is_exact = true;
    for (int top = 0; top < area.height; top += ZX_CELL) {
        for (int left = 0; left < area.width; left += ZX_CELL, attributes++) {
            const Rect cell = {area.x + left, area.y + top, MIN(area.width - left, ZX_CELL),
                               MIN(area.height - top, ZX_CELL)};
            const uint8_t *all = sheet->attributes;
            const int columns = zx_cells(sheet->width);
            *attributes = all[(cell.y + cell.height / 2) / ZX_CELL * columns +
                              (cell.x + cell.width / 2) / ZX_CELL];
            for (int y = cell.y / ZX_CELL; y < zx_cells(cell.y + cell.height); y++) {
                for (int x = cell.x / ZX_CELL; x < zx_cells(cell.x + cell.width); x++)
                    is_exact &= all[y * columns + x] == *attributes;
            }
        }
    }
    return is_exact;
}

Picture *cutter_cut(const Picture *picture, const GArray *cuts, GError **error)
{
    g_autoptr(Picture) result = picture_new_like(picture);
    bool has_exact_attributes = true;
    bool has_one_cut_each = (int)cuts->len == picture_count(picture);
    for (guint index = 0; index < cuts->len; index++) {
        const Cut cut = g_array_index(cuts, Cut, index);
        const PictureFrame *sheet = picture_frame(picture, cut.sheet);
        PictureFrame *frame = picture_add_frame(result, cut.pixels.width, cut.pixels.height, error);
        if (!frame)
            return NULL;
        if (sheet->indices)
            copy_area(frame->indices, sheet->indices, sheet->width, cut.pixels, 1);
        else
            copy_area(frame->colours, sheet->colours, sheet->width, cut.pixels, sizeof(Rgba));
        if (!rect_is_empty(cut.mask))
            cut_mask(frame, sheet, cut.mask);
        else if (sheet->mask)
            copy_area(picture_frame_add_mask(frame), sheet->mask, sheet->width, cut.pixels, 1);
        if (sheet->attributes)
            has_exact_attributes &= cut_attributes(frame, sheet, cut.pixels);
        if (rect_contains(cut.pixels, sheet->anchor))
            frame->anchor = (Point){sheet->anchor.x - cut.pixels.x, sheet->anchor.y - cut.pixels.y};
        frame->milliseconds = sheet->milliseconds;
        has_one_cut_each &= cut.sheet == (int)index;
    }

    for (guint index = 0; has_one_cut_each && index < picture->tags->len; index++) {
        PictureTag tag = g_array_index(picture->tags, PictureTag, index);
        tag.name = g_strdup(tag.name);
        g_array_append_val(result->tags, tag);
    }
    if (!has_exact_attributes)
        picture_note(
            result,
            _("the frames do not line up with the screen’s cells, so some colours have moved"));
    return g_steal_pointer(&result);
}
