#include <gif_lib.h>

#include "formats/picture/gif_codec.h"

enum { USUAL_MILLISECONDS = 100 };

static int on_write(GifFileType *gif, const GifByteType *bytes, int size)
{
    put_bytes(gif->UserData, bytes, (size_t)size);
    return size;
}

static void write_screen(GifFileType *gif, const Picture *picture)
{
    GifColorType colours[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const Rgb colour = picture->palette.colours[index];
        colours[index] = (GifColorType){colour.red, colour.green, colour.blue};
    }
    const int bits = GifBitSize(picture->colour_count);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    const PictureFrame *frame = picture_frame(picture, 0);
    EGifSetGifVersion(gif, true);
    EGifPutScreenDesc(gif, frame->width, frame->height, 8, MAX(picture->transparent, 0), &map);
}

static void write_endless_loop(GifFileType *gif)
{
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t for_ever[] = {1, 0, 0};
    EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif, sizeof application - 1, application);
    EGifPutExtensionBlock(gif, sizeof for_ever, for_ever);
    EGifPutExtensionTrailer(gif);
}

static void write_frame(GifFileType *gif, const Picture *picture, const PictureFrame *frame)
{
    const int usual = picture_count(picture) > 1 ? USUAL_MILLISECONDS : 0;
    const int milliseconds = frame->milliseconds ? frame->milliseconds : usual;
    const bool is_opaque = picture->transparent == NO_TRANSPARENT_INDEX;
    const GraphicsControlBlock control = {
        .DisposalMode = is_opaque ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND,
        .DelayTime = (milliseconds + GIF_TICK_MILLISECONDS / 2) / GIF_TICK_MILLISECONDS,
        .TransparentColor = is_opaque ? NO_TRANSPARENT_COLOR : picture->transparent,
    };
    GifByteType block[4];
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, block), block);
    EGifPutImageDesc(gif, 0, 0, frame->width, frame->height, false, NULL);
    EGifPutLine(gif, frame->indices, (int)picture_frame_area(frame));
}

/* giflib fails only when its output does, and memory does not. */
GBytes *gif_encode(const Picture *picture)
{
    GByteArray *out = g_byte_array_new();
    GifFileType *gif = EGifOpen(out, on_write, NULL);
    write_screen(gif, picture);
    if (picture_count(picture) > 1 && !picture->plays_once)
        write_endless_loop(gif);
    for (int position = 0; position < picture_count(picture); position++)
        write_frame(gif, picture, picture_frame(picture, position));
    EGifCloseFile(gif, NULL);
    return g_byte_array_free_to_bytes(out);
}
