#include "editor/room/autoplay/autoplayer.h"

enum {
    SEARCH_STEPS = 10000000, /* a few seconds */
    PAUSE_MS = 250,          /* after an edit, since another is likely to follow */
};

typedef struct {
    Fingerprint room;
    Verdict *verdict;
    const Replay *kept; /* the room's own, when the verdict was reached */
    Survey *survey;
} Findings;

typedef enum { JOB_NONE, JOB_VERDICT, JOB_SURVEY } JobKind;

typedef struct {
    JobKind kind;
    const RoomAsset *asset;
    Fingerprint room;
} Job;

struct _Autoplayer {
    GObject parent;
    Document *document;   /* NULL once that has gone */
    GHashTable *findings; /* by fingerprint */
    bool surveys_all;
    guint pause;
    Job job; /* that is running, and holds its asset */
    GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE(Autoplayer, autoplayer, G_TYPE_OBJECT)

static guint found_signal;

static void findings_free(void *data)
{
    Findings *findings = data;
    g_clear_pointer(&findings->verdict, verdict_free);
    replay_unref(findings->kept);
    g_free(findings->survey);
    g_free(findings);
}

static Findings *findings_for(Autoplayer *self, Fingerprint room)
{
    Findings *findings = g_hash_table_lookup(self->findings, &room);
    if (!findings) {
        findings = g_new0(Findings, 1);
        findings->room = room;
        g_hash_table_insert(self->findings, &findings->room, findings);
    }
    return findings;
}

static void file_verdict(Autoplayer *self, const RoomAsset *asset, Verdict *verdict)
{
    Findings *findings = findings_for(self, room_fingerprint(&asset->room));
    g_clear_pointer(&findings->verdict, verdict_free);
    findings->verdict = verdict;
    replay_unref(findings->kept);
    findings->kept = replay_ref(room_fresh_replay(asset));
}

static Job job_for(Autoplayer *self, const RoomAsset *asset, bool wants_survey, bool is_shown)
{
    const Fingerprint room = room_fingerprint(&asset->room);
    const Findings *findings = findings_for(self, room);
    /* Twins may keep different replays, and must not take turns at replacing the verdict. */
    const Replay *kept = is_shown ? room_fresh_replay(asset) : NULL;
    if (!findings->verdict || (kept && !replay_equal(kept, findings->kept)))
        return (Job){JOB_VERDICT, asset, room};
    if (wants_survey && !findings->survey && findings->verdict->kind != VERDICT_CANNOT)
        return (Job){JOB_SURVEY, asset, room};
    return (Job){JOB_NONE};
}

static Job most_urgent_job(Autoplayer *self)
{
    const Project *project = document_project(self->document);
    const Asset *shown = document_asset(self->document);
    Job job = {JOB_NONE};
    if (shown && shown->kind == ASSET_ROOM)
        job = job_for(self, (const RoomAsset *)shown, true, true);
    for (int position = 0; position < project_count(project, ASSET_ROOM) && !job.kind; position++)
        job = job_for(self, project_room(project, position), self->surveys_all, false);
    return job;
}

static void work(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Job *job = data;
    if (job->kind == JOB_VERDICT) {
        const Budget budget = {.steps = SEARCH_STEPS, .cancellable = cancellable};
        g_task_return_pointer(task, verdict_reach(job->asset, budget),
                              (GDestroyNotify)verdict_free);
    } else {
        const Survey survey = survey_room(&job->asset->room, cancellable);
        g_task_return_pointer(task, g_memdup2(&survey, sizeof survey), g_free);
    }
}

static void reconsider(Autoplayer *self);

static void on_done(GObject *object, GAsyncResult *result, void *unused)
{
    Autoplayer *self = GRAVEDIT_AUTOPLAYER(object);
    void *found = g_task_propagate_pointer(G_TASK(result), NULL); /* NULL if it was cancelled */
    if (found && self->job.kind == JOB_VERDICT)
        file_verdict(self, self->job.asset, found);
    else if (found)
        findings_for(self, self->job.room)->survey = found;
    asset_unref(&self->job.asset->asset);
    self->job = (Job){JOB_NONE};
    g_clear_object(&self->cancellable);
    if (found)
        g_signal_emit(self, found_signal, 0);
    reconsider(self);
}

/* Starts the most urgent job. Any other that is running has to end first. */
static void reconsider(Autoplayer *self)
{
    if (!self->document || self->pause)
        return;
    const Job job = most_urgent_job(self);
    if (self->job.kind != JOB_NONE) {
        if (job.kind != self->job.kind || job.room != self->job.room)
            g_cancellable_cancel(self->cancellable);
    } else if (job.kind != JOB_NONE) {
        self->job = job;
        asset_ref(&job.asset->asset);
        self->cancellable = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_done, NULL);
        g_task_set_task_data(task, &self->job, NULL);
        g_task_set_priority(task, G_PRIORITY_DEFAULT_IDLE);
        g_task_run_in_thread(task, work);
    }
}

static gboolean on_pause_over(void *data)
{
    Autoplayer *self = data;
    self->pause = 0;
    reconsider(self);
    return G_SOURCE_REMOVE;
}

static void on_document_changed(Autoplayer *self)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add(PAUSE_MS, on_pause_over, self);
}

static void on_document_gone(void *data)
{
    Autoplayer *self = data;
    self->document = NULL;
    g_clear_handle_id(&self->pause, g_source_remove);
    g_cancellable_cancel(self->cancellable);
    g_object_unref(self);
}

static void finalize(GObject *object)
{
    g_hash_table_unref(GRAVEDIT_AUTOPLAYER(object)->findings);
    G_OBJECT_CLASS(autoplayer_parent_class)->finalize(object);
}

static void autoplayer_class_init(AutoplayerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    found_signal = g_signal_new("found", GRAVEDIT_TYPE_AUTOPLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void autoplayer_init(Autoplayer *self)
{
    self->findings = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, findings_free);
}

Autoplayer *autoplayer_of(Document *document)
{
    Autoplayer *self = g_object_get_data(G_OBJECT(document), "autoplayer");
    if (self)
        return self;
    self = g_object_new(GRAVEDIT_TYPE_AUTOPLAYER, NULL);
    self->document = document;
    g_object_set_data_full(G_OBJECT(document), "autoplayer", self, on_document_gone);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    on_document_changed(self);
    return self;
}

void autoplayer_connect(Autoplayer *self, GCallback handler, void *widget)
{
    g_signal_connect_object(self, "found", handler, widget, G_CONNECT_SWAPPED);
}

const Verdict *autoplayer_verdict(Autoplayer *self, Fingerprint room)
{
    const Findings *findings = g_hash_table_lookup(self->findings, &room);
    return findings ? findings->verdict : NULL;
}

const Survey *autoplayer_survey(Autoplayer *self, Fingerprint room)
{
    const Findings *findings = g_hash_table_lookup(self->findings, &room);
    return findings ? findings->survey : NULL;
}

void autoplayer_survey_all(Autoplayer *self, bool all)
{
    self->surveys_all = all;
    reconsider(self);
}

void autoplayer_witness(Autoplayer *self, const RoomAsset *asset, const Replay *win, uint32_t steps)
{
    const Verdict verdict = {VERDICT_WON, replay_ref(win), steps};
    file_verdict(self, asset, g_memdup2(&verdict, sizeof verdict));
    if (self->job.kind == JOB_VERDICT && self->job.room == win->room)
        g_cancellable_cancel(self->cancellable);
    g_signal_emit(self, found_signal, 0);
}

bool autoplayer_is_idle(Autoplayer *self)
{
    return !self->pause && self->job.kind == JOB_NONE;
}
