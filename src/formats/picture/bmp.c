/* Windows and OS/2 bitmaps. */
#include <glib/gi18n.h>

#include "formats/picture/bits.h"
#include "formats/picture/picture_formats.h"

enum {
    FILE_HEADER_SIZE = 14,
    CORE_HEADER = 12,
    INFO_HEADER = 40,
    OS2_HEADER = 64,
    V5_HEADER = 124
};
enum { RED, GREEN, BLUE, ALPHA, CHANNELS };
enum { ESCAPE_END_OF_ROW, ESCAPE_END, ESCAPE_MOVE };

typedef enum {
    BMP_PLAIN = 0,
    BMP_RLE8 = 1,
    BMP_RLE4 = 2,
    BMP_BIT_FIELDS = 3,
    BMP_ALPHA_BIT_FIELDS = 6,
} Compression;

typedef struct {
    uint32_t pixels_offset;
    uint32_t size;
    int64_t width, height;
    bool is_top_down;
    int depth;
    uint32_t compression;
    uint32_t colour_count;
    uint32_t masks[CHANNELS];
} Header;

static bool recognise(GBytes *bytes)
{
    Reader file = reader_of(bytes);
    reader_bytes(&file, FILE_HEADER_SIZE);
    const uint32_t size = reader_u32le(&file);
    return bytes_begin_with(bytes, "BM") && size >= CORE_HEADER && size <= V5_HEADER;
}

static bool has_bit_fields(const Header *header)
{
    return header->compression == BMP_BIT_FIELDS || header->compression == BMP_ALPHA_BIT_FIELDS;
}

/* Each version adds fields to the one before, and those that are missing read as zero. */
static Header read_header(Reader *file)
{
    Header header = {0};
    reader_bytes(file, FILE_HEADER_SIZE - 4);
    header.pixels_offset = reader_u32le(file);
    header.size = reader_u32le(file);
    Reader info = reader_part(file, header.size - 4);
    const bool is_core = header.size == CORE_HEADER;
    header.width = is_core ? reader_u16le(&info) : (int32_t)reader_u32le(&info);
    header.height = is_core ? reader_u16le(&info) : (int32_t)reader_u32le(&info);
    header.is_top_down = header.height < 0;
    header.height = ABS(header.height);
    reader_u16le(&info); /* planes */
    header.depth = reader_u16le(&info);
    header.compression = reader_u32le(&info);
    reader_bytes(&info, 12); /* size and resolution */
    header.colour_count = reader_u32le(&info);
    reader_u32le(&info); /* important colours */

    for (int channel = RED; channel < CHANNELS; channel++) {
        const int bits = header.depth == 16 ? 5 : 8;
        if (!has_bit_fields(&header))
            header.masks[channel] =
                channel == ALPHA ? 0 : ((1U << bits) - 1) << (2 - channel) * bits;
        else if (header.size > INFO_HEADER)
            header.masks[channel] = reader_u32le(&info);
        else if (channel != ALPHA || header.compression == BMP_ALPHA_BIT_FIELDS)
            header.masks[channel] = reader_u32le(file);
    }
    return header;
}

static bool is_supported(const Header *header)
{
    const int depth = header->depth;
    if (has_bit_fields(header))
        return header->size != OS2_HEADER && (depth == 16 || depth == 32);
    if (header->compression == BMP_PLAIN)
        return depth == 1 || depth == 2 || depth == 4 || (depth % 8 == 0 && depth && depth <= 32);
    return (header->compression == BMP_RLE8 && depth == 8) ||
           (header->compression == BMP_RLE4 && depth == 4);
}

static void read_palette(Reader *file, const Header *header, Picture *picture)
{
    const size_t entry_size = header->size == CORE_HEADER ? 3 : 4;
    const uint32_t count = header->colour_count ? header->colour_count : 1U << header->depth;
    for (uint32_t index = 0; index < count && file->offset + entry_size <= header->pixels_offset;
         index++) {
        const uint8_t *entry = reader_bytes(file, entry_size);
        if (!entry || !picture_add_colour(picture, (Rgb){entry[2], entry[1], entry[0]}))
            break;
    }
}

