/* Whole files, in and out. Errors name the file. */
#pragma once

#include "project/error.h"

enum { FILE_SIZE_MAX = 1 << 30 };

GBytes *file_read(const char *path, GError **error);

/* Whatever happens, the file is the old one or the new one, whole. A symbolic link is followed, and
 * permissions are kept. */
bool file_write(const char *path, GBytes *bytes, GError **error);

/* Finds most reasons for which file_write() would fail, without writing. */
bool file_can_write(const char *path, GError **error);

/* True if both name one file, through whatever links. */
bool file_is_same(const char *a, const char *b);

/* In any letter case. `ending` includes its dot. */
bool path_has_ending(const char *path, const char *ending);

/* The name without folder or ending, as UTF-8. */
char *path_stem(const char *path);
char *path_with_ending(const char *path, const char *ending);

/* `path`, as the project in the file `project` remembers it, and back. A project without a file,
 * NULL, remembers whole paths. */
char *path_from_project(const char *project, const char *path);
char *path_beside_project(const char *project, const char *remembered);

/* False if the path leads out of the project's folder, by ".." or by a link. */
bool path_is_within_project(const char *project, const char *path);

/* fail_in(), for the name of a file. */
bool fail_in_file(GError **error, const char *path);
