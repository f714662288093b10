/* A snapshot of a project: a list of assets of each kind.
 *
 * To edit, take project_copy(), which shares every asset, change that, and commit it to the
 * history. From then on it is `const`, and safe to read on any thread. */
#pragma once

#include "project/asset.h"

Project *project_new(void);
Project *project_copy(const Project *project);
const Project *project_ref(const Project *project);
void project_unref(const Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_unref)

int project_count(const Project *project, AssetKind kind);
const Asset *project_nth(const Project *project, AssetKind kind, int position);

/* NULL if there is none. */
const Asset *project_find(const Project *project, AssetId id);
const Asset *project_find_name(const Project *project, AssetKind kind, const char *name);

/* The asset that stands for the project: the first that has a picture, or NULL. A sprite gives way
 * to its animation, if that has a backdrop, and both to a scene. */
const Asset *project_first_picture(const Project *project);

/* Among the assets of its kind, or -1. */
int project_position(const Project *project, const Asset *asset);

/* `wanted` if no asset of the kind has that name, or else the same with a number. */
char *project_unused_name(const Project *project, AssetKind kind, const char *wanted);

bool project_equal(const Project *a, const Project *b);

/* The first asset that is not the same version in `before`, or NULL. */
const Asset *project_first_change(const Project *project, const Project *before);

/* The memory that keeping `project` costs while `other` is kept anyway. */
size_t project_weigh(const Project *project, const Project *other);

/* Takes the asset. It replaces the one with its id, or goes to the end of its kind's list. */
void project_put(Project *project, const Asset *asset);

/* Takes an asset whose id is known to be new. A position of -1 is the end. */
void project_insert(Project *project, const Asset *asset, int position);

/* Puts a new version of the asset in its place, and lends it to the caller to change. */
void *project_edit(Project *project, AssetId id);

/* Puts a copy after the asset, and returns the copy's id. */
AssetId project_duplicate(Project *project, AssetId id);
void project_move(Project *project, AssetId id, int position);
void project_remove(Project *project, AssetId id);
