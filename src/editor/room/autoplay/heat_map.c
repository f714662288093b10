#include "editor/room/autoplay/heat_map.h"

#include <glib/gi18n.h>

#include "editor/widgets/paint.h"
#include "engine/room/view/room_palette.h"

enum { GREY = 30, HEAT_LEVELS = 7 };

/* Brick colours from cold and dark to hot and light. */
static const uint8_t heat_colours[HEAT_LEVELS] = {23, 10, 25, 4, 5, 6, 13};

static const struct {
    const char *title, *cold, *hot;
} keys[HEAT_COUNT] = {
    [HEAT_VISITS] = {N_("Where the Ball Goes"), N_("seldom"), N_("often")},
    [HEAT_LAST_BRICKS] = {N_("Which Bricks Fall Last"), N_("first"), N_("last")},
    [HEAT_LOSSES] = {N_("Where Balls Are Lost"), N_("seldom"), N_("often")},
};

static uint8_t colour_of(float heat)
{
    return heat_colours[MIN((int)(heat * HEAT_LEVELS), HEAT_LEVELS - 1)];
}

static void set_colour(cairo_t *cr, const RoomSession *session, int colour)
{
    paint_set_colour(cr, session->palette.colours[ramp_index(colour, SHADE_PURE + 1)]);
}

void heat_map_tint(Room *room, const RoomSession *session)
{
    const Viewpoint *viewpoint = &session->viewpoint;
    const Survey *survey = viewpoint->heat == HEAT_LAST_BRICKS ? session->survey : NULL;
    for (int index = 0; index < ROOM_CELLS && viewpoint->shows_heat; index++) {
        Brick *brick = &room->bricks[index];
        if (survey && brick_is_breakable(*brick))
            brick->colour = colour_of(survey->heat[HEAT_LAST_BRICKS][index]);
        else if (brick_is_solid(*brick))
            brick->colour = GREY;
    }
}

/* From cold to hot, so that nothing hides the hottest. A disc's size goes by its heat. */
static void draw_discs(cairo_t *cr, const Camera *camera, const RoomSession *session,
                       const float *heat)
{
    const double largest = camera_cell_pixels(camera) / 4;
    const CellBox visible = viewpoint_visible(&session->viewpoint);
    cairo_set_line_width(cr, 1);
    for (int level = 0; level < HEAT_LEVELS; level++) {
        for (int index = 0; index < ROOM_CELLS; index++) {
            const Cell cell = cell_from_index(index);
            if (heat[index] == 0 || colour_of(heat[index]) != heat_colours[level] ||
                !cell_box_has(visible, cell))
                continue;
            const Vec2 at = camera_project(camera, cell_centre(cell));
            cairo_arc(cr, at.x, at.y, 1 + largest * heat[index], 0, 2 * G_PI);
            set_colour(cr, session, heat_colours[level]);
            cairo_fill_preserve(cr);
            cairo_set_source_rgba(cr, 0, 0, 0, 0.5);
            cairo_stroke(cr);
        }
    }
}

/* Why there is nothing to see, or NULL. */
static const char *excuse(const RoomSession *session)
{
    const Verdict *verdict = session->verdict;
    const Survey *survey = session->survey;
    if (!survey)
        return verdict && verdict->kind == VERDICT_CANNOT ? _("Cannot be won") : _("Trying…");
    const bool lacks_losses = session->viewpoint.heat == HEAT_LOSSES && survey->balls_lost == 0;
    return lacks_losses ? _("No ball was lost") : NULL;
}

static void draw_key(cairo_t *cr, GtkWidget *widget, const RoomSession *session)
{
    enum { SWATCH = 16, LINE = 16, FROM_RIGHT = 84, FROM_BOTTOM = 34 };
    const Vec2 centre = {gtk_widget_get_width(widget) - FROM_RIGHT,
                         gtk_widget_get_height(widget) - FROM_BOTTOM};
    const Heat heat = session->viewpoint.heat;
    cairo_set_source_rgb(cr, 1, 1, 1);
    paint_caption(cr, widget, _(keys[heat].title), (Vec2){centre.x, centre.y - LINE});
    if (excuse(session)) {
        paint_caption(cr, widget, excuse(session), centre);
        return;
    }

    const double left = centre.x - HEAT_LEVELS * SWATCH / 2.0;
    paint_caption(cr, widget, _(keys[heat].cold), (Vec2){left + SWATCH, centre.y + LINE});
    paint_caption(cr, widget, _(keys[heat].hot),
                  (Vec2){left + (HEAT_LEVELS - 1) * SWATCH, centre.y + LINE});
    for (int level = 0; level < HEAT_LEVELS; level++) {
        set_colour(cr, session, heat_colours[level]);
        cairo_rectangle(cr, left + level * SWATCH, centre.y - SWATCH / 4.0, SWATCH, SWATCH / 2.0);
        cairo_fill(cr);
    }
}

void heat_map_draw(cairo_t *cr, GtkWidget *widget, const Camera *camera, const RoomSession *session)
{
    const Viewpoint *viewpoint = &session->viewpoint;
    if (!viewpoint->shows_heat)
        return;
    const Survey *survey = session->survey;
    if (survey && viewpoint->heat != HEAT_LAST_BRICKS)
        draw_discs(cr, camera, session, survey->heat[viewpoint->heat]);
    draw_key(cr, widget, session);
}
