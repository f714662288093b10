/* A made-up project: 255 rooms, 2,000 frames in 100 sprites, and 100 scenes of 640×480. */
#pragma once

#include "project/project.h"

/* With one in `share` of each kind of asset: 1 for the whole, 10 for a project of a usual size. */
Project *large_project(int share);
void large_project_save(int share, const char *path);

/* In all the frames and maps. */
size_t project_count_pixels(const Project *project);
