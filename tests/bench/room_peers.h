/* Other renderers. Each is spared the geometry: it gets a room's finished facets, and only has to
 * fill them and hand over 32-bit pixels. */
#pragma once

#include <glib.h>

#include "engine/room/view/room_draw.h"

typedef struct {
    const Facet *facets;
    guint count;
    const Palette *palette;
    int width, height;
    uint32_t *words; /* for the picture, in rows without padding */
} PeerJob;

typedef struct {
    const char *name;
    void *(*prepare)(const PeerJob *job);
    void (*draw)(void *state);
    void (*release)(void *state);
} RoomPeer;

extern const RoomPeer allegro_peer, cairo_peer, llvmpipe_peer;
