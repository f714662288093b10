#include "editor/animation/timeline_paint.h"

#include <glib/gi18n.h>

#include "editor/widgets/paint.h"
#include "project/sprite/flatten.h"

enum { THUMBNAIL_SIDE = 64, CARD_GAP = 3, CARD_RADIUS = 6, CAPTION_HEIGHT = 20 };

void thumbnails_clear(Thumbnails *thumbnails)
{
    if (thumbnails->sprite)
        asset_unref(&thumbnails->sprite->asset);
    g_clear_pointer(&thumbnails->images, g_ptr_array_unref);
    thumbnails->sprite = NULL;
}

static void thumbnails_follow(Thumbnails *thumbnails, const Reel *reel)
{
    if (thumbnails->sprite == reel->sprite &&
        memcmp(&thumbnails->palette, &reel->palette, sizeof(Palette)) == 0)
        return;
    thumbnails_clear(thumbnails);
    thumbnails->sprite = (const SpriteAsset *)asset_ref(&reel->sprite->asset);
    thumbnails->palette = reel->palette;
    thumbnails->images = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    g_ptr_array_set_size(thumbnails->images, reel->sprite->frame_count);
}

static cairo_surface_t *thumbnail_new(const Reel *reel, int frame, int density)
{
    g_autoptr(Rendering) picture =
        frame_render(reel->sprite, &reel->sprite->frames[frame], &reel->palette);
    const float side = (float)(THUMBNAIL_SIDE * density);
    const float fit = side / (float)MAX(picture->surface.width, picture->surface.height);
    const float scale = fit < 1 ? fit : floorf(fit);
    const graphene_size_t size = {scale * (float)picture->surface.width,
                                  scale * (float)picture->surface.height};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)side, (int)side);
    cairo_t *cr = cairo_create(image);
    paint_rendering(cr, picture,
                    (graphene_rect_t){
                        {floorf((side - size.width) / 2), floorf((side - size.height) / 2)}, size});
    cairo_destroy(cr);
    cairo_surface_set_device_scale(image, density, density);
    return image;
}

static void paint_thumbnail(cairo_t *cr, GtkWidget *widget, const Reel *reel, Step step,
                            Thumbnails *thumbnails, Vec2 centre)
{
    void **image = &thumbnails->images->pdata[step.frame];
    if (!*image)
        *image = thumbnail_new(reel, step.frame, gtk_widget_get_scale_factor(widget));
    cairo_save(cr);
    cairo_translate(cr, round(centre.x), round(centre.y));
    cairo_scale(cr, step.flipped ? -1 : 1, 1);
    cairo_set_source_surface(cr, *image, -THUMBNAIL_SIDE / 2.0, -THUMBNAIL_SIDE / 2.0);
    cairo_paint(cr);
    cairo_restore(cr);
}

/* "3  →8 ↑1" */
static char *caption_of(Step step)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d", step.frame + 1);
    if (step.move.x != 0)
        g_string_append_printf(text, "  %s%d", step.move.x > 0 ? "→" : "←", abs(step.move.x));
    if (step.move.y != 0)
        g_string_append_printf(text, " %s%d", step.move.y > 0 ? "↓" : "↑", abs(step.move.y));
    if (step.flipped)
        g_string_append(text, " ⇄");
    return g_string_free(text, false);
}

static void paint_card(cairo_t *cr, GtkWidget *widget, const AnimationSession *session,
                       int position, const graphene_rect_t *card, Thumbnails *thumbnails)
{
    const Step step = session->reel->animation.steps[position];
    const bool is_chosen = session->chosen.has[position];
    const double middle = card->origin.x + fmin(card->size.width, 2 * THUMBNAIL_SIDE) / 2;
    const double caption_top = card->origin.y + card->size.height - CAPTION_HEIGHT;
    cairo_save(cr);
    paint_rounded(cr, card, CARD_RADIUS);
    cairo_clip_preserve(cr);
    cairo_set_source_rgba(cr, 0.55, 0.55, 0.55, 0.28);
    cairo_fill_preserve(cr);
    if (is_chosen) {
        paint_set_accent(cr, widget, 1);
        cairo_set_line_width(cr, 4);
        cairo_stroke(cr);
    } else {
        paint_set_text_colour(cr, widget, 0.08);
        cairo_new_path(cr);
    }
    cairo_rectangle(cr, card->origin.x, caption_top, card->size.width, CAPTION_HEIGHT);
    cairo_fill(cr);
    paint_thumbnail(cr, widget, session->reel, step, thumbnails,
                    (Vec2){middle, (card->origin.y + caption_top) / 2});

    g_autofree char *caption = caption_of(step);
    if (is_chosen)
        cairo_set_source_rgb(cr, 1, 1, 1);
    else
        paint_set_text_colour(cr, widget, 1);
    paint_caption(cr, widget, caption, (Vec2){middle, caption_top + CAPTION_HEIGHT / 2.0});
    cairo_restore(cr);
}

/* A mark for each tick, where there is room, and the step's length. */
static void paint_ruler(cairo_t *cr, GtkWidget *widget, int ticks, double left, double width)
{
    enum { CLOSEST_MARKS = 4, MARK = 3, STEP_MARK = 14, ROOM_FOR_WORDS = 52 };
    const int marks = width / ticks >= CLOSEST_MARKS ? ticks : 1;
    for (int mark = 0; mark < marks; mark++) {
        const int height = mark == 0 ? STEP_MARK : MARK;
        cairo_rectangle(cr, floor(left + width * mark / ticks), RULER_HEIGHT - 2 - height, 1,
                        height);
    }
    paint_set_text_colour(cr, widget, 0.35);
    cairo_fill(cr);
    g_autofree char *length = g_strdup_printf(
        width >= ROOM_FOR_WORDS ? ngettext("%d tick", "%d ticks", (gulong)ticks) : "%d", ticks);
    paint_set_text_colour(cr, widget, 0.6);
    paint_caption(cr, widget, length,
                  (Vec2){left + fmin(width, 2 * THUMBNAIL_SIDE) / 2, RULER_HEIGHT / 2.0 - 2});
}

void timeline_paint_cards(cairo_t *cr, GtkWidget *widget, const AnimationSession *session,
                          TimelineLayout layout, double seen_left, Thumbnails *thumbnails)
{
    const double seen_right = seen_left + gtk_widget_get_width(widget);
    thumbnails_follow(thumbnails, session->reel);

    int position = timeline_step_at(layout, seen_left);
    double left = timeline_left_of(layout, position);
    for (; position < layout.count && left < seen_right; position++) {
        const double width = timeline_width_of(layout, position);
        paint_ruler(cr, widget, layout.steps[position].ticks, left, width);
        paint_card(
            cr, widget, session, position,
            &GRAPHENE_RECT_INIT((float)left, RULER_HEIGHT, (float)width - CARD_GAP, CARD_HEIGHT),
            thumbnails);
        left += width;
    }
}

void timeline_paint_playhead(cairo_t *cr, double x)
{
    enum { HEAD = 5 };
    x = round(x);
    cairo_move_to(cr, x - HEAD, RULER_HEIGHT - 2 * HEAD);
    cairo_line_to(cr, x + HEAD, RULER_HEIGHT - 2 * HEAD);
    cairo_line_to(cr, x, RULER_HEIGHT);
    cairo_close_path(cr);
    cairo_rectangle(cr, x - 1, RULER_HEIGHT - HEAD, 2, CARD_HEIGHT + HEAD);
    cairo_set_source_rgb(cr, 0.88, 0.11, 0.14);
    cairo_fill(cr);
}
