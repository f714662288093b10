/* Edits that have to mind other assets: those that refer to one, and those with its name. */
#pragma once

#include "project/project.h"

/* False, with nothing changed, if the kind needs names of their own and this one is empty or taken.
 */
bool project_rename(Project *project, AssetId id, const char *name);

/* An asset that cannot do without that one, or NULL. */
const Asset *project_first_to_need(const Project *project, AssetId id);

/* Removes the asset with its remembered exports. It fails, naming the asset that needs it, if there
 * is one. */
bool project_delete(Project *project, AssetId id, GError **error);

/* A project without a file has whole paths to its exports and linked files. This makes them lead
 * from its first file. */
void project_settle_paths(Project *project, const char *project_path);
