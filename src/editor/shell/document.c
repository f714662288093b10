#include "editor/shell/document.h"

#include <glib/gi18n.h>

#include "analysis/check.h"
#include "compile/script/refactor.h"
#include "editor/shell/preferences.h"
#include "project/animation/mend.h"
#include "project/files.h"
#include "project/project_file.h"
#include "project/references.h"

struct _Document {
    GObject parent;
    History *history;
    const Project *saved;
    char *path;
    char *name; /* NULL while blank */
    char *etag; /* of the file, as it was opened or saved */
    GHashTable *trusted;

    AssetId selected;
    const void *gesture_source;
    const Project *gesture_start;
    Gesture gesture;

    GPtrArray *problems;
    const Project *checked;
    bool is_checking;
};

G_DEFINE_FINAL_TYPE(Document, document, G_TYPE_OBJECT)

static guint changed_signal;
static guint checked_signal;

static void hold(const Project **slot, const Project *project)
{
    const Project *old = *slot;
    *slot = project_ref(project);
    if (old)
        project_unref(old);
}

static void start_checking(Document *self);

static void check_in_thread(GTask *task, void *self, void *project, GCancellable *cancellable)
{
    g_task_return_pointer(task, problems_find(project), (GDestroyNotify)g_ptr_array_unref);
}

static void on_checked(GObject *object, GAsyncResult *result, void *unused)
{
    Document *self = GRAVEDIT_DOCUMENT(object);
    g_ptr_array_unref(self->problems);
    self->problems = g_task_propagate_pointer(G_TASK(result), NULL);
    hold(&self->checked, g_task_get_task_data(G_TASK(result)));
    self->is_checking = false;
    g_signal_emit(self, checked_signal, 0);
    start_checking(self);
}

static void start_checking(Document *self)
{
    const Project *project = document_project(self);
    if (self->is_checking || self->checked == project)
        return;
    self->is_checking = true;
    g_autoptr(GTask) task = g_task_new(self, NULL, on_checked, NULL);
    g_task_set_task_data(task, (void *)project_ref(project), (GDestroyNotify)project_unref);
    g_task_run_in_thread(task, check_in_thread);
}

/* If the asset that was shown in `before` has gone, its neighbour takes its place. */
static void announce(Document *self, const Project *before)
{
    const Project *project = document_project(self);
    const Asset *gone =
        before && !document_asset(self) ? project_find(before, self->selected) : NULL;
    if (gone && project_count(project, gone->kind) > 0) {
        const int last = project_count(project, gone->kind) - 1;
        self->selected =
            project_nth(project, gone->kind, MIN(project_position(before, gone), last))->id;
    }
    if (!document_asset(self) && project_first_picture(project))
        self->selected = project_first_picture(project)->id;
    g_signal_emit(self, changed_signal, 0);
    start_checking(self);
}

static char *read_etag(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL);
    return info ? g_strdup(g_file_info_get_etag(info)) : NULL;
}

static void set_file(Document *self, const char *path)
{
    char *copy = g_canonicalize_filename(path, NULL);
    g_free(self->path);
    g_free(self->name);
    g_free(self->etag);
    self->path = copy;
    self->name = path_stem(copy);
    self->etag = read_etag(copy);
}

static void finalize(GObject *object)
{
    Document *self = GRAVEDIT_DOCUMENT(object);
    history_free(self->history);
    project_unref(self->saved);
    g_clear_pointer(&self->gesture_start, project_unref);
    project_unref(self->checked);
    g_ptr_array_unref(self->problems);
    g_hash_table_unref(self->trusted);
    g_free(self->path);
    g_free(self->name);
    g_free(self->etag);
    G_OBJECT_CLASS(document_parent_class)->finalize(object);
}