static size_t row_start(const Header *header, int64_t row)
{
    return (size_t)((header->is_top_down ? row : header->height - 1 - row) * header->width);
}

static uint8_t channel_value(uint32_t pixel, uint32_t mask)
{
    return mask ? (uint8_t)(((uint64_t)(pixel & mask) * UINT8_MAX + mask / 2) / mask) : 0;
}

static void read_colours(Reader *row, const Header *header, Rgba *out)
{
    const uint32_t *masks = header->masks;
    for (int x = 0; x < header->width; x++) {
        if (header->depth == 24) {
            const uint8_t *bytes = reader_bytes(row, 3);
            out[x] = (Rgba){bytes[2], bytes[1], bytes[0], UINT8_MAX};
            continue;
        }
        const uint32_t pixel = header->depth == 16 ? reader_u16le(row) : reader_u32le(row);
        out[x] = (Rgba){channel_value(pixel, masks[RED]), channel_value(pixel, masks[GREEN]),
                        channel_value(pixel, masks[BLUE]),
                        masks[ALPHA] ? channel_value(pixel, masks[ALPHA]) : UINT8_MAX};
    }
}

static void read_rows(Reader *file, const Header *header, PictureFrame *frame)
{
    const size_t size = (size_t)eights(frame->width * header->depth);
    for (int number = 0; number < frame->height; number++) {
        reader_bytes(file, number ? -size % 4 : 0);
        Reader row = reader_part(file, size);
        if (row.overrun)
            return;
        if (frame->colours)
            read_colours(&row, header, frame->colours + row_start(header, number));
        else
            bits_unpack(row.data, header->depth, 0, frame->width,
                        frame->indices + row_start(header, number));
    }
}

/* Pixels that the runs skip are index 0, and any beyond the right edge are dropped. */
static void read_runs(Reader *file, const Header *header, PictureFrame *frame)
{
    int x = 0;
    for (int row = 0; row < frame->height && !file->overrun;) {
        int count = reader_u8(file);
        const uint8_t code = reader_u8(file);
        uint8_t repeated[UINT8_MAX];
        const uint8_t *packed = memset(repeated, code, (size_t)count);
        if (count == 0 && code == ESCAPE_END_OF_ROW) {
            x = 0;
            row++;
        } else if (count == 0 && code == ESCAPE_END) {
            return;
        } else if (count == 0 && code == ESCAPE_MOVE) {
            x += reader_u8(file);
            row += reader_u8(file);
        } else if (count == 0) {
            count = code;
            packed = reader_bytes(file, (size_t)(count * header->depth + 15) / 16 * 2);
        }
        if (packed && count && x < frame->width)
            bits_unpack(packed, header->depth, 0, MIN(count, frame->width - x),
                        frame->indices + row_start(header, row) + x);
        x = MIN(x + count, frame->width);
    }
}

static bool decode(const Import *import, Picture *picture, GError **error)
{
    if (!recognise(import->bytes))
        return fail(error, _("this is not a BMP file: it does not begin like one"));
    Reader file = reader_of(import->bytes);
    const Header header = read_header(&file);
    if (file.overrun || header.pixels_offset < file.offset)
        return fail_cut_short(error, "BMP");
    if (!is_supported(&header))
        return fail(error,
                    _("Gravedit does not read BMP files with %d bits a pixel and compression %u"),
                    header.depth, header.compression);

    picture->is_true_colour = header.depth > 8;
    if (!picture->is_true_colour)
        read_palette(&file, &header, picture);
    PictureFrame *frame = picture_add_frame(picture, header.width, header.height, error);
    if (!frame)
        return false;
    reader_bytes(&file, header.pixels_offset - file.offset);
    if (header.compression == BMP_RLE8 || header.compression == BMP_RLE4)
        read_runs(&file, &header, frame);
    else
        read_rows(&file, &header, frame);
    return !file.overrun || fail_cut_short(error, "BMP");
}

const Format bmp_format = {
    .id = "bmp",
    .name = N_("BMP picture"),
    .endings = ENDINGS(".bmp", ".dib"),
    .recognise = recognise,
    .decode = decode,
    .read = import_picture,
    .import_options = picture_options,
};
