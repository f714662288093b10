/* Whole files. On failure, errno says why. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Reads up to `*size` bytes, and sets `*size` to their number. */
bool file_load(const char *path, void *data, size_t *size);

/* The old file stays whole until the new one is. */
bool file_store(const char *path, const void *data, size_t size);
