#include "editor/sprite/sprite_canvas.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/dialogs.h"
#include "editor/widgets/paint.h"
#include "engine/sprite/attributes.h"
#include "project/pixel/rect.h"
#include "project/sprite/flatten.h"
#include "project/sprite/mask.h"

static const GdkRGBA alarm_colour = {1, 0.47F, 0, 1};

static const Plane *look(void *owner)
{
    const SpriteSession *session = owner;
    return sheet_plane(session->sprite, sprite_session_place(session));
}

static Clip lift(void *owner, const Plane *selection)
{
    const SpriteSession *session = owner;
    return sheet_lift(session->sprite, sprite_session_place(session), selection, &session->colours);
}

static void pick(void *owner, Point at)
{
    SpriteSession *session = owner;
    const Frame *frame = sprite_session_frame(session);
    g_autoptr(Plane) indices = frame_indices(session->sprite, frame);
    if (frame->attributes)
        session->ink.attribute =
            plane_at(frame->attributes, (Point){at.x / ZX_CELL, at.y / ZX_CELL});
    else if (session->sprite->target != TARGET_ZX)
        session->ink.index = (uint8_t)MIN(plane_at(indices, at), session->colour_count - 1);
    sprite_session_changed(session);
}

static bool begin(void *owner)
{
    SpriteSession *session = owner;
    g_autoptr(Project) before = project_copy(session->project);
    SpriteAsset *sprite = project_edit(before, session->sprite->asset.id);
    if (session->on_mask && sprite->mask.mode != MASK_PAINTED) {
        MaskRule rule = sprite->mask;
        rule.mode = MASK_PAINTED;
        sprite_set_mask_rule(sprite, rule);
        toast(GTK_WIDGET(session->canvas),
              _("The mask is painted now, and no longer follows the pixels"));
    }
    const char *refusal = sheet_refusal(sprite, sprite_session_place(session));
    if (refusal) {
        toast(GTK_WIDGET(session->canvas), "%s", refusal);
        return false;
    }
    g_clear_pointer(&session->before, project_unref);
    session->before = g_steal_pointer(&before);
    session->former_palette = ASSET_NONE;
    /* A command from the keyboard may come while the result is shown, where it would be lost. */
    if (session->viewing.view == SPRITE_VIEW_RESULT)
        session->viewing.view = session->on_mask ? SPRITE_VIEW_PAIRS : SPRITE_VIEW_PIXELS;
    sprite_session_play(session, false);
    document_end_gesture(session->document);
    return true;
}

static void apply(void *owner, const PixelEdit *edit)
{
    SpriteSession *session = owner;
    g_autoptr(Project) project = project_copy(session->before);
    SpriteAsset *sprite = project_edit(project, session->sprite->asset.id);
    plane_replace(&session->clashes,
                  sheet_apply(sprite, project, sprite_session_place(session), edit, session->ink));
    session->is_committing = true;
    document_commit_gesture(session->document, project, edit->name, session->canvas);
    session->is_committing = false;
}

static void drag_result(void *owner, Point from, Point to, bool is_release)
{
    SpriteSession *session = owner;
    session->viewing.offset.x += to.x - from.x;
    session->viewing.offset.y += to.y - from.y;
    sprite_session_changed(session);
}

static void drag_anchor(void *owner, Point from, Point to, bool is_release)
{
    SpriteSession *session = owner;
    SpriteEdit edit = sprite_session_edit(session);
    edit.sprite->frames[session->frame].anchor =
        (Point){CLAMP(to.x, INT16_MIN, INT16_MAX), CLAMP(to.y, INT16_MIN, INT16_MAX)};
    session->places_anchor = !is_release;
    sprite_session_commit(session, &edit, _("Move Anchor"), &session->places_anchor);
    sprite_session_changed(session);
}

