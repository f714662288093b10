#include "project/rendering.h"

Rendering *rendering_new(int width, int height, const Palette *palette)
{
    Rendering *rendering = g_new(Rendering, 1);
    rendering->surface = (Surface){g_malloc_n((gsize)width, (gsize)height), width, height};
    rendering->palette = *palette;
    rendering->transparent = NO_TRANSPARENT_INDEX;
    return rendering;
}

void rendering_free(Rendering *rendering)
{
    g_free(rendering->surface.pixels);
    g_free(rendering);
}
