#include "project/pixel/floating.h"

#include <glib/gi18n.h>

#include "project/pixel/rect.h"

void floating_drop(Easel *easel)
{
    if (easel->selection && !plane_has(easel->selection, 1))
        plane_replace(&easel->selection, NULL);
    clip_clear(&easel->floating);
    clip_clear(&easel->outline);
    plane_replace(&easel->hole, NULL);
}

bool floating_lift(Easel *easel, bool copies)
{
    if (easel->floating.pixels && !copies)
        return true;
    if (!easel->selection || !easel->sheet->begin(easel->owner))
        return false;
    if (!easel->floating.pixels) {
        easel->floating = easel->sheet->lift(easel->owner, easel->selection);
        easel->outline = clip_lift(easel->selection, easel->selection, 0, &easel->floating.colours);
    }
    plane_replace(&easel->hole, copies ? NULL : plane_ref(easel->selection));
    easel->floating_name = copies ? _("Copy Pixels") : _("Move Pixels");
    return true;
}

/* The selection follows the pixels. */
static void apply(Easel *easel, Rect sheet)
{
    plane_replace(&easel->selection, clip_cover(&easel->outline, sheet.width, sheet.height));
    easel->sheet->apply(easel->owner,
                        &(PixelEdit){easel->floating_name, easel->hole, true, &easel->floating});
}

void floating_move(Easel *easel, Point by)
{
    easel->floating.at = (Point){easel->floating.at.x + by.x, easel->floating.at.y + by.y};
    easel->outline.at = easel->floating.at;
    apply(easel, plane_bounds(easel->selection));
}

void easel_nudge(Easel *easel, Point by)
{
    if (floating_lift(easel, false))
        floating_move(easel, by);
}

void easel_reshape(Easel *easel, Reshape reshape)
{
    if (!floating_lift(easel, false))
        return;
    clip_reshape(&easel->floating, reshape);
    clip_reshape(&easel->outline, reshape);
    apply(easel, plane_bounds(easel->selection));
}

void easel_paste(Easel *easel, const Clip *clip)
{
    easel_select(easel, NULL);
    if (!easel->sheet->begin(easel->owner))
        return;
    const Plane *sheet = easel->sheet->look(easel->owner);
    const Rect bounds = plane_bounds(sheet);
    plane_unref(sheet);

    const Rect size = plane_bounds(clip->pixels);
    const Point at = {CLAMP(clip->at.x, 0, MAX(bounds.width - size.width, 0)),
                      CLAMP(clip->at.y, 0, MAX(bounds.height - size.height, 0))};
    const Plane *all = plane_new(size.width, size.height, 1);
    easel->floating = clip_copy(clip);
    easel->floating.at = at;
    easel->outline = (Clip){all, plane_ref(all), at};
    easel->floating_name = _("Paste");
    if (!tool_selects(easel->tool))
        easel->tool = TOOL_SELECT;
    apply(easel, bounds);
}
