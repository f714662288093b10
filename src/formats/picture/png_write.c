#include "formats/picture/png_write.h"

#include <png.h>

GBytes *png_from_rendering(const Rendering *rendering, GError **error)
{
    uint8_t colours[PALETTE_SIZE][4];
    for (int index = 0; index < PALETTE_SIZE; index++) {
        memcpy(colours[index], &rendering->palette.colours[index], sizeof(Rgb));
        colours[index][3] = index == rendering->transparent ? 0 : UINT8_MAX;
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)rendering->surface.width,
        .height = (png_uint_32)rendering->surface.height,
        .format = PNG_FORMAT_RGBA_COLORMAP,
        .colormap_entries = PALETTE_SIZE,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *data = g_malloc(size);
    if (png_image_write_to_memory(&image, data, &size, false, rendering->surface.pixels, 0,
                                  colours))
        return g_bytes_new_take(g_steal_pointer(&data), size);
    fail(error, "%s", image.message);
    return NULL;
}