static void paint_anchor(const SpriteSession *session, cairo_t *cr)
{
    enum { RADIUS = 4, REACH = 9 };
    const Viewport *viewport = &session->canvas->viewport;
    const Vec2 corner = viewport_place_of(viewport, sprite_session_frame(session)->anchor);
    const Vec2 at = {floor(corner.x + viewport->zoom / 2) + 0.5,
                     floor(corner.y + viewport->zoom / 2) + 0.5};
    cairo_new_sub_path(cr);
    cairo_arc(cr, at.x, at.y, RADIUS, 0, 2 * G_PI);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, at.x + side * RADIUS, at.y);
        cairo_line_to(cr, at.x + side * REACH, at.y);
        cairo_move_to(cr, at.x, at.y + side * RADIUS);
        cairo_line_to(cr, at.x, at.y + side * REACH);
    }
    paint_outline(cr, &(GdkRGBA){1, 0.85F, 0.2F, 1}, 1);
}

static void paint_overlay(SpriteSession *session, cairo_t *cr)
{
    const Viewport *viewport = &session->canvas->viewport;
    const Frame *frame = sprite_session_frame(session);
    if (session->viewing.view == SPRITE_VIEW_RESULT)
        return;
    g_autoptr(Plane) strays = frame_find_strays(session->sprite, frame);
    if (strays)
        canvas_trace_marks(cr, viewport, strays, (Point){0}, 1);
    if (session->clashes)
        canvas_trace_marks(cr, viewport, session->clashes, (Point){0}, ZX_CELL);
    paint_outline(cr, &alarm_colour, 2);
    if (session->places_anchor || !point_equal(frame->anchor, (Point){0}))
        paint_anchor(session, cr);
}

void sprite_canvas_attach(SpriteSession *session)
{
    static const Sheet sheet = {look, lift, pick, begin, apply};
    pixel_canvas_attach(session->canvas, &sheet, session);
    g_signal_connect_object(session->canvas, "overlay", G_CALLBACK(paint_overlay), session,
                            G_CONNECT_SWAPPED);
}

/* The frame before or after, with its anchor on this one's. */
static Ghost ghost_of(const SpriteSession *session, int step, Rgb tint)
{
    const int position = session->frame + step;
    if (!session->onion_skin || session->player || session->viewing.view != SPRITE_VIEW_PIXELS ||
        position < 0 || position >= session->sprite->frame_count)
        return (Ghost){0};
    const Frame *frame = &session->sprite->frames[position];
    const Point anchor = sprite_session_frame(session)->anchor;
    return (Ghost){frame_render(session->sprite, frame, &session->colours),
                   {anchor.x - frame->anchor.x, anchor.y - frame->anchor.y},
                   tint};
}

static Rgb ink_colour(const SpriteSession *session)
{
    if (session->viewing.view != SPRITE_VIEW_PIXELS)
        return pair_colours.colours[session->on_mask ? PAIR_COVERS : PAIR_DRAWS];
    if (session->sprite->target != TARGET_ZX)
        return session->colours.colours[session->ink.index];
    const bool has_cells = sprite_session_frame(session)->attributes;
    return session->colours
        .colours[attribute_ink(has_cells ? session->ink.attribute : ATTRIBUTE_PLAIN)];
}

static void find_backdrop(SpriteSession *session)
{
    Viewing *viewing = &session->viewing;
    viewing->index = session->ink.index;
    viewing->picture = project_find_sprite(session->project, session->backdrop);
    if (viewing->picture && sprite_can_stand_on(session->sprite, viewing->picture))
        viewing->picture_colours = sprite_colours(viewing->picture, session->project);
    else if (viewing->backdrop == BACKDROP_PICTURE)
        viewing->backdrop = BACKDROP_CHECKS;
}

void sprite_canvas_refresh(SpriteSession *session)
{
    PixelCanvas *canvas = session->canvas;
    const Ghost ghosts[GHOST_COUNT] = {ghost_of(session, -1, (Rgb){0xE0, 0x1B, 0x24}),
                                       ghost_of(session, 1, (Rgb){0x1C, 0x71, 0xD8})};
    find_backdrop(session);
    canvas->ink = ink_colour(session);
    canvas->grab = session->places_anchor ? drag_anchor : NULL;
    if (session->viewing.view == SPRITE_VIEW_RESULT)
        canvas->grab = drag_result;
    pixel_canvas_show(canvas,
                      frame_view(session->sprite, sprite_session_frame(session), &session->colours,
                                 &session->viewing),
                      ghosts);
    pixel_canvas_changed(canvas);
}
