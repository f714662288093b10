/* giflib undoes the compression. Putting each frame together from the ones before is ours. */
#include <gif_lib.h>
#include <glib/gi18n.h>

#include "formats/picture/gif_codec.h"

typedef struct {
    Reader file;
    GifFileType *gif;
    GraphicsControlBlock control; /* for the image that comes next */
    Picture *picture;

    /* From the first pass */
    int image_count;
    int width, height;
    bool has_one_palette;
    int transparent;

    /* For the second */
    Rgba *canvas;
} Decoder;

typedef bool (*ImageHandler)(Decoder *decoder, GError **error);

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int on_read(GifFileType *gif, GifByteType *out, int size)
{
    const uint8_t *bytes = reader_bytes(gif->UserData, (size_t)size);
    if (bytes)
        memcpy(out, bytes, (size_t)size);
    return bytes ? size : 0;
}

static bool fail_with_code(const Decoder *decoder, int code, GError **error)
{
    if (decoder->file.overrun)
        return fail_cut_short(error, "GIF");
    const char *cause = GifErrorString(code);
    return fail(error, _("this GIF file is damaged: %s"),
                cause ? cause : _("a block is malformed"));
}

static bool check(const Decoder *decoder, int status, GError **error)
{
    return status == GIF_OK || fail_with_code(decoder, decoder->gif->Error, error);
}

static int read_extension(Decoder *decoder)
{
    int code = 0;
    GifByteType *block = NULL;
    int status = DGifGetExtension(decoder->gif, &code, &block);
    if (status == GIF_OK && block && code == GRAPHICS_EXT_FUNC_CODE)
        status = DGifExtensionToGCB(block[0], block + 1, &decoder->control);
    if (status == GIF_OK && block && code == APPLICATION_EXT_FUNC_CODE &&
        reader_take(&(Reader){.data = block + 1, .size = block[0]}, "NETSCAPE2.0"))
        decoder->picture->plays_once = false;
    while (status == GIF_OK && block)
        status = DGifGetExtensionNext(decoder->gif, &block);
    return status;
}

/* Many files lack only their last byte, so they may end after any whole image. */
static bool read_records(Decoder *decoder, ImageHandler handle, GError **error)
{
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (type != TERMINATE_RECORD_TYPE &&
           !(type == IMAGE_DESC_RECORD_TYPE && reader_left(&decoder->file) == 0)) {
        if (!check(decoder, DGifGetRecordType(decoder->gif, &type), error))
            return false;
        if (type == EXTENSION_RECORD_TYPE && !check(decoder, read_extension(decoder), error))
            return false;
        if (type != IMAGE_DESC_RECORD_TYPE)
            continue;
        if (!check(decoder, DGifGetImageHeader(decoder->gif), error) || !handle(decoder, error))
            return false;
        decoder->control = no_control;
    }
    return true;
}

static bool run_pass(Decoder *decoder, GBytes *bytes, ImageHandler handle, GError **error)
{
    int code = 0;
    decoder->file = reader_of(bytes);
    decoder->control = no_control;
    decoder->gif = DGifOpen(&decoder->file, on_read, &code);
    if (!decoder->gif)
        return fail_with_code(decoder, code, error);
    const bool is_read = read_records(decoder, handle, error);
    DGifCloseFile(decoder->gif, NULL);
    return is_read;
}

static const ColorMapObject *colour_map(const GifFileType *gif)
{
    return gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
}

static Palette palette_of(const ColorMapObject *map)
{
    Palette palette = {0};
    for (int index = 0; index < map->ColorCount; index++) {
        const GifColorType colour = map->Colors[index];
        palette.colours[index] = (Rgb){colour.Red, colour.Green, colour.Blue};
    }
    return palette;
}