static void document_class_init(DocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", GRAVEDIT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    checked_signal = g_signal_new("checked", GRAVEDIT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void document_init(Document *self)
{
    g_autoptr(Project) empty = project_new();
    self->history = history_new(empty, HISTORY_MEMORY_CAP);
    self->problems = g_ptr_array_new();
    self->trusted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    hold(&self->saved, empty);
    hold(&self->checked, empty);
}

void document_open(Document *self, const Project *project, const char *path, const char *name)
{
    g_return_if_fail(document_is_blank(self));
    history_free(self->history);
    self->history = history_new(project, preferences_undo_memory());
    hold(&self->saved, project);
    if (path)
        set_file(self, path);
    else
        self->name = g_strdup(name);
    announce(self, NULL);
}

bool document_is_blank(Document *self)
{
    return !self->name;
}

const Project *document_project(Document *self)
{
    return history_project(self->history);
}

const History *document_history(Document *self)
{
    return self->history;
}

const char *document_path(Document *self)
{
    return self->path;
}

const char *document_name(Document *self)
{
    return self->name;
}

bool document_is_modified(Document *self)
{
    return !project_equal(document_project(self), self->saved);
}

bool document_file_is_newer(Document *self)
{
    g_autofree char *etag = document_read_etag(self);
    return etag && g_strcmp0(etag, self->etag) != 0;
}

bool document_save(Document *self, const char *path, GError **error)
{
    g_autoptr(Project) project = project_copy(document_project(self));
    if (!self->path)
        project_settle_paths(project, path);
    if (!project_save(project, path, error))
        return false;
    set_file(self, path);
    hold(&self->saved, project);
    history_amend(self->history, project);
    announce(self, NULL);
    return true;
}

bool document_reload(Document *self, GError **error)
{
    g_autofree char *etag = read_etag(self->path);
    g_autoptr(Project) project = project_load(self->path, error);
    if (!project)
        return false;
    document_set_etag(self, etag);
    hold(&self->saved, project);
    document_commit(self, project, _("Reload"));
    announce(self, NULL);
    return true;
}

const char *document_etag(Document *self)
{
    return self->etag;
}

char *document_read_etag(Document *self)
{
    return self->path ? read_etag(self->path) : NULL;
}

void document_set_etag(Document *self, const char *etag)
{
    g_free(self->etag);
    self->etag = g_strdup(etag);
}

const Asset *document_asset(Document *self)
{
    return project_find(document_project(self), self->selected);
}

void document_select(Document *self, AssetId id)
{
    const Asset *asset = project_find(document_project(self), id);
    if (id == self->selected || !asset || !asset_class(asset->kind)->render)
        return;
    self->selected = id;
    document_end_gesture(self);
    announce(self, NULL);
}

void document_commit_gesture(Document *self, const Project *project, const char *name,
                             const void *source)
{
    if (source != self->gesture_source) {
        self->gesture_source = source;
        self->gesture = source ? history_new_gesture(self->history) : GESTURE_NONE;
        g_clear_pointer(&self->gesture_start, project_unref);
        self->gesture_start = source ? project_ref(document_project(self)) : NULL;
    }
    g_autoptr(Project) before = (Project *)project_ref(document_project(self));
    g_autoptr(Project) mended = project_copy(project);
    project_mend_animations(mended);
    project_follow_edit(mended, before, source ? self->gesture_start : before);
    if (history_commit(self->history, mended, (Change){name, self->gesture}))
        announce(self, before);
}

void document_commit(Document *self, const Project *project, const char *name)
{
    document_commit_gesture(self, project, name, NULL);
}

void document_end_gesture(Document *self)
{
    self->gesture_source = NULL;
    self->gesture = GESTURE_NONE;
    g_clear_pointer(&self->gesture_start, project_unref);
}

void document_add(Document *self, Asset *asset, const char *name)
{
    const Asset *shown = document_asset(self);
    g_autoptr(Project) project = project_copy(document_project(self));
    const bool follows = shown && shown->kind == asset->kind;
    project_insert(project, asset, follows ? project_position(project, shown) + 1 : -1);
    self->selected = asset->id;
    document_commit(self, project, name);
}

/* Nothing should change out of sight, so this goes to an asset that the step has touched. */
static void travel(Document *self, void (*step)(History *history))
{
    g_autoptr(Project) before = (Project *)project_ref(document_project(self));
    step(self->history);
    document_end_gesture(self);
    const Asset *shown = document_asset(self);
    const Asset *touched = project_first_change(document_project(self), before);
    if (touched && asset_class(touched->kind)->render &&
        (!shown || shown == project_find(before, self->selected)))
        self->selected = touched->id;
    announce(self, before);
}

void document_undo(Document *self)
{
    travel(self, history_undo);
}

void document_redo(Document *self)
{
    travel(self, history_redo);
}

const GPtrArray *document_problems(Document *self, const Project **checked)
{
    *checked = self->checked;
    return self->problems;
}

bool document_trusts(Document *self, const char *path)
{
    return g_hash_table_contains(self->trusted, path);
}

void document_trust(Document *self, const char *path)
{
    g_hash_table_add(self->trusted, g_strdup(path));
}
