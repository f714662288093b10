/* Whole files. On failure, errno says why. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Reads up to `*size` bytes, and sets `*size` to their number. */
bool file_load(const char *path, void *data, size_t *size);

/* The whole of it, for the caller to free; NULL on failure. */
void *file_load_whole(const char *path, size_t *size);

/* The old file stays whole until the new one is. */
bool file_store(const char *path, const void *data, size_t size);

/* Both point into the path. The ending has its dot, and is empty if there is none. */
const char *path_name(const char *path);
const char *path_ending(const char *path);
