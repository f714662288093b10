#include "editor/import/outcome.h"

#include "editor/canvas/canvas_paint.h"
#include "editor/widgets/paint.h"
#include "editor/widgets/thumbnail.h"
#include "project/sprite/flatten.h"

enum { FRAMES_SHOWN_MAX = 64, FRAME_GAP = 2 };

typedef struct {
    int count, columns;
    Point cell;
    float scale;
    graphene_point_t origin;
} Rows;

/* In as many columns as makes the frames largest. */
static Rows lay_out(GtkWidget *widget, const SpriteAsset *sprite)
{
    Rows rows = {.count = MIN(sprite->frame_count, FRAMES_SHOWN_MAX), .columns = 1};
    const int gap = rows.count > 1 ? FRAME_GAP : 0;
    for (int position = 0; position < rows.count; position++) {
        rows.cell.x = MAX(rows.cell.x, sprite->frames[position].width + gap);
        rows.cell.y = MAX(rows.cell.y, sprite->frames[position].height + gap);
    }
    for (int columns = rows.count; columns > 0; columns--) {
        const Point size = {columns * rows.cell.x,
                            (rows.count + columns - 1) / columns * rows.cell.y};
        const graphene_rect_t area = paint_fit(widget, size.x, size.y);
        const float scale = area.size.width / (float)size.x;
        if (scale > rows.scale)
            rows = (Rows){rows.count, columns, rows.cell, scale, area.origin};
    }
    return rows;
}

static void paint_frames(GtkWidget *widget, cairo_t *cr, const SpriteAsset *sprite,
                         const Import *import)
{
    const Palette colours = sprite_colours(sprite, import->project);
    const Rows rows = lay_out(widget, sprite);
    for (int position = 0; position < rows.count; position++) {
        const Frame *frame = &sprite->frames[position];
        const Point at = {position % rows.columns * rows.cell.x,
                          position / rows.columns * rows.cell.y};
        const graphene_rect_t area = GRAPHENE_RECT_INIT(
            rows.origin.x + (float)at.x * rows.scale, rows.origin.y + (float)at.y * rows.scale,
            (float)frame->width * rows.scale, (float)frame->height * rows.scale);
        g_autoptr(Rendering) picture = frame_render(sprite, frame, &colours);
        paint_rendering(cr, picture, area);
        if ((guint)position < import->clashes->len) {
            const Viewport viewport = {
                .zoom = rows.scale,
                .origin = {(int)area.origin.x, (int)area.origin.y},
                .picture = {frame->width, frame->height},
                .canvas = {gtk_widget_get_width(widget), gtk_widget_get_height(widget)},
            };
            canvas_paint_clashes(cr, &viewport, import->clashes->pdata[position]);
        }
    }
}

void outcome_paint(GtkWidget *widget, cairo_t *cr, const Import *import)
{
    const Asset *asset = project_find(import->project, import->first);
    if (asset && asset->kind == ASSET_SPRITE)
        paint_frames(widget, cr, (const SpriteAsset *)asset, import);
    else if (asset && asset_class(asset->kind)->render)
        thumbnail_paint(widget, cr, import->project, asset);
}
