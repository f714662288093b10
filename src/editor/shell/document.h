/* What a window is working on: the project with its history, its file, and the asset being shown.
 *
 * "changed": any of those is different.
 * "checked": document_problems() has caught up with the project. */
#pragma once

#include <gio/gio.h>

#include "project/history.h"

#define GRAVEDIT_TYPE_DOCUMENT document_get_type()
G_DECLARE_FINAL_TYPE(Document, document, GRAVEDIT, DOCUMENT, GObject)

/* A document is blank until it is given a project, which happens once. `path` is NULL for a project
 * that has no file yet, and then `name` stands for it. */
void document_open(Document *self, const Project *project, const char *path, const char *name);
bool document_is_blank(Document *self);

const Project *document_project(Document *self);
const History *document_history(Document *self);
const char *document_path(Document *self);
const char *document_name(Document *self); /* without an ending */
bool document_is_modified(Document *self);

/* True if another program has written the file since it was opened or saved here. */
bool document_file_is_newer(Document *self);
bool document_save(Document *self, const char *path, GError **error);

/* Makes the file's present content the next undo step. */
bool document_reload(Document *self, GError **error);

/* The version of the file that the work set out from; NULL without a file. */
const char *document_etag(Document *self);
char *document_read_etag(Document *self); /* of the file as it is now */
void document_set_etag(Document *self, const char *etag);

/* The asset being shown. It is NULL only if there is none to show. */
const Asset *document_asset(Document *self);
void document_select(Document *self, AssetId id);

/* Makes `project` the next undo step. `name` must be static, and is shown as "Undo NAME". */
void document_commit(Document *self, const Project *project, const char *name);

/* The same, but commits that follow one another from one `source`, such as a slider or a stroke,
 * make a single step until document_end_gesture(). The window calls that at every click. */
void document_commit_gesture(Document *self, const Project *project, const char *name,
                             const void *source);
void document_end_gesture(Document *self);

/* Takes a new asset, commits it after the one being shown if that is of its kind, and shows it. */
void document_add(Document *self, Asset *asset, const char *name);

void document_undo(Document *self);
void document_redo(Document *self);

/* Of Problem, found on another thread in the snapshot that `checked` receives. */
const GPtrArray *document_problems(Document *self, const Project **checked);

/* Whether the user has agreed to this path, outside the project's folder, being used. */
bool document_trusts(Document *self, const char *path);
void document_trust(Document *self, const char *path);
