#include "editor/animation/animation_session.h"

#include <glib/gi18n.h>

#include "project/animation/mend.h"

G_DEFINE_FINAL_TYPE(AnimationSession, animation_session, G_TYPE_OBJECT)

enum { SIGNAL_CHANGED, SIGNAL_TICKED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static void unload(AnimationSession *self)
{
    if (!self->asset)
        return;
    asset_unref(&self->asset->asset);
    reel_free(self->reel);
    g_free(self->memory);
    rendering_free(self->screen);
}

static void finalize(GObject *object)
{
    AnimationSession *self = GRAVEDIT_ANIMATION_SESSION(object);
    unload(self);
    g_object_unref(self->document);
    G_OBJECT_CLASS(animation_session_parent_class)->finalize(object);
}

static void animation_session_class_init(AnimationSessionClass *class)
{
    static const char *const names[SIGNAL_COUNT] = {"changed", "ticked"};
    G_OBJECT_CLASS(class)->finalize = finalize;
    for (int index = 0; index < SIGNAL_COUNT; index++) {
        signals[index] = g_signal_new(names[index], GRAVEDIT_TYPE_ANIMATION_SESSION,
                                      G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    }
}

static void animation_session_init(AnimationSession *self)
{
}

AnimationSession *animation_session_new(Document *document)
{
    AnimationSession *self = g_object_new(GRAVEDIT_TYPE_ANIMATION_SESSION, NULL);
    self->document = g_object_ref(document);
    return self;
}

/* Time */

static int64_t lap_length(const Animation *animation)
{
    return animation_ticks_before(animation, animation->step_count);
}

Pose animation_session_pose(const AnimationSession *self)
{
    return animation_pose(&self->reel->animation, self->animator.tick);
}

int64_t animation_session_lap_start(const AnimationSession *self)
{
    const Animation *animation = &self->reel->animation;
    return animation->loops ? self->animator.tick - self->animator.tick % lap_length(animation) : 0;
}

static void show_tick(AnimationSession *self, int64_t tick)
{
    animator_show(&self->animator, tick);
    animator_picture(&self->animator, &self->screen->surface);
}

void animation_session_seek(AnimationSession *self, int64_t tick)
{
    show_tick(self, tick);
    g_signal_emit(self, signals[SIGNAL_TICKED], 0);
}

int64_t animation_session_tick_of(const AnimationSession *self, int step)
{
    const Animation *animation = &self->reel->animation;
    const int count = animation->step_count;
    const int within = (step % count + count) % count;
    if (!animation->loops && within != step)
        return -1;
    const int64_t tick = animation_session_lap_start(self) +
                         (step - within) / count * lap_length(animation) +
                         animation_ticks_before(animation, within);
    return MAX(tick, -1);
}

void animation_session_seek_step(AnimationSession *self, int step)
{
    const int count = self->reel->animation.step_count;
    const int64_t tick = animation_session_tick_of(self, step);
    animation_session_seek(
        self, tick >= 0 ? tick : animation_session_tick_of(self, (step % count + count) % count));
}

int64_t animation_session_last_tick(const AnimationSession *self)
{
    const Animation *animation = &self->reel->animation;
    return animation->loops || animation->band_count > 0 ? INT64_MAX : lap_length(animation) - 1;
}

void animation_session_set_playing(AnimationSession *self, bool playing)
{
    const Animation *animation = &self->reel->animation;
    if (playing && !animation->loops &&
        animation_session_pose(self).step == animation->step_count - 1)
        show_tick(self, 0);
    self->is_playing = playing;
    animation_session_changed(self);
}

/* The animation */

/* The tick of the new reel that stands for the one on the screen. */
static int64_t carry_tick(const AnimationSession *self, const Animation *next)
{
    const Animation *old = &self->reel->animation;
    const int64_t lap_start = animation_session_lap_start(self);
    const int old_step = animation_session_pose(self).step;
    const int64_t into = self->animator.tick - lap_start - animation_ticks_before(old, old_step);
    const int step = MIN(old_step, next->step_count - 1);
    const bool is_over = !next->loops && !old->loops && step == next->step_count - 1;
    return (next->loops ? lap_start / lap_length(old) * lap_length(next) : 0) +
           animation_ticks_before(next, step) +
           (is_over ? into : MIN(into, next->steps[step].ticks - 1));
}

static void keep_choices_valid(AnimationSession *self)
{
    const int count = self->asset->step_count;
    memset(self->chosen.has + count, false, (size_t)(ANIMATION_MAX_STEPS - count));
    self->anchor = MIN(self->anchor, count - 1);
    if (step_set_count(&self->chosen) == 0)
        self->chosen.has[self->anchor] = true;
    self->band = MIN(self->band, self->reel->animation.band_count - 1);
    if (self->reel->sprite->target == TARGET_ZX && self->tool == STAGE_TOOL_BANDS)
        self->tool = STAGE_TOOL_START;
}

bool animation_session_show(AnimationSession *self, const AnimationAsset *asset)
{
    Reel *reel = reel_new_after(asset, document_project(self->document), self->reel, NULL);
    if (!reel)
        return false;
    const bool is_another = !self->asset || self->asset->asset.id != asset->asset.id;
    const int64_t tick = is_another ? 0 : carry_tick(self, &reel->animation);
    AnimationAsset *mended = asset_copy(&asset->asset);
    animation_mend(mended, reel->sprite);

    unload(self);
    self->asset = mended;
    self->reel = reel;
    self->memory = g_malloc(animator_size(&reel->animation));
    self->animator = animator_start(&reel->animation, self->memory);
    self->screen = rendering_new(reel->animation.backdrop.width, reel->animation.backdrop.height,
                                 &reel->palette);
    /* With no machine to be true to, a dark figure should not vanish into a dark blank. */
    if (reel->sprite->target == TARGET_FREE && asset->backdrop == ASSET_NONE)
        self->screen->transparent = reel->sprite->transparent;
    show_tick(self, tick);
    if (is_another) {
        self->chosen = (StepSet){0};
        self->anchor = 0;
        self->band = NO_BAND;
    }
    keep_choices_valid(self);
    animation_session_changed(self);
    return true;
}

AnimationAsset *animation_session_draft(const AnimationSession *self)
{
    return asset_copy(&self->asset->asset);
}

void animation_session_commit(AnimationSession *self, AnimationAsset *draft, const char *name,
                              const void *source)
{
    g_autoptr(Project) project = project_copy(document_project(self->document));
    project_put(project, &draft->asset);
    if (project_equal(project, document_project(self->document)))
        animation_session_changed(self);
    else
        document_commit_gesture(self->document, project, name, source);
}

void animation_session_set_field(AnimationSession *self, StepField field, int value,
                                 const void *source)
{
    static const char *const changes[STEP_FIELD_COUNT] = {
        [STEP_FRAME] = N_("Change Frame"), [STEP_TICKS] = N_("Change Length"),
        [STEP_X] = N_("Change Move"),      [STEP_Y] = N_("Change Move"),
        [STEP_FLIP] = N_("Flip Steps"),
    };
    AnimationAsset *draft = animation_session_draft(self);
    steps_set(draft, &self->chosen, field, value, self->reel->sprite);
    animation_session_commit(self, draft, _(changes[field]), source);
}

int animation_session_first_chosen(const AnimationSession *self)
{
    const bool *first = memchr(self->chosen.has, true, sizeof self->chosen.has);
    return first ? (int)(first - self->chosen.has) : 0;
}

void animation_session_choose(AnimationSession *self, int position)
{
    step_set_choose(&self->chosen, position, position);
    animation_session_show_chosen(self);
}

void animation_session_show_chosen(AnimationSession *self)
{
    const int position = self->anchor = animation_session_first_chosen(self);
    document_end_gesture(self->document);
    const int shown = reel_table_position(self->reel, animation_session_pose(self).step);
    if (!self->is_playing && shown != position)
        animation_session_seek_step(self, position);
    animation_session_changed(self);
}

void animation_session_changed(AnimationSession *self)
{
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

void animation_session_connect(AnimationSession *self, const char *signal, GCallback handler,
                               void *widget)
{
    g_signal_connect_object(self, signal, handler, widget, G_CONNECT_SWAPPED);
}
