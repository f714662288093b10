#include "player/rooms.h"

#include <errno.h>
#include <string.h>

#include "engine/base/hash.h"
#include "engine/gfx/vga_palette.h"
#include "engine/room/view/room_palette.h"
#include "player/files.h"
#include "player/messages.h"

/* More than any of the three files can need, so what lies beyond could not be valid. */
static uint8_t data[ART_CONTENT_MAX];

typedef struct {
    char path[FILENAME_MAX];
    size_t size;
} Companion;

static bool load_enclosed(const Bundle *bundle, const char *ending, size_t *size)
{
    const Enclosure *enclosure = bundle_enclosure(bundle, ending);
    if (enclosure && (size_t)enclosure->size < *size)
        *size = (size_t)enclosure->size;
    return enclosure && memcpy(data, enclosure->data, *size);
}

/* Loads the file that differs only in its ending, if there is one. */
static bool load_beside(const char *rooms_path, const Bundle *bundle, const char *ending,
                        Companion *file)
{
    snprintf(file->path, sizeof file->path, "%.*s%s", (int)(path_ending(rooms_path) - rooms_path),
             rooms_path, ending);
    file->size = sizeof data;
    return bundle ? load_enclosed(bundle, ending, &file->size)
                  : file_load(file->path, data, &file->size);
}

static void load_companions(Rooms *rooms, const char *path, const Bundle *bundle)
{
    Companion file;
    rooms->palette = room_palette();
    if (load_beside(path, bundle, ROOM_PALETTE_ENDING, &file) &&
        !vga_palette_read(data, file.size, &rooms->palette))
        COMPLAIN(_("%s: this is not 768 bytes from 0 to 63, so the usual colours are used"),
                 file.path);

    PackError error;
    if (load_beside(path, bundle, ART_FILE_ENDING, &file) &&
        !art_file_read(data, file.size, &rooms->art, rooms->art_content, &error))
        COMPLAIN(_("%s: block %d, offset %zu: %s, so the usual sprites are used"), file.path,
                 error.block, error.offset, _(pack_fault_text(error.fault)));
}

static void complain_of_rooms(const char *path, PackError error)
{
    const char *cause = _(pack_fault_text(error.fault));
    if (error.block)
        COMPLAIN(_("%s: room %d, offset %zu: %s"), path, error.block, error.offset, cause);
    else
        COMPLAIN(_("%s: offset %zu: %s"), path, error.offset, cause);
}

bool rooms_load(Rooms *rooms, const char *path, const Bundle *bundle)
{
    size_t size = sizeof data;
    if (bundle && !load_enclosed(bundle, BUNDLE_ROOMS, &size)) {
        COMPLAIN(_("%s: this game has no rooms"), path);
        return false;
    }
    if (!bundle && !file_load(path, data, &size)) {
        const char *cause = strerror(errno);
        COMPLAIN("%s: %s", path, cause);
        return false;
    }
    PackError error;
    rooms->count = rooms_file_read(data, size, rooms->list, &error);
    if (rooms->count == 0) {
        complain_of_rooms(path, error);
        return false;
    }
    size = rooms_file_write(rooms->list, rooms->count, false, data);
    rooms->key = hash_bytes(RULES_VERSION, data, size);
    load_companions(rooms, path, bundle);
    return true;
}
