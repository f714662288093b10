#include <png.h>

#include "formats/picture/png_codec.h"

/* Of 9. Past this, zlib takes far longer on dithered art, and plain art is tiny anyway. */
enum { COMPRESSION_LEVEL = 2 };

static void on_error(png_structp png, const char *message)
{
    fail(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

static void on_write(png_structp png, uint8_t *bytes, size_t size)
{
    put_bytes(png_get_io_ptr(png), bytes, size);
}

static void write_picture(png_structp png, png_infop info, const Rendering *rendering,
                          int colour_count)
{
    const Surface *surface = &rendering->surface;
    png_color colours[PALETTE_SIZE];
    uint8_t alphas[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb colour = rendering->palette.colours[index];
        colours[index] = (png_color){colour.red, colour.green, colour.blue};
        alphas[index] = index == rendering->transparent ? 0 : UINT8_MAX;
    }
    png_set_IHDR(png, info, (png_uint_32)surface->width, (png_uint_32)surface->height, 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colours, colour_count);
    if (rendering->transparent != NO_TRANSPARENT_INDEX)
        png_set_tRNS(png, info, alphas, rendering->transparent + 1, NULL);
    png_set_check_for_invalid_index(png, false);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_write_info(png, info);
    for (int y = 0; y < surface->height; y++)
        png_write_row(png, surface_row(surface, y));
    png_write_end(png, NULL);
}

static bool try_writing(png_structp png, png_infop info, const Rendering *rendering,
                        int colour_count)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_picture(png, info, rendering, colour_count);
    return true;
}

GBytes *png_encode(const Rendering *rendering, int colour_count, GError **error)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, on_write, NULL);
    const bool is_written = try_writing(png, info, rendering, colour_count);
    png_destroy_write_struct(&png, &info);
    return is_written ? g_byte_array_free_to_bytes(g_steal_pointer(&out)) : NULL;
}

GBytes *png_from_rendering(const Rendering *rendering, GError **error)
{
    return png_encode(rendering, PALETTE_SIZE, error);
}
