#include "editor/animation/stage_tools.h"

#include <glib/gi18n.h>

#include "engine/sprite/attributes.h"
#include "project/animation/bands.h"

enum { GRIP = 4 }; /* in the widget's pixels */

/* Where two bands meet, the pointer takes the edge of the one that it is in. */
static int find_edge(const AnimationSession *session, StagePointer pointer, bool *is_top)
{
    const int inside = bands_find(session->asset, (int)floor(pointer.at.y));
    for (int position = 0; position < session->reel->animation.band_count; position++) {
        const Band band = session->reel->animation.bands[position];
        const double to_top = fabs(pointer.at.y - band.top);
        const double to_bottom = fabs(pointer.at.y - band.top - band.height);
        *is_top = to_top < to_bottom;
        if ((inside == NO_BAND || inside == position) &&
            fmin(to_top, to_bottom) * pointer.scale <= GRIP)
            return position;
    }
    return NO_BAND;
}

const char *stage_tools_cursor(const AnimationSession *session, StagePointer pointer)
{
    bool is_top = false;
    if (session->tool != STAGE_TOOL_BANDS)
        return "move";
    return find_edge(session, pointer, &is_top) == NO_BAND ? "crosshair" : "ns-resize";
}

const char *stage_tools_hint(const AnimationSession *session)
{
    static const char *const hints[] = {
        [STAGE_TOOL_START] = N_("Drag on the stage to place the figure · The wheel zooms in on it"),
        [STAGE_TOOL_MOVE] = N_("Drag on the stage to change the move of the selected steps"),
        [STAGE_TOOL_BANDS] = N_("Drag down the picture for a band · Right click removes one"),
    };
    return _(hints[session->tool]);
}

static void press_on_bands(StageDrag *drag, AnimationSession *session, StagePointer pointer)
{
    const int edge = find_edge(session, pointer, &drag->holds_top);
    session->band = edge != NO_BAND ? edge : bands_find(session->asset, (int)floor(pointer.at.y));
    session->band = MIN(session->band, session->reel->animation.band_count - 1);
    AnimationAsset *draft = animation_session_draft(session);
    if (pointer.button == GDK_BUTTON_PRIMARY) {
        drag->kind = edge != NO_BAND ? STAGE_DRAG_BAND_EDGE : STAGE_DRAG_NEW_BAND;
        drag->band = edge != NO_BAND ? draft->bands[edge] : (Band){.speed = BAND_SPEED_UNIT};
    } else if (pointer.button == GDK_BUTTON_SECONDARY && session->band != NO_BAND) {
        bands_remove(draft, session->band);
    }
    animation_session_commit(session, draft, _("Remove Band"), NULL);
}

void stage_tools_press(StageDrag *drag, AnimationSession *session, StagePointer pointer)
{
    stage_tools_release(drag);
    drag->pressed_at = pointer.at;
    drag->before = animation_session_draft(session);
    if (session->tool == STAGE_TOOL_BANDS)
        press_on_bands(drag, session, pointer);
    else if (pointer.button == GDK_BUTTON_PRIMARY)
        drag->kind = session->tool == STAGE_TOOL_START ? STAGE_DRAG_START : STAGE_DRAG_MOVE;
}

/* A Spectrum figure that is on a column of cells stays on one, where the fastest routines want it;
 * the start's fields can still put it anywhere. */
static void drag_start(AnimationAsset *draft, const Reel *reel, Vec2 by)
{
    const Sprite *frame = reel->animation.frames[reel->animation.steps->frame];
    const bool keeps_to_cells =
        reel->sprite->target == TARGET_ZX && (draft->start.x - frame->anchor.x) % ZX_CELL == 0;
    const int across = keeps_to_cells ? ZX_CELL : 1;
    const int down = keeps_to_cells && frame->attributes ? ZX_CELL : 1;
    const Point start = {draft->start.x + (int)lround(by.x / across) * across,
                         draft->start.y + (int)lround(by.y / down) * down};
    draft->start = (Point){CLAMP(start.x, -ANIMATION_MAX_START, ANIMATION_MAX_START),
                           CLAMP(start.y, -ANIMATION_MAX_START, ANIMATION_MAX_START)};
}

/* The row that the band is sure to hold afterwards. */
static int drag_band(AnimationAsset *draft, const StageDrag *drag, double y, int rows)
{
    const Band held = drag->band;
    const int line = (int)CLAMP(lround(y), 0, rows);
    int top = (int)CLAMP(lround(fmin(y, drag->pressed_at.y)), 0, rows);
    int bottom = (int)CLAMP(lround(fmax(y, drag->pressed_at.y)), 0, rows);
    if (drag->kind == STAGE_DRAG_BAND_EDGE) {
        top = drag->holds_top ? MIN(line, held.top + held.height - 1) : held.top;
        bottom = drag->holds_top ? held.top + held.height : MAX(line, held.top + 1);
        bands_remove(draft, bands_find(draft, held.top));
    }
    if (top < bottom)
        bands_put(draft, (Band){top, bottom - top, held.speed});
    return top;
}

void stage_tools_drag(StageDrag *drag, AnimationSession *session, StagePointer pointer)
{
    const Vec2 by = {pointer.at.x - drag->pressed_at.x, pointer.at.y - drag->pressed_at.y};
    const bool is_click = drag->kind == STAGE_DRAG_NEW_BAND && fabs(by.y) * pointer.scale < GRIP;
    if (drag->kind == STAGE_DRAG_NONE || drag->before->asset.id != session->asset->asset.id)
        return;
    AnimationAsset *draft = asset_copy(&drag->before->asset);
    const Reel *reel = session->reel;
    if (drag->kind == STAGE_DRAG_START) {
        drag_start(draft, reel, by);
        animation_session_commit(session, draft, _("Move Start"), drag);
    } else if (drag->kind == STAGE_DRAG_MOVE) {
        steps_add(draft, &session->chosen, STEP_X, (int)lround(by.x), reel->sprite);
        steps_add(draft, &session->chosen, STEP_Y, (int)lround(by.y), reel->sprite);
        animation_session_commit(session, draft, _("Change Move"), drag);
    } else {
        if (!is_click)
            session->band = bands_find(
                draft, drag_band(draft, drag, pointer.at.y, reel->animation.backdrop.height));
        animation_session_commit(session, draft, _("Draw Band"), drag);
    }
}

void stage_tools_release(StageDrag *drag)
{
    if (drag->before)
        asset_unref(&drag->before->asset);
    *drag = (StageDrag){0};
}
