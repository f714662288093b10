/* Drafts on disk. A draft is an ordinary project file in the state folder. Beside it, a small file
 * says where it came from; whoever keeps the draft holds a lock on that, which a crash releases. */
#pragma once

#include <gio/gio.h>

#include "project/project.h"

typedef struct Draft Draft;

/* Any may be NULL. */
typedef struct {
    char *name;
    char *path; /* of the project's own file */
    char *etag; /* of that file, when the draft set out from it */
} DraftOrigin;

/* Nothing is on disk until the first write. */
Draft *draft_new(void);

/* Leaves the files where they are, for the next start to find. */
void draft_unref(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_unref)

/* Writing and removing happen on one other thread, in the order of the calls. `task`, which this
 * takes, returns a boolean. */
void draft_write(Draft *draft, const Project *project, const DraftOrigin *origin, GTask *task);
void draft_remove(Draft *draft);

/* Waits for all of that. */
void drafts_flush(void);

/* The drafts that nobody keeps, now kept by the caller. */
GPtrArray *drafts_find_abandoned(void);
const char *draft_path(const Draft *draft);
const DraftOrigin *draft_origin(const Draft *draft); /* as found; only for an abandoned one */