/* The first pass skips the pixels, so that what is too large is refused before any work is done. */
static bool survey_image(Decoder *decoder, GError **error)
{
    GifFileType *gif = decoder->gif;
    Picture *picture = decoder->picture;
    if (!colour_map(gif))
        return fail(error, _("Gravedit does not read GIF files without a palette"));
    const Palette palette = palette_of(colour_map(gif));
    if (decoder->image_count++ == 0) {
        picture->palette = palette;
        picture->colour_count = colour_map(gif)->ColorCount;
        decoder->width = MAX(gif->SWidth, gif->Image.Left + gif->Image.Width);
        decoder->height = MAX(gif->SHeight, gif->Image.Top + gif->Image.Height);
    }
    decoder->has_one_palette &= memcmp(&palette, &picture->palette, sizeof palette) == 0;
    if (decoder->transparent == NO_TRANSPARENT_INDEX)
        decoder->transparent = decoder->control.TransparentColor;
    if (!picture_has_room(picture, decoder->image_count, MAX(decoder->width, gif->Image.Width),
                          MAX(decoder->height, gif->Image.Height), error))
        return false;

    int code_size = 0;
    GifByteType *block = NULL;
    int status = DGifGetCode(gif, &code_size, &block);
    while (status == GIF_OK && block)
        status = DGifGetCodeNext(gif, &block);
    return check(decoder, status, error);
}

/* The row that an interlaced image stores in this place. */
static int interlaced_row(int place, int height)
{
    static const int starts[] = {0, 4, 2}, steps[] = {8, 8, 4};
    for (size_t pass = 0; pass < G_N_ELEMENTS(starts); pass++) {
        const int rows = (height - starts[pass] + steps[pass] - 1) / steps[pass];
        if (place < rows)
            return starts[pass] + place * steps[pass];
        place -= rows;
    }
    return 1 + 2 * place;
}

static void dispose(Decoder *decoder, const PictureFrame *frame)
{
    const GifImageDesc *image = &decoder->gif->Image;
    if (decoder->control.DisposalMode == DISPOSE_PREVIOUS)
        return;
    memcpy(decoder->canvas, frame->colours, picture_frame_area(frame) * sizeof(Rgba));
    if (decoder->control.DisposalMode != DISPOSE_BACKGROUND)
        return;
    for (int y = image->Top; y < MIN(image->Top + image->Height, frame->height); y++) {
        for (int x = image->Left; x < MIN(image->Left + image->Width, frame->width); x++)
            decoder->canvas[y * frame->width + x] = (Rgba){0};
    }
}

static bool draw_image(Decoder *decoder, GError **error)
{
    const GifImageDesc *image = &decoder->gif->Image;
    if (image->Width < 1 || image->Height < 1)
        return fail(error, _("this GIF file is damaged: a frame has no size"));
    PictureFrame *frame =
        picture_add_frame(decoder->picture, decoder->width, decoder->height, NULL);
    frame->milliseconds = decoder->control.DelayTime * GIF_TICK_MILLISECONDS;
    if (picture_count(decoder->picture) > 1)
        memcpy(frame->colours, decoder->canvas, picture_frame_area(frame) * sizeof(Rgba));

    const Palette palette = palette_of(colour_map(decoder->gif));
    g_autofree uint8_t *row = g_malloc((gsize)image->Width);
    for (int place = 0; place < image->Height; place++) {
        if (!check(decoder, DGifGetLine(decoder->gif, row, image->Width), error))
            return false;
        const int y =
            image->Top + (image->Interlace ? interlaced_row(place, image->Height) : place);
        for (int x = 0; y < frame->height && x < MIN(image->Width, frame->width - image->Left);
             x++) {
            if (row[x] != decoder->control.TransparentColor)
                frame->colours[y * frame->width + image->Left + x] =
                    rgba_opaque(decoder->has_one_palette ? (Rgb){row[x]} : palette.colours[row[x]]);
        }
    }
    if (picture_count(decoder->picture) < decoder->image_count)
        dispose(decoder, frame);
    return true;
}

bool gif_decode(GBytes *bytes, Picture *picture, GError **error)
{
    Decoder decoder = {
        .picture = picture, .has_one_palette = true, .transparent = NO_TRANSPARENT_INDEX};
    picture->plays_once = true;
    if (!run_pass(&decoder, bytes, survey_image, error))
        return false;
    if (decoder.image_count == 0)
        return fail(error, _("this GIF file holds no picture"));

    g_autofree Rgba *canvas = g_new0(Rgba, (gsize)decoder.width * (gsize)decoder.height);
    decoder.canvas = canvas;
    picture->is_true_colour = true;
    if (!run_pass(&decoder, bytes, draw_image, error))
        return false;
    if (decoder.has_one_palette)
        picture_red_to_indices(picture, decoder.transparent);
    else
        picture->colour_count = 0;
    return true;
}
