#include <glib/gi18n.h>
#include <png.h>

#include "formats/picture/png_codec.h"

static void on_error(png_structp png, const char *message)
{
    fail(png_get_error_ptr(png), _("this PNG file is damaged: %s"), message);
    png_longjmp(png, 1);
}

/* They are about chunks that say nothing of the pixels. */
static void on_warning(png_structp png, const char *message)
{
}

static void on_read(png_structp png, uint8_t *out, size_t size)
{
    const uint8_t *bytes = reader_bytes(png_get_io_ptr(png), size);
    if (!bytes) {
        fail_cut_short(png_get_error_ptr(png), "PNG");
        png_longjmp(png, 1);
    }
    memcpy(out, bytes, size);
}

static int on_other_chunk(png_structp png, png_unknown_chunkp chunk)
{
    Picture *picture = png_get_user_chunk_ptr(png);
    if (memcmp(chunk->name, "acTL", 4) == 0 && picture->notes->len == 0)
        picture_note(picture, _("this is an animated PNG, and only its still picture is read"));
    return 1;
}

/* A sprite has one transparent index, so any others become the first. */
static void read_palette(png_structp png, png_infop info, Picture *picture)
{
    png_colorp colours = NULL;
    int count = 0;
    png_get_PLTE(png, info, &colours, &count);
    for (int index = 0; index < count; index++)
        picture_add_colour(picture,
                           (Rgb){colours[index].red, colours[index].green, colours[index].blue});

    uint8_t *alphas = NULL;
    int alpha_count = 0;
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);

    bool has_more = false;
    for (int index = 0; index < alpha_count; index++) {
        if (alphas[index] < ALPHA_OPAQUE_MIN && picture->transparent == NO_TRANSPARENT_INDEX)
            picture->transparent = index;
        else
            has_more |= alphas[index] < UINT8_MAX;
    }
    PictureFrame *frame = picture_frame(picture, 0);
    bool merged = false;
    for (size_t at = 0; has_more && at < picture_frame_area(frame); at++) {
        const int alpha = frame->indices[at] < alpha_count ? alphas[frame->indices[at]] : UINT8_MAX;
        merged |= alpha < UINT8_MAX && frame->indices[at] != picture->transparent;
        if (alpha < ALPHA_OPAQUE_MIN)
            frame->indices[at] = (uint8_t)picture->transparent;
    }
    if (merged)
        picture_note(picture,
                     _("several colours have an alpha: from 128 up they became opaque, and "
                       "the rest became one transparent index"));
}

/* libpng's errors jump out of this, so it holds nothing that must be freed. */
static bool read_picture(png_structp png, png_infop info, Picture *picture, GError **error)
{
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_read_user_chunk_fn(png, picture, on_other_chunk);
    png_read_info(png, info);
    picture->is_true_colour = png_get_color_type(png, info) != PNG_COLOR_TYPE_PALETTE;
    const PictureFrame *frame = picture_add_frame(picture, png_get_image_width(png, info),
                                                  png_get_image_height(png, info), error);
    if (!frame)
        return false;

    if (picture->is_true_colour) {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    } else {
        png_set_packing(png);
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    uint8_t *pixels = frame->colours ? (uint8_t *)frame->colours : frame->indices;
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < (size_t)frame->height; y++)
            png_read_row(png, pixels + y * png_get_rowbytes(png, info), NULL);
    }
    if (!picture->is_true_colour)
        read_palette(png, info, picture);
    return true;
}

static bool try_reading(png_structp png, png_infop info, Picture *picture, GError **error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_picture(png, info, picture, error);
}

bool png_decode(GBytes *bytes, Picture *picture, GError **error)
{
    Reader file = reader_of(bytes);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &file, on_read);
    const bool is_read = try_reading(png, info, picture, error);
    png_destroy_read_struct(&png, &info, NULL);
    return is_read;
}
