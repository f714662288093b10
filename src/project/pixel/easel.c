#include "project/pixel/easel.h"

#include <glib/gi18n.h>

#include "project/pixel/floating.h"
#include "project/pixel/rect.h"

static const struct {
    const char *name;
    Figure figure;
} tools[TOOL_COUNT] = {
    [TOOL_PENCIL] = {N_("Pencil"), FIGURE_FREE},
    [TOOL_ERASER] = {N_("Eraser"), FIGURE_FREE},
    [TOOL_LINE] = {N_("Line"), FIGURE_LINE},
    [TOOL_RECTANGLE] = {N_("Rectangle"), FIGURE_RECTANGLE},
    [TOOL_ELLIPSE] = {N_("Ellipse"), FIGURE_ELLIPSE},
    [TOOL_FILL] = {N_("Fill"), FIGURE_FLOOD},
    [TOOL_REPLACE] = {N_("Replace Colour"), FIGURE_ALIKE},
    [TOOL_SELECT] = {NULL, FIGURE_RECTANGLE},
    [TOOL_LASSO] = {NULL, FIGURE_POLYGON},
    [TOOL_WAND] = {NULL, FIGURE_FLOOD},
};

void easel_init(Easel *easel, const Sheet *sheet, void *owner)
{
    *easel = (Easel){.pen.size = 1, .sheet = sheet, .owner = owner};
    easel->points = g_array_new(false, false, sizeof(Point));
}

void easel_clear(Easel *easel)
{
    easel_select(easel, NULL);
    clip_clear(&easel->stamp);
    g_clear_pointer(&easel->points, g_array_unref);
}

static Point *first_point(const Easel *easel)
{
    return &g_array_index(easel->points, Point, 0);
}

static Point last_point(const Easel *easel)
{
    return g_array_index(easel->points, Point, easel->points->len - 1);
}

static void keep_within_selection(const Easel *easel, Plane *cover)
{
    for (size_t at = 0; easel->selection && at < plane_size(cover); at++)
        cover->pixels[at] &= easel->selection->pixels[at];
}

/* The stamp, laid at every pixel of the stroke, as one clip of the sheet's size. */
static Clip stamp_along(const Easel *easel)
{
    Plane *pixels = plane_new(easel->under->width, easel->under->height, 0);
    Plane *shape = plane_copy(pixels);
    g_autoptr(GArray) path = points_join(easel->points, false);
    Clip stamp = easel->stamp;
    Clip cover = {stamp.shape, stamp.shape};
    for (guint position = 0; position < path->len; position++) {
        const Point at = g_array_index(path, Point, position);
        stamp.at = (Point){at.x - stamp.pixels->width / 2, at.y - stamp.pixels->height / 2};
        cover.at = stamp.at;
        clip_drop(&stamp, pixels, NULL);
        clip_drop(&cover, shape, NULL);
    }
    keep_within_selection(easel, shape);
    return (Clip){pixels, shape, .colours = stamp.colours};
}

static void draw(Easel *easel)
{
    PixelEdit edit = {_(tools[easel->tool].name)};
    edit.erases = easel->grip.erases || easel->tool == TOOL_ERASER;
    g_auto(Clip) stamped = {0};
    g_autoptr(Plane) cover = NULL;
    if (easel->tool == TOOL_PENCIL && easel->stamp.pixels) {
        stamped = stamp_along(easel);
        edit.cover = edit.erases ? stamped.shape : NULL;
        edit.clip = edit.erases ? NULL : &stamped;
    } else {
        cover = pen_cover(&easel->pen, tools[easel->tool].figure, easel->points, easel->under);
        keep_within_selection(easel, cover);
        edit.cover = cover;
    }
    easel->sheet->apply(easel->owner, &edit);
}

static void set_selection(Easel *easel, const Plane *selection)
{
    plane_replace(&easel->selection, selection);
    floating_drop(easel);
}

static void mark_out(Easel *easel)
{
    /* A click that goes nowhere selects nothing, as that is how one deselects. */
    const bool is_click = easel->points->len == 1 && easel->tool != TOOL_WAND;
    const Plane *earlier = easel->earlier_selection;
    const bool builds = earlier && (easel->grip.erases || easel->grip.extends);
    Plane *selection =
        builds ? plane_copy(earlier) : plane_new(easel->under->width, easel->under->height, 0);
    if (builds || !is_click) {
        const Pen pen = {.size = 1, .filled = true};
        g_autoptr(Plane) cover =
            pen_cover(&pen, tools[easel->tool].figure, easel->points, easel->under);
        plane_paint(selection, cover, !easel->grip.erases);
    }
    set_selection(easel, selection);
}

static void move(Easel *easel)
{
    const Point from = *first_point(easel);
    const Point to = last_point(easel);
    *first_point(easel) = to;
    g_array_set_size(easel->points, 1);
    if (!point_equal(from, to))
        floating_move(easel, (Point){to.x - from.x, to.y - from.y});
}

void easel_flush(Easel *easel)
{
    if (!easel->is_stale)
        return;
    easel->is_stale = false;
    if (easel->drag == EASEL_DRAWING)
        draw(easel);
    else if (easel->drag == EASEL_SELECTING)
        mark_out(easel);
    else if (easel->drag == EASEL_MOVING)
        move(easel);
    else if (easel->drag == EASEL_PICKING && plane_contains(easel->under, last_point(easel)))
        easel->sheet->pick(easel->owner, last_point(easel));
}

