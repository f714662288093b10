/* The project file: JSON, read and written asset by asset. The same content gives the same bytes.
 */
#pragma once

#include "project/project.h"

#define PROJECT_ENDING ".gravedit"
enum { PROJECT_VERSION = 1 };

GBytes *project_to_bytes(const Project *project);

/* All of it or nothing. An error names the line. */
Project *project_from_bytes(GBytes *bytes, GError **error);

/* The same for files; an error names the file too. */
Project *project_load(const char *path, GError **error);
bool project_save(const Project *project, const char *path, GError **error);

/* A usage error unless the path has a project's ending. */
bool project_check_path(const char *path, GError **error);
