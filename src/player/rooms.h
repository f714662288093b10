/* A file of rooms, with the palette and the sprites that lie beside it. */
#pragma once

#include "engine/adventure/bundle.h"
#include "engine/pack/art_file.h"
#include "engine/pack/rooms_file.h"

typedef struct {
    Room list[ROOMS_MAX];
    int count;
    uint64_t key; /* stands for the rooms, however they were packed */
    Palette palette;
    Art art;
    uint8_t art_content[ART_CONTENT_MAX];
} Rooms;

/* False, with a message printed, if the rooms cannot be played. A bad file beside them is only
 * complained of. If `path` is a .gravgame, `bundle` is its content; otherwise it is NULL. */
bool rooms_load(Rooms *rooms, const char *path, const Bundle *bundle);