static EaselDrag start_drag(Easel *easel, Point at, Grip grip)
{
    const Plane *selection = easel->selection;
    const bool is_on_selection =
        selection && plane_contains(selection, at) && plane_at(selection, at);
    if (grip.picks || easel->tool == TOOL_PICKER)
        return EASEL_PICKING;
    if (tool_selects(easel->tool) && is_on_selection && !grip.erases && !grip.extends)
        return floating_lift(easel, grip.copies) ? EASEL_MOVING : EASEL_IDLE;
    floating_drop(easel);
    if (tool_selects(easel->tool))
        return EASEL_SELECTING;
    return easel->sheet->begin(easel->owner) ? EASEL_DRAWING : EASEL_IDLE;
}

void easel_press(Easel *easel, Point at, Grip grip)
{
    if (easel->drag != EASEL_IDLE)
        return;
    const bool joins = grip.extends && easel->has_drawn && tools[easel->tool].figure == FIGURE_FREE;
    if (joins)
        *first_point(easel) = last_point(easel);
    g_array_set_size(easel->points, joins ? 1 : 0);
    g_array_append_val(easel->points, at);

    easel->drag = start_drag(easel, at, grip);
    easel->grip = grip;
    easel->has_drawn = easel->drag == EASEL_DRAWING;
    plane_replace(&easel->under, easel->sheet->look(easel->owner));
    plane_replace(&easel->earlier_selection, plane_ref(easel->selection));
    easel->is_stale = true;
    easel_flush(easel);
}

/* A square or a circle; or a line that is level, upright or diagonal. */
static Point make_regular(Point from, Point to, bool is_line)
{
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    if (is_line && (across > 2 * down || down > 2 * across))
        return across > down ? (Point){to.x, from.y} : (Point){from.x, to.y};
    const int side = MAX(across, down);
    return (Point){to.x < from.x ? from.x - side : from.x + side,
                   to.y < from.y ? from.y - side : from.y + side};
}

void easel_drag(Easel *easel, Point to, Grip grip)
{
    const Figure figure = tools[easel->tool].figure;
    const bool acts_once =
        figure >= FIGURE_FLOOD && (easel->drag == EASEL_DRAWING || easel->drag == EASEL_SELECTING);
    if (easel->drag == EASEL_IDLE || acts_once)
        return;
    if (easel->drag == EASEL_DRAWING && grip.extends && figure != FIGURE_FREE)
        to = make_regular(*first_point(easel), to, figure == FIGURE_LINE);
    if (point_equal(to, last_point(easel)))
        return;
    g_array_append_val(easel->points, to);
    easel->is_stale = true;
}

static void end_drag(Easel *easel)
{
    easel->drag = EASEL_IDLE;
    plane_replace(&easel->under, NULL);
    plane_replace(&easel->earlier_selection, NULL);
}

void easel_release(Easel *easel)
{
    easel_flush(easel);
    end_drag(easel);
}

void easel_settle(Easel *easel)
{
    end_drag(easel);
    floating_drop(easel);
}

bool easel_cancel(Easel *easel)
{
    const bool is_editing = easel->drag == EASEL_DRAWING || easel->floating.pixels;
    const bool had_any = is_editing || easel->stamp.pixels || easel->selection;
    if (is_editing)
        easel->sheet->apply(easel->owner, &(PixelEdit){_("Cancel")});
    if (easel->drag == EASEL_DRAWING)
        end_drag(easel);
    else if (easel->stamp.pixels && !is_editing)
        clip_clear(&easel->stamp);
    else
        easel_select(easel, NULL);
    return had_any;
}

void easel_select(Easel *easel, const Plane *selection)
{
    easel_settle(easel);
    set_selection(easel, selection);
}

static Plane *everything(const Easel *easel)
{
    const Plane *sheet = easel->sheet->look(easel->owner);
    Plane *all = plane_new(sheet->width, sheet->height, 1);
    plane_unref(sheet);
    return all;
}

void easel_select_all(Easel *easel)
{
    easel_select(easel, everything(easel));
}

void easel_invert_selection(Easel *easel)
{
    Plane *inverse = everything(easel);
    if (easel->selection)
        plane_paint(inverse, easel->selection, 0);
    easel_select(easel, inverse);
}

Clip easel_copy(Easel *easel)
{
    if (easel->floating.pixels)
        return clip_copy(&easel->floating);
    g_autoptr(Plane) all = easel->selection ? NULL : everything(easel);
    return easel->sheet->lift(easel->owner, all ? all : easel->selection);
}

void easel_paint_selection(Easel *easel, bool erases)
{
    if (erases && easel->floating.pixels) {
        easel->sheet->apply(easel->owner, &(PixelEdit){_("Clear"), easel->hole, true});
        easel_select(easel, NULL);
        return;
    }
    easel_settle(easel);
    if (easel->selection && easel->sheet->begin(easel->owner))
        easel->sheet->apply(
            easel->owner, &(PixelEdit){erases ? _("Clear") : _("Fill"), easel->selection, erases});
}

void easel_use_as_brush(Easel *easel)
{
    clip_clear(&easel->stamp);
    easel->stamp = easel_copy(easel);
    easel->tool = TOOL_PENCIL;
    easel_select(easel, NULL);
}
