#include "editor/shell/draft_store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "project/files.h"
#include "project/project_file.h"

#define ORIGIN_ENDING ".origin"

struct Draft {
    char *path;
    char *origin_path;
    int lock; /* -1 while there are no files */
    DraftOrigin origin;
};

typedef struct {
    Draft *draft;
    const Project *project; /* NULL to remove the draft */
    char *origin;
    GTask *task;
} Job;

static GThreadPool *worker;

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "gravedit", NULL);
}

static Draft *draft_at(const char *file_name)
{
    g_autofree char *folder = drafts_folder();
    Draft *draft = g_atomic_rc_box_new0(Draft);
    draft->path = g_build_filename(folder, file_name, NULL);
    draft->origin_path = path_with_ending(draft->path, ORIGIN_ENDING);
    draft->lock = -1;
    return draft;
}

Draft *draft_new(void)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *file_name = g_strconcat(id, PROJECT_ENDING, NULL);
    return draft_at(file_name);
}

static void unlock(Draft *draft)
{
    if (draft->lock >= 0)
        close(draft->lock);
    draft->lock = -1;
}

static bool lock(Draft *draft)
{
    if (draft->lock < 0)
        draft->lock = g_open(draft->origin_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    return draft->lock >= 0 && flock(draft->lock, LOCK_EX | LOCK_NB) == 0;
}

static void clear(void *data)
{
    Draft *draft = data;
    unlock(draft);
    g_free(draft->path);
    g_free(draft->origin_path);
    g_free(draft->origin.name);
    g_free(draft->origin.path);
    g_free(draft->origin.etag);
}

void draft_unref(Draft *draft)
{
    g_atomic_rc_box_release_full(draft, clear);
}

/* A line each, escaped, and empty for NULL. */
static char *origin_to_text(const DraftOrigin *origin)
{
    const char *const fields[] = {origin->name, origin->path, origin->etag};
    GString *text = g_string_new(NULL);
    for (size_t index = 0; index < G_N_ELEMENTS(fields); index++) {
        g_string_append_uri_escaped(text, fields[index] ? fields[index] : "", "/ :", true);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, false);
}

static void read_origin(Draft *draft)
{
    char **const fields[] = {&draft->origin.name, &draft->origin.path, &draft->origin.etag};
    g_autofree char *text = NULL;
    g_file_get_contents(draft->origin_path, &text, NULL, NULL);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (size_t index = 0; index < G_N_ELEMENTS(fields) && lines[index]; index++)
        *fields[index] = *lines[index] ? g_uri_unescape_string(lines[index], NULL) : NULL;
}

static bool write_files(const Job *job, GError **error)
{
    g_autofree char *folder = drafts_folder();
    const ssize_t length = (ssize_t)strlen(job->origin);
    if (g_mkdir_with_parents(folder, 0700) != 0 || !lock(job->draft) ||
        pwrite(job->draft->lock, job->origin, (size_t)length, 0) != length) {
        fail(error, "%s", g_strerror(errno));
        return fail_in_file(error, folder);
    }
    return project_save(job->project, job->draft->path, error);
}

static void run_job(void *data, void *unused)
{
    Job *job = data;
    GError *error = NULL;
    if (job->project) {
        if (write_files(job, &error))
            g_task_return_boolean(job->task, true);
        else
            g_task_return_error(job->task, error);
        g_object_unref(job->task);
        project_unref(job->project);
    } else {
        g_remove(job->draft->path);
        g_remove(job->draft->origin_path);
        unlock(job->draft);
    }
    draft_unref(job->draft);
    g_free(job->origin);
    g_free(job);
}

static void queue(Draft *draft, Job job)
{
    if (!worker)
        worker = g_thread_pool_new(run_job, NULL, 1, false, NULL);
    job.draft = g_atomic_rc_box_acquire(draft);
    g_thread_pool_push(worker, g_memdup2(&job, sizeof job), NULL);
}

void draft_write(Draft *draft, const Project *project, const DraftOrigin *origin, GTask *task)
{
    queue(draft,
          (Job){.project = project_ref(project), .origin = origin_to_text(origin), .task = task});
}

void draft_remove(Draft *draft)
{
    queue(draft, (Job){0});
}

void drafts_flush(void)
{
    if (worker)
        g_thread_pool_free(g_steal_pointer(&worker), false, true);
}

GPtrArray *drafts_find_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)draft_unref);
    g_autofree char *folder = drafts_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autoptr(Draft) draft = draft_at(name);
        if (path_has_ending(name, PROJECT_ENDING) && lock(draft)) {
            read_origin(draft);
            g_ptr_array_add(drafts, g_steal_pointer(&draft));
        }
    }
    return drafts;
}

const char *draft_path(const Draft *draft)
{
    return draft->path;
}

const DraftOrigin *draft_origin(const Draft *draft)
{
    return &draft->origin;
}
