/* A picture that the engine has drawn, with the colours to show it in. */
#pragma once

#include <glib.h>

#include "engine/gfx/surface.h"

enum { NO_TRANSPARENT_INDEX = -1 };

typedef struct {
    Surface surface;
    Palette palette;
    int transparent; /* an index */
} Rendering;

/* Opaque, with pixels yet to be set. */
Rendering *rendering_new(int width, int height, const Palette *palette);
void rendering_free(Rendering *rendering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rendering, rendering_free)
