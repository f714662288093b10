#include "editor/sprite/sprite_words.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "project/pixel/rect.h"

static void append_value(GString *text, const SpriteSession *session, Point at)
{
    const Frame *frame = sprite_session_frame(session);
    if (frame->attributes) {
        const uint8_t cell = plane_at(frame->attributes, (Point){at.x / ZX_CELL, at.y / ZX_CELL});
        g_string_append_printf(text, _(" · ink %d, paper %d"), attribute_ink(cell) % ZX_BRIGHT,
                               attribute_paper(cell) % ZX_BRIGHT);
        g_string_append(text, cell & ATTRIBUTE_BRIGHT ? _(", bright") : "");
        g_string_append(text, cell & ATTRIBUTE_FLASH ? _(", flash") : "");
    } else if (session->sprite->target != TARGET_ZX) {
        g_string_append_printf(text, _(" · colour %d"), plane_at(frame->cels[session->layer], at));
    }
}

char *sprite_words_place(const SpriteSession *session)
{
    const PixelCanvas *canvas = session->canvas;
    const Easel *easel = &canvas->easel;
    const Frame *frame = sprite_session_frame(session);
    if (session->viewing.view == SPRITE_VIEW_RESULT) {
        const Rect stage = viewing_stage(&session->viewing, frame);
        return g_strdup_printf(_("Drawn at %d, %d"), stage.x + session->viewing.offset.x,
                               stage.y + session->viewing.offset.y);
    }
    if (!canvas->is_hovered || !plane_contains(frame->cels[0], canvas->hovered))
        return NULL;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%d, %d", canvas->hovered.x, canvas->hovered.y);
    if (easel->drag == EASEL_DRAWING || easel->drag == EASEL_SELECTING) {
        const Rect span = rect_between(g_array_index(easel->points, Point, 0), canvas->hovered);
        g_string_append_printf(text, " · %d×%d", span.width, span.height);
    } else {
        append_value(text, session, canvas->hovered);
    }
    return g_string_free(text, false);
}

const char *sprite_words_hint(const SpriteSession *session)
{
    const char *refusal = sheet_refusal(session->sprite, sprite_session_place(session));
    if (session->viewing.view == SPRITE_VIEW_RESULT)
        return _("Drag the sprite over the background, or move it with the arrow keys");
    if (session->places_anchor)
        return _("Click where the frame’s anchor goes");
    if (session->on_mask && session->canvas->easel.tool == TOOL_PENCIL)
        return _("Drag to cover the background · Right button lets it through");
    return refusal && !session->on_mask ? refusal : pixel_canvas_hint(session->canvas);
}

char *sprite_words_facts(const SpriteSession *session)
{
    return g_strdup_printf(_("Frame %d of %d · %.0f%%"), session->frame + 1,
                           session->sprite->frame_count, 100 * session->canvas->viewport.zoom);
}
