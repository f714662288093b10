#include "player/shelf.h"

#include <SDL.h>
#include <errno.h>
#include <inttypes.h>

#include "player/files.h"
#include "player/messages.h"

typedef struct {
    char text[FILENAME_MAX];
} Path;

/* It is empty if there is no such folder, and then names no file. */
static Path path_of(const char *name)
{
    Path path = {""};
    char *folder = SDL_GetPrefPath(NULL, "gravplay");
    if (folder)
        snprintf(path.text, sizeof path.text, "%s%s", folder, name);
    SDL_free(folder);
    return path;
}

static Path path_of_scores(uint64_t key)
{
    char name[32];
    snprintf(name, sizeof name, "%016" PRIx64 ".scores", key);
    return path_of(name);
}

static bool store(Path path, const void *data, size_t size)
{
    if (*path.text && file_store(path.text, data, size))
        return true;
    const char *cause = *path.text ? strerror(errno) : SDL_GetError();
    COMPLAIN(_("cannot save %s: %s"), path.text, cause);
    return false;
}

/* The file is a 0 or a 1 for each switch. */
Switches shelf_load_switches(void)
{
    char digits[SWITCH_COUNT] = {[SWITCH_MUSIC] = '1', [SWITCH_EFFECTS] = '1'};
    const Path path = path_of("switches");
    file_load(path.text, digits, &(size_t){sizeof digits});
    Switches switches;
    for (int which = 0; which < SWITCH_COUNT; which++)
        switches.is_on[which] = digits[which] == '1';
    return switches;
}

void shelf_store_switches(const Switches *switches)
{
    char digits[SWITCH_COUNT];
    for (int which = 0; which < SWITCH_COUNT; which++)
        digits[which] = switches->is_on[which] ? '1' : '0';
    store(path_of("switches"), digits, sizeof digits);
}

bool shelf_load_scores(Scores *scores, uint64_t key)
{
    const Path path = path_of_scores(key);
    uint8_t data[SCORES_FILE_SIZE + 1];
    size_t size = sizeof data;
    *scores = (Scores){key};
    return !file_load(path.text, data, &size) || scores_file_read(data, size, scores);
}

bool shelf_store_scores(const Scores *scores)
{
    uint8_t data[SCORES_FILE_SIZE];
    scores_file_write(scores, data);
    return store(path_of_scores(scores->key), data, sizeof data);
}

void *shelf_load(const char *name, size_t *size)
{
    const Path path = path_of(name);
    return file_load_whole(path.text, size);
}

bool shelf_store(const char *name, const void *data, size_t size)
{
    return store(path_of(name), data, size);
}
