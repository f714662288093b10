#include "editor/animation/stage_overlay.h"

#include "editor/widgets/paint.h"
#include "project/animation/onion.h"

enum { ONION_STEPS = 2, TAG_WIDTH = 50, TAG_HEIGHT = 20, TAG_GAP = 6 };

static void paint_onion_skin(cairo_t *cr, const AnimationSession *session, graphene_rect_t screen)
{
    g_autoptr(Rendering) skin =
        reel_render_onion_skin(session->reel, session->animator.tick, ONION_STEPS);
    cairo_push_group(cr);
    paint_rendering(cr, skin, screen);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.65);
}

static void paint_speed(cairo_t *cr, GtkWidget *widget, Band band, Vec2 corner, bool is_chosen)
{
    const double speed = (double)abs(band.speed) / BAND_SPEED_UNIT;
    g_autofree char *text = g_strdup_printf("%s %.3g", band.speed < 0 ? "→" : "←", speed);
    paint_rounded(cr, &GRAPHENE_RECT_INIT((float)corner.x, (float)corner.y, TAG_WIDTH, TAG_HEIGHT),
                  TAG_HEIGHT / 2.0);
    if (is_chosen)
        paint_set_accent(cr, widget, 1);
    else
        cairo_set_source_rgba(cr, 0, 0, 0, 0.75);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    paint_caption(cr, widget, text,
                  (Vec2){corner.x + TAG_WIDTH / 2.0, corner.y + TAG_HEIGHT / 2.0});
}

/* A bracket beside the picture; and for the tool that edits it, lines across. */
static void paint_band(cairo_t *cr, GtkWidget *widget, const AnimationSession *session,
                       int position, graphene_rect_t screen)
{
    const Band band = session->reel->animation.bands[position];
    const double scale = screen.size.height / (float)session->screen->surface.height;
    const double top = screen.origin.y + band.top * scale + 0.5;
    const double bottom = top + band.height * scale - 1;
    const double right = fmin(screen.origin.x + screen.size.width + TAG_GAP / 2.0,
                              gtk_widget_get_width(widget) - TAG_WIDTH - TAG_GAP);
    const bool is_edited = session->tool == STAGE_TOOL_BANDS;
    const bool is_chosen = is_edited && position == session->band;
    const double left = is_edited ? screen.origin.x : right - TAG_GAP / 2.0;

    cairo_move_to(cr, left, top);
    cairo_line_to(cr, floor(right) + 0.5, top);
    cairo_line_to(cr, floor(right) + 0.5, bottom);
    cairo_line_to(cr, left, bottom);
    if (is_chosen) {
        paint_set_accent(cr, widget, 0.2);
        cairo_fill_preserve(cr);
    }
    paint_outline(cr, &(GdkRGBA){1, 1, 1, is_edited ? 1 : 0.6F}, 1);
    paint_speed(cr, widget, band, (Vec2){right + TAG_GAP / 2.0, (top + bottom - TAG_HEIGHT) / 2},
                is_chosen);
}

void stage_overlay_paint(cairo_t *cr, GtkWidget *widget, const AnimationSession *session,
                         graphene_rect_t screen)
{
    if (session->shows_onion_skin && !session->is_playing)
        paint_onion_skin(cr, session, screen);
    if (session->tool != STAGE_TOOL_BANDS &&
        screen.size.width > (float)gtk_widget_get_width(widget))
        return;
    for (int position = 0; position < session->reel->animation.band_count; position++)
        paint_band(cr, widget, session, position, screen);
}
