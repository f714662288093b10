#include "player/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/pack/wire.h"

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

void *file_load_whole(const char *path, size_t *size)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return NULL;
    *size = (size_t)status.st_size;
    errno = EFBIG;
    void *data = *size <= WIRE_MAX_SIZE ? malloc(*size + 1) : NULL;
    if (data && file_load(path, data, size))
        return data;
    free(data);
    return NULL;
}

bool file_store(const char *path, const void *data, size_t size)
{
    char draft[FILENAME_MAX + sizeof ".new"];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file)
        return false;
    const bool was_written =
        fwrite(data, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && was_written && rename(draft, path) == 0;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}
