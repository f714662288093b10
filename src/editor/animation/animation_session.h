/* The state of the animation editor, which its widgets share and show. None of it is in the
 * project. Whoever changes a field announces that with animation_session_changed().
 *
 * "changed": anything may be different.
 * "ticked": only the tick is. */
#pragma once

#include "editor/shell/document.h"
#include "engine/anim/animator.h"
#include "project/animation/reel.h"
#include "project/animation/steps.h"

typedef enum { STAGE_TOOL_START, STAGE_TOOL_MOVE, STAGE_TOOL_BANDS } StageTool;

enum { NO_BAND = -1 };

#define GRAVEDIT_TYPE_ANIMATION_SESSION animation_session_get_type()
G_DECLARE_FINAL_TYPE(AnimationSession, animation_session, GRAVEDIT, ANIMATION_SESSION, GObject)

struct _AnimationSession {
    GObject parent;
    Document *document;

    /* All are NULL until an animation has been shown, and then of the one shown last. */
    const AnimationAsset *asset;
    Reel *reel;
    uint8_t *memory;
    Animator animator;
    Rendering *screen; /* at the animator's tick */

    StepSet chosen; /* never empty */
    int anchor;     /* the step from which Shift extends the choice */
    int band;       /* the chosen one, or NO_BAND */
    StageTool tool;
    bool is_playing;
    bool shows_onion_skin;
};

AnimationSession *animation_session_new(Document *document);

/* Follows the document, and stays on the same step of the same lap. False, with nothing changed, if
 * the animation's sprite is missing. */
bool animation_session_show(AnimationSession *self, const AnimationAsset *asset);

/* A copy of the animation to change, which the commit takes. `source` is as for
 * document_commit_gesture(). */
AnimationAsset *animation_session_draft(const AnimationSession *self);
void animation_session_commit(AnimationSession *self, AnimationAsset *draft, const char *name,
                              const void *source);

/* Commits that value of the field for every chosen step. */
void animation_session_set_field(AnimationSession *self, StepField field, int value,
                                 const void *source);

/* The first chosen step, by its position in the table. */
int animation_session_first_chosen(const AnimationSession *self);

/* Chooses just that step of the table and, unless the animation is playing, shows it. */
void animation_session_choose(AnimationSession *self, int position);

/* Announces a new choice and, unless the animation is playing, shows its first step. */
void animation_session_show_chosen(AnimationSession *self);

/* The step of the reel that is on the screen, and the tick at which its lap began. */
Pose animation_session_pose(const AnimationSession *self);
int64_t animation_session_lap_start(const AnimationSession *self);

void animation_session_seek(AnimationSession *self, int64_t tick);

/* To the start of a step of the reel, counted from this lap's first and on into other laps. */
void animation_session_seek_step(AnimationSession *self, int step);

/* The tick at which such a step begins, or -1 if it is never shown. */
int64_t animation_session_tick_of(const AnimationSession *self, int step);

/* The last tick at which anything happens, or INT64_MAX. */
int64_t animation_session_last_tick(const AnimationSession *self);
void animation_session_set_playing(AnimationSession *self, bool playing);

void animation_session_changed(AnimationSession *self);

/* Calls `handler` with `widget` at that signal, for as long as both live. */
void animation_session_connect(AnimationSession *self, const char *signal, GCallback handler,
                               void *widget);
