#include "player/files.h"

#include <stdio.h>

bool file_load(const char *path, void *data, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    *size = fread(data, 1, *size, file);
    const bool was_read = !ferror(file);
    fclose(file);
    return was_read;
}

bool file_store(const char *path, const void *data, size_t size)
{
    char draft[FILENAME_MAX + sizeof ".new"];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file)
        return false;
    const bool was_written = fwrite(data, 1, size, file) == size;
    return fclose(file) == 0 && was_written && rename(draft, path) == 0;
}
