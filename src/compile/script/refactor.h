/* Edits that keep the scripts and their ids in step with the rest of the project. */
#pragma once

#include "compile/script/compilation.h"

/* Records an id for all that the scripts name, and repairs those that collide. */
void project_settle_ids(Project *project);

/* For after any edit, by which `before` became `project`: rewrites the uses of the assets, hotspots
 * and actors that it renamed, and settles the ids if it touched a script or added a scene.
 *
 * In a run of edits, such as typing, `start` is the snapshot before the first, and the names that
 * were passed through leave no trace. Otherwise it is `before`. */
void project_follow_edit(Project *project, const Project *before, const Project *start);

/* The variable, item, timer or routine whose name stands at that byte of a script, or NULL. */
const Entity *compilation_declared_at(const Compilation *compilation, AssetId script, int offset);

/* Renames one of those in `project`, whose scripts are the compiled ones. It keeps its id. */
bool project_rename_declared(Project *project, const Compilation *compilation, const Entity *entity,
                             const char *name, GError **error);

/* Where the hotspot's first handler begins. If it has
 * none, one is added to the main script, which is made if need be. */
Excerpt project_find_or_add_handler(Project *project, AssetId scene, int hotspot);
