/* What the pointer does on the stage. */
#pragma once

#include "editor/animation/animation_session.h"
#include "editor/widgets/pointer.h"

typedef struct {
    Vec2 at;      /* in the machine's pixels */
    double scale; /* the widget's pixels to one of those */
    guint button;
} StagePointer;

typedef struct {
    enum {
        STAGE_DRAG_NONE,
        STAGE_DRAG_START,
        STAGE_DRAG_MOVE,
        STAGE_DRAG_NEW_BAND,
        STAGE_DRAG_BAND_EDGE,
    } kind;
    Vec2 pressed_at;
    Band band;              /* whose edge is held */
    bool holds_top;         /* rather than its bottom */
    AnimationAsset *before; /* as it was when the drag began */
} StageDrag;

const char *stage_tools_cursor(const AnimationSession *session, StagePointer pointer);
const char *stage_tools_hint(const AnimationSession *session);

void stage_tools_press(StageDrag *drag, AnimationSession *session, StagePointer pointer);
void stage_tools_drag(StageDrag *drag, AnimationSession *session, StagePointer pointer);
void stage_tools_release(StageDrag *drag);
