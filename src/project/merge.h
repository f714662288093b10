/* A three-way merge of projects, asset by asset. */
#pragma once

#include "project/project.h"

/* Nothing of either side is lost. Where they disagree about an asset, both versions are kept, and a
 * sentence that names it is added to `conflicts`. */
Project *project_merge(const Project *base, const Project *ours, const Project *theirs,
                       GPtrArray *conflicts);
